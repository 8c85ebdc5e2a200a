// Where a key takes the cursor of a list's table.
import { FIELDS } from '../../../packs/entries.ts';
import { type Cursor, cursorAt, type Sheet } from './edits.ts';

const LAST_COLUMN = FIELDS.length - 1;

interface Layout {
  /** How many rows are in sight. */
  readonly page: number;
  /** The column that Enter returns to, after a row has been filled in with Tab. */
  readonly home: number;
}

/** Null for a key that belongs to the cell's text, or to the browser: Shift+Tab in the first column leaves the table. */
export function cursorAfter(event: KeyboardEvent, { entries, cursor }: Sheet, { page, home }: Layout): Cursor | null {
  const { key, shiftKey } = event;
  const { row, column } = cursor;
  const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
  const far = event.ctrlKey || event.metaKey;
  const within = (to: number) => Math.max(0, Math.min(entries.length, to));
  const toRow = (to: number) => ({ column, row: within(to), anchor: shiftKey ? cursor.anchor : within(to) });
  switch (key) {
    case 'ArrowUp':
      return toRow(far ? 0 : row - 1);
    case 'ArrowDown':
      return toRow(far ? entries.length : row + 1);
    case 'PageUp':
      return toRow(row - page);
    case 'PageDown':
      return toRow(row + page);
    case 'Home':
      return far ? toRow(0) : null;
    case 'End':
      return far ? toRow(entries.length) : null;
    case 'Enter':
      return far ? null : cursorAt(within(row + (shiftKey ? -1 : 1)), home);
    case 'ArrowLeft':
      return !shiftKey && column > 0 && selectionEnd === 0 ? cursorAt(row, column - 1) : null;
    case 'ArrowRight':
      return !shiftKey && column < LAST_COLUMN && selectionStart === value.length ? cursorAt(row, column + 1) : null;
    case 'Tab':
      if (shiftKey) return column > 0 ? cursorAt(row, column - 1) : null;
      if (column < LAST_COLUMN) return cursorAt(row, column + 1);
      return row < entries.length ? cursorAt(row + 1, 0) : null;
    default:
      return null;
  }
}
