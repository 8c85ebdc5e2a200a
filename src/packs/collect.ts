// Turns each row into a puzzle, or says why it is not one.
import { cleanText, grouped } from '../core/text.ts';
import { LANGUAGES, type Language } from '../words/languages.ts';
import { hidesSomething } from '../words/letters.ts';
import { PUZZLE_LIMITS, type Puzzle, puzzleRefusal } from '../words/puzzle.ts';
import { type Column, type List, ListError, type Role, type Skipped } from './list.ts';
import { cell, type Row, SAMPLE, share } from './table.ts';

export function collectPuzzles(
  rows: readonly Row[],
  columns: readonly Column[],
  language: Language,
): Pick<List, 'puzzles' | 'skipped'> {
  const indexOf = (role: Role) => (columns.find((column) => column.role === role)?.number ?? 0) - 1;
  const at = { text: indexOf('puzzle'), category: indexOf('category'), clue: indexOf('clue') };
  const refusal = refuser(language);
  const puzzles: Puzzle[] = [];
  const skipped: Skipped[] = [];
  const foreign: string[] = [];
  const firstRow = new Map<string, number>();
  let repeats = 0;
  for (const row of rows) {
    const text = cell(row, at.text);
    const key = text.toLocaleLowerCase(language.code);
    const reason = row.fault ?? refusal(text);
    const earlier = reason ? undefined : firstRow.get(key);
    if (reason) {
      skipped.push({ row: row.number, reason });
      if (!row.fault && text.length <= PUZZLE_LIMITS.text && !text.includes('\ufffd') && /\p{L}/u.test(text))
        foreign.push(text);
    } else if (earlier) {
      skipped.push({ row: row.number, reason: `This repeats row ${grouped(earlier)}.` });
      repeats++;
    } else {
      firstRow.set(key, row.number);
      puzzles.push(puzzleOf(text, cell(row, at.category) || cleanText(row.category ?? ''), cell(row, at.clue)));
    }
  }
  if (foreign.length > puzzles.length + repeats) checkLanguage(foreign, language, puzzles.length);
  if (puzzles.length === 0) throw nothingToPlay(skipped, columns);
  checkAlphabet(puzzles, language);
  return { puzzles, skipped };
}

/** Russian or Greek from an old spreadsheet, read in a Western language, comes out as nothing but accents. */
function checkAlphabet(puzzles: readonly Puzzle[], { name }: Language): void {
  const isGarbled = ({ text }: Puzzle) => /[À-ÿ]{3}/.test(text) && !/[a-z]/i.test(text);
  if (share(puzzles.slice(0, SAMPLE), isGarbled) <= 0.5) return;
  const message = `The list is written in another alphabet, so it cannot be played in ${name}.`;
  throw new ListError(message, 'language', ['ru', 'el']);
}

/** The game's own refusal, asking about each character only once: an unfamiliar one is slow to look up. */
function refuser(language: Language): (text: string) => string | null {
  const hides = new Map<string, boolean>();
  const noLetters = puzzleRefusal('', language);
  return (text) => {
    if (text === '') return 'The puzzle is missing from this row.';
    if (text.length > PUZZLE_LIMITS.text) return puzzleRefusal(text, language);
    if (text.includes('\ufffd')) return 'A character here was damaged when the file was saved.';
    for (const character of text) {
      if (!hides.has(character)) hides.set(character, hidesSomething(character, language));
      if (hides.get(character)) return null;
    }
    return noLetters;
  };
}

function puzzleOf(text: string, category: string, clue: string): Puzzle {
  const puzzle: { text: string; category?: string; clue?: string } = { text };
  if (category) puzzle.category = shortened(category, PUZZLE_LIMITS.category);
  if (clue) puzzle.clue = shortened(clue, PUZZLE_LIMITS.clue);
  return puzzle;
}

/** A long clue is no reason to lose its puzzle, so it is cut, at a space if one is near. */
function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${cleanText(text.slice(0, longest - 1).replace(/ \S{0,20}$/, ''))}…`;
}

/** Refuses a list that is mostly in another script, unless no language would play more of it. */
function checkLanguage(foreign: readonly string[], language: Language, playable: number): void {
  const sample = foreign.slice(0, 10);
  const able = Object.values(LANGUAGES).filter((other) => {
    const refusal = refuser(other);
    return sample.filter((text) => !refusal(text)).length > sample.length / 2;
  });
  if (able.length === 0 && playable > 0) return;
  const script =
    able.length > 1
      ? 'another alphabet'
      : able[0]
        ? `${able[0].name} letters`
        : 'a script that the Wheel has no keys for';
  const message = `The list is written in ${script}, so it cannot be played in ${language.name}.`;
  throw new ListError(
    message,
    'language',
    able.map(({ code }) => code),
  );
}

function nothingToPlay(skipped: readonly Skipped[], columns: readonly Column[]): ListError {
  const last = skipped.at(-1);
  const why = last
    ? ` (row ${grouped(last.row)}: ${last.reason.charAt(0).toLowerCase()}${last.reason.slice(1, -1)})`
    : '';
  const message = `No row of the list can be played${why}.`;
  const others = columns
    .filter(({ role, sample }) => role !== 'puzzle' && /\p{L}/u.test(sample))
    .map(({ number }) => String(number));
  return others.length > 0 ? new ListError(message, 'column', others) : new ListError(message);
}
