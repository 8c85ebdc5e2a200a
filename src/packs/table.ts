// The rows and cells that every format is turned into, before any of it is a puzzle.
import { cleanText } from '../core/text.ts';
import type { Message } from '../messages/message.ts';
import type { ListFormat } from './list.ts';

export interface Row {
  readonly number: number;
  /** As they were in the file; `cell` gives one cleaned. */
  readonly cells: readonly string[];
  /** Why the row cannot be a puzzle, if its format already shows that. */
  readonly fault?: Message;
  /** The heading that the row stands under. */
  readonly category?: string;
}

export interface Table {
  readonly format: ListFormat;
  /** No row is blank, unless it has a fault. */
  readonly rows: readonly Row[];
  /** Column names that the format gives outside its rows. With them, no row is a header. */
  readonly labels?: readonly string[];
  /** Columns, from 0, that the format keeps for itself. */
  readonly reserved?: readonly number[];
  /** Rows that held the format's own settings. */
  readonly headings?: readonly number[];
  readonly separator?: string;
  readonly sheets?: readonly string[];
  readonly sheet?: string;
}

/** How many rows are looked at to work out a list's shape. */
export const SAMPLE = 500;

/** Far more than any part of a puzzle can hold, so the rest of a cell need not be looked at. */
const LONGEST_CELL = 2000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with one
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** The clean text in a column of a row, or nothing. */
export function cell(row: Row, column: number): string {
  const whole = row.cells[column] ?? '';
  const text = whole.length > LONGEST_CELL ? whole.trim().slice(0, LONGEST_CELL) : whole;
  return text ? cleanText(text.includes('\u001b') ? text.replace(COLOUR_CODES, '') : text) : '';
}

/** The clean texts of a row that are not empty. */
export function filled(row: Row): string[] {
  return row.cells.map((_, column) => cell(row, column)).filter(Boolean);
}

export function hasText(text: string): boolean {
  return /[^\s\0]/.test(text);
}

/** The share of `items` that pass a test, or 0 of none. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** A spreadsheet's column letters as a number: 1 for A, 27 for AA. */
export function columnNumber(letters: string): number {
  let number = 0;
  for (let index = 0; index < letters.length; index++) number = number * 26 + letters.charCodeAt(index) - 64;
  return number;
}
