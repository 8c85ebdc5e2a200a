// A list's table. Each cell is a real text field, and only the rows in sight are drawn.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../../messages/message.ts';
import { BLANK, type Entry, FIELDS } from '../../../packs/entries.ts';
import { PUZZLE_LIMITS } from '../../../words/puzzle.ts';
import { primary } from '../../widgets/focus.ts';
import { repeating } from '../../widgets/input-guard.ts';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import { type Cursor, cursorAt, type Sheet } from './edits.ts';
import { cursorAfter } from './grid-keys.ts';

/** Rows drawn beyond each edge, so that a scroll does not show a gap. */
const MARGIN = 8;

export const HEADINGS = ['lists.role.puzzle', 'lists.role.clue', 'lists.role.category'] as const;

interface Props {
  sheet: Sheet;
  faults: ReadonlyMap<Entry | undefined, Message>;
  onPoint(cursor: Cursor): void;
  onType(text: string): void;
}

export function Grid({ sheet, faults, onPoint, onType }: Props) {
  const t = useWords();
  const { entries, cursor, language } = sheet;
  const box = useRef<HTMLTableSectionElement>(null);
  const home = useRef(0);
  const count = useRef(0);
  count.current = entries.length + 1;
  const [view, setView] = useState({ top: 0, rows: 20 });
  const measure = () => {
    const height = box.current?.querySelector('.cells')?.getBoundingClientRect().height;
    if (!box.current || !height) return;
    const { scrollTop, scrollHeight, clientHeight } = box.current;
    // A row's own height is rounded, which would add up to many rows over a long list.
    const top = Math.floor((scrollTop / scrollHeight) * count.current);
    const rows = Math.ceil(clientHeight / height);
    setView((view) => (view.top === top && view.rows === rows ? view : { top, rows }));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);

  // The cursor stays in sight, and takes the focus along if the table has it.
  const hadFocus = !!box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const field = box.current?.querySelector<HTMLInputElement>('input[tabindex="0"]');
    field?.closest('.cells')?.scrollIntoView({ block: 'nearest' });
    measure();
    if (!hadFocus || !field || field === document.activeElement) return;
    field.focus({ preventScroll: true });
    field.select();
  }, [cursor]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || event.altKey) return;
    const next = cursorAfter(event, sheet, { page: Math.max(1, view.rows - 2), home: home.current });
    if (!next) return;
    event.preventDefault();
    home.current = event.key === 'Tab' ? Math.min(home.current, next.column) : next.column;
    onPoint(next);
  };
  const point = (row: number, column: number, alone = false) => {
    if (row === cursor.row && column === cursor.column && !alone) return;
    home.current = column;
    onPoint(cursorAt(row, column));
  };
  const select = (event: MouseEvent, row: number) =>
    onPoint({ row, column: cursor.column, anchor: event.shiftKey ? cursor.anchor : row });

  const first = Math.max(0, Math.min(view.top, entries.length - view.rows) - MARGIN);
  const inSight = Array.from({ length: view.rows + 2 * MARGIN }, (_, down) => first + down);
  // The cursor's row is drawn even when scrolled away, so that it keeps the focus.
  const drawn = [...new Set([...inSight, cursor.row])].filter((row) => row <= entries.length).sort((a, b) => a - b);
  const isSelected = (row: number) => (row - cursor.row) * (row - cursor.anchor) <= 0;

  return (
    <table class="grid" aria-label={t('lists.table')} aria-rowcount={entries.length + 2} {...repeating()}>
      <thead>
        <tr aria-rowindex={1}>
          <th>{t('lists.row')}</th>
          {HEADINGS.map((heading) => (
            <th key={heading}>{t(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody ref={box} style={{ '--rows': entries.length + 1 }} onScroll={measure}>
        {drawn.map((row) => {
          const entry = entries[row] ?? BLANK;
          const faulty = faults.has(entry);
          return (
            <tr
              key={row}
              class={`cells ${isSelected(row) ? 'selected' : ''} ${faulty ? 'faulty' : ''}`}
              style={{ '--row': row }}
              aria-rowindex={row + 2}
            >
              <th scope="row">
                <button
                  type="button"
                  tabIndex={-1}
                  aria-label={t('lists.selectRow', { row: row + 1 })}
                  onClick={(event) => select(event, row)}
                >
                  {row < entries.length ? row + 1 : '+'}
                </button>
              </th>
              {FIELDS.map((field, column) => {
                const heading = t(HEADINGS[column] ?? HEADINGS[0]);
                const active = row === cursor.row && column === cursor.column;
                return (
                  <td key={field}>
                    <input
                      aria-label={t('lists.cell', { column: heading, row: row + 1 })}
                      aria-invalid={(faulty && column === 0) || undefined}
                      placeholder={row === cursor.row || row === entries.length ? heading : ''}
                      value={entry[field]}
                      lang={column === 0 ? language : undefined}
                      maxLength={PUZZLE_LIMITS[field]}
                      tabIndex={active ? 0 : -1}
                      autocomplete="off"
                      autocapitalize="off"
                      {...UNCORRECTED}
                      enterKeyHint="enter"
                      onFocus={() => point(row, column)}
                      onClick={() => cursor.anchor !== row && point(row, column, true)}
                      onInput={(event) => onType(event.currentTarget.value)}
                      onKeyDown={onKeyDown}
                      {...primary(active && entries.length === 0)}
                    />
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
