// The one judge of a typed answer, for every word game and every interface.

import type { Mark } from '../core/sheets.ts';
import { line } from '../core/text.ts';
import { message } from '../messages/message.ts';
import { hiddenTiles } from './board.ts';
import type { Language } from './languages.ts';
import { characters, keyOf, LIGATURES, lettersAndDigits, sameSolution, type Tile } from './letters.ts';

/** The longest answer that can be tried. */
export const MAX_SOLUTION = 300;

export const solutionSchema = line(message('solution.tooLong', { most: MAX_SOLUTION }), MAX_SOLUTION);

const NOTE = /(\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\})/;

/** Each of the first few notes can be left out by itself, and the rest only together. */
const SEPARATE_NOTES = 4;

/** The text with and without each of its notes in brackets. */
function withAndWithoutNotes(text: string): string[] {
  const pieces = text.split(NOTE);
  const notes = Math.min(SEPARATE_NOTES, pieces.length >> 1);
  const isKept = (kept: number, piece: number) => piece % 2 === 0 || (kept >> Math.min(piece >> 1, notes - 1)) & 1;
  return Array.from({ length: 2 ** notes }, (_, kept) => pieces.filter((_, piece) => isKept(kept, piece)).join(''));
}

/** The text as it is typed on a keyboard that lacks some of its letters: `Bruecke`, `coeur`. */
function spelledOut(text: string, spellings: Readonly<Record<string, string>>): string {
  return text.replace(/[^ -~]/g, (letter) => spellings[letter.toLowerCase()] ?? letter);
}

/** Every way to write the answer that counts as right. */
function formsOf(answer: string, language: Language): string[] {
  const ligatures = Object.entries(LIGATURES).filter(
    ([one]) => one === 'ß' || !language.keys.includes(one.toUpperCase()),
  );
  const plain = Object.fromEntries(ligatures);
  const spellings = [{}, plain, { ...plain, ...language.spellings }];
  const forms = withAndWithoutNotes(answer).flatMap((form) => spellings.map((each) => spelledOut(form, each)));
  return [...new Set(forms.map(lettersAndDigits))].filter(Boolean);
}

/** Case, punctuation and spacing never count, and a note in brackets may be left out. */
export function markOf(attempt: string, answer: string, language: Language): Mark {
  const typed = lettersAndDigits(attempt);
  // Most answers are typed just as they stand, and working out the other forms is the dear part.
  if (typed && typed === lettersAndDigits(answer)) return 'right';
  const forms = formsOf(answer, language).filter((form) => sameSolution(typed, form, language));
  if (forms.length === 0) return 'wrong';
  return forms.some((form) => sameSolution(typed, form, language, 'accent')) ? 'right' : 'nearly';
}

/** The typed letters, if each could be one that is still hidden; null for a text that holds a called letter. */
export function missingLetters(typed: string, called: string, language: Language): string[] | null {
  const letters = characters(typed.normalize()).filter((character) => keyOf(character, language) !== null);
  return letters.some((letter) => called.includes(keyOf(letter, language) as string)) ? null : letters;
}

/** The board's text with the typed letters in its blanks; null unless they are exactly one for each blank. */
export function filledIn(board: readonly Tile[], typed: string, called: string, language: Language): string | null {
  const letters = missingLetters(typed, called, language);
  if (letters?.length !== hiddenTiles(board)) return null;
  return board.map((tile) => tile ?? letters.shift()).join('');
}
