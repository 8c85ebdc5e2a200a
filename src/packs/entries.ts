// A list as its owner keeps it: any rows at all, of which some may not play.
import type { LanguageCode } from '../words/languages.ts';
import { collectPuzzles } from './collect.ts';
import { hasText } from './table.ts';

/** The parts of a row, in the order of the editor's columns. */
export const FIELDS = ['text', 'clue', 'category'] as const;

export type Entry = Readonly<Record<(typeof FIELDS)[number], string>>;

export const BLANK: Entry = { text: '', clue: '', category: '' };

export const isBlank = (entry: Entry) => !FIELDS.some((field) => hasText(entry[field]));

/** Whatever text a stored row or a puzzle has. */
export function entryOf(row: unknown): Entry {
  const { text, clue, category }: Partial<Record<string, unknown>> = Object(row);
  const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
  return { text: textOf(text), clue: textOf(clue), category: textOf(category) };
}

/** The puzzles among some entries, and why each other row is not one, by the rules for a file. */
export function checkEntries(entries: readonly Entry[], language: LanguageCode) {
  const rows = entries.flatMap((entry, index) =>
    isBlank(entry) ? [] : { number: index + 1, cells: [entry.text, entry.clue, entry.category] },
  );
  return collectPuzzles(rows, { puzzle: 0, clue: 1, category: 2 }, language);
}
