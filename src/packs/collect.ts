// Turns each row into a puzzle, or says why it is not one.
import { cleanText } from '../core/text.ts';
import { type Message, message } from '../messages/message.ts';
import { LANGUAGES, type Language, type LanguageCode } from '../words/languages.ts';
import { hidesSomething } from '../words/letters.ts';
import { PUZZLE_LIMITS, type Puzzle, puzzleRefusal } from '../words/puzzle.ts';
import type { List, Role, Skipped } from './list.ts';
import { cell, type Row } from './table.ts';

type Collected = Pick<List<Message>, 'puzzles' | 'skipped' | 'shortened'>;

/** `at` has each role's column, from 0, or -1 for none. */
export function collectPuzzles(
  rows: readonly Row[],
  at: Readonly<Record<Role, number>>,
  code: LanguageCode,
): Collected {
  const refusal = refuser(LANGUAGES[code]);
  const puzzles: Puzzle[] = [];
  const skipped: Skipped<Message>[] = [];
  const firstRow = new Map<string, number>();
  let shortened = 0;
  const fitted = (text: string, longest: number) => {
    if (text.length <= longest) return text;
    // A long clue is no reason to lose its puzzle, so it is cut, at a space if one is near.
    shortened++;
    return `${cleanText(text.slice(0, longest - 1).replace(/ \S{0,20}$/, ''))}…`;
  };
  for (const row of rows) {
    const text = cell(row, at.puzzle);
    const key = text.toLocaleLowerCase(code);
    const earlier = firstRow.get(key);
    const reason = row.fault ?? (earlier ? message('reader.row.repeat', { row: earlier }) : refusal(text));
    if (reason) {
      skipped.push({ row: row.number, reason });
      continue;
    }
    firstRow.set(key, row.number);
    const category = fitted(cell(row, at.category) || cleanText(row.category ?? ''), PUZZLE_LIMITS.category);
    const clue = fitted(cell(row, at.clue), PUZZLE_LIMITS.clue);
    puzzles.push({ text, ...(category && { category }), ...(clue && { clue }) });
  }
  return { puzzles, skipped, shortened };
}

/** The game's own refusal, asking about each character only once: an unfamiliar one is slow to look up. */
function refuser(language: Language): (text: string) => Message | null {
  const hides = new Map<string, boolean>();
  const noLetters = puzzleRefusal('', language);
  return (text) => {
    if (text === '') return message('reader.row.missing');
    if (text.length > PUZZLE_LIMITS.text) return puzzleRefusal(text, language);
    if (text.includes('\ufffd')) return message('reader.row.damaged');
    for (const character of text) {
      if (!hides.has(character)) hides.set(character, hidesSomething(character, language));
      if (hides.get(character)) return null;
    }
    return noLetters;
  };
}
