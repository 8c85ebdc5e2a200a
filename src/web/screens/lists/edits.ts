// The changes that can be made to a list's table, and the history that takes them back.
import Papa from 'papaparse';
import { BLANK, type Entry, FIELDS, isBlank } from '../../../packs/entries.ts';
import { findLanguage } from '../../../packs/find-language.ts';
import { checkRows } from '../../../packs/limits.ts';
import { SAMPLE } from '../../../packs/table.ts';
import type { LanguageCode } from '../../../words/languages.ts';
import { searchKey } from '../search-key.ts';

const MOST_UNDONE = 200;

/** The cell being edited. The rows from `anchor` to `row` are selected. The row after the last is always there, blank. */
export interface Cursor {
  readonly row: number;
  readonly column: number;
  readonly anchor: number;
}

export interface Sheet {
  readonly entries: readonly Entry[];
  readonly language: LanguageCode;
  readonly cursor: Cursor;
}

export interface History {
  readonly past: readonly Sheet[];
  readonly sheet: Sheet;
  readonly future: readonly Sheet[];
  /** Whether the last change was typing in the cursor's cell, which more typing joins. */
  readonly typing: boolean;
}

export const cursorAt = (row: number, column: number): Cursor => ({ row, column, anchor: row });

export const historyOf = (sheet: Sheet): History => ({ past: [], sheet, future: [], typing: false });

export function changed(history: History, sheet: Sheet, typing = false): History {
  if (sheet === history.sheet) return history;
  const past = typing && history.typing ? history.past : [...history.past.slice(1 - MOST_UNDONE), history.sheet];
  return { past, sheet, future: [], typing };
}

export function pointed(history: History, cursor: Cursor): History {
  const { row, column } = history.sheet.cursor;
  const typing = history.typing && row === cursor.row && column === cursor.column;
  return { ...history, sheet: { ...history.sheet, cursor }, typing };
}

export function undone(history: History): History {
  const { past, sheet, future } = history;
  const earlier = past[past.length - 1];
  return earlier ? { past: past.slice(0, -1), sheet: earlier, future: [sheet, ...future], typing: false } : history;
}

export function redone(history: History): History {
  const [later, ...future] = history.future;
  return later ? { past: [...history.past, history.sheet], sheet: later, future, typing: false } : history;
}

/** The selected rows that exist, from `first` up to but not including `end`. */
export function selectionOf({ entries, cursor: { row, anchor } }: Sheet): { first: number; end: number } {
  return { first: Math.min(row, anchor), end: Math.min(Math.max(row, anchor) + 1, entries.length) };
}

function spliced(sheet: Sheet, first: number, end: number, rows: readonly Entry[], cursor: Cursor): Sheet {
  const entries = sheet.entries.slice(0, first).concat(rows, sheet.entries.slice(end));
  checkRows(entries.length);
  return { ...sheet, entries, cursor };
}

/** Writes a block of cells over those that start at the cursor, as a spreadsheet does, and adds rows as needed. */
export function written(sheet: Sheet, block: readonly (readonly string[])[]): Sheet {
  const { column } = sheet.cursor;
  const row = block.length > 1 ? selectionOf(sheet).first : sheet.cursor.row;
  const rows = block.map((cells, down) => {
    const entry = { ...(sheet.entries[row + down] ?? BLANK) };
    for (const [across, field] of FIELDS.slice(column, column + cells.length).entries())
      entry[field] = cells[across] ?? '';
    return entry;
  });
  return spliced(sheet, row, row + rows.length, rows, cursorAt(row, column));
}

export function inserted(sheet: Sheet): Sheet {
  const { first } = selectionOf(sheet);
  return spliced(sheet, first, first, [BLANK], cursorAt(first, 0));
}

export function appended(sheet: Sheet, rows: readonly Entry[]): Sheet {
  const end = sheet.entries.length;
  return spliced(sheet, end, end, rows, cursorAt(end, 0));
}

export function deleted(sheet: Sheet): Sheet {
  const { first, end } = selectionOf(sheet);
  return first < end ? spliced(sheet, first, end, [], cursorAt(first, sheet.cursor.column)) : sheet;
}

export function moved(sheet: Sheet, by: 1 | -1): Sheet {
  const { first, end } = selectionOf(sheet);
  const neighbour = sheet.entries[by < 0 ? first - 1 : end];
  if (!neighbour || first >= end) return sheet;
  const rows = sheet.entries.slice(first, end);
  const shifted = (row: number) => Math.min(row, end - 1) + by;
  const cursor = { ...sheet.cursor, row: shifted(sheet.cursor.row), anchor: shifted(sheet.cursor.anchor) };
  return by < 0
    ? spliced(sheet, first - 1, end, [...rows, neighbour], cursor)
    : spliced(sheet, first, end + 1, [neighbour, ...rows], cursor);
}

export const sampleOf = (entries: readonly Entry[]) => entries.slice(0, SAMPLE).flatMap(({ text }) => text || []);

/** The clues are likely in another language, so that is looked for again. */
export function swapped(sheet: Sheet): Sheet {
  const entries = sheet.entries.map((entry) => ({ ...entry, text: entry.clue, clue: entry.text }));
  const { language } = findLanguage(sampleOf(entries), undefined);
  return { ...sheet, entries, language };
}

/** The first cell after the cursor that has some text, in any case and with any accents, going round from the end. */
export function found({ entries, cursor }: Sheet, query: string, from: 0 | 1): Cursor | null {
  const wanted = searchKey(query);
  const cells = entries.length * FIELDS.length;
  for (let step = from; step < cells + from; step++) {
    const at = (cursor.row * FIELDS.length + cursor.column + step) % cells;
    const [row, column] = [Math.floor(at / FIELDS.length), at % FIELDS.length];
    if (searchKey(entries[row]?.[FIELDS[column] ?? 'text'] ?? '').includes(wanted)) return cursorAt(row, column);
  }
  return null;
}

/** The cells on a spreadsheet's clipboard. Quotation marks that do not close are only text. */
export function blockOf(clipboard: string): string[][] {
  const text = clipboard.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' });
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split('\t')) : data;
  return rows.map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()));
}

export const cellsOf = (entries: readonly Entry[]) =>
  entries.filter((entry) => !isBlank(entry)).map((entry) => FIELDS.map((field) => entry[field]));

export function clipboardOf(sheet: Sheet): string {
  const { first, end } = selectionOf(sheet);
  return Papa.unparse(cellsOf(sheet.entries.slice(first, end)), { delimiter: '\t' });
}
