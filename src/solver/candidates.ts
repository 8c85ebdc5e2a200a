// Finds the words that fit one slot of the board.
import { END, shapeOf } from './format.ts';
import type { Model, Shelf } from './model.ts';
import { maskOf, type Slot } from './position.ts';
import { type Speller, spellerFor } from './spelling.ts';

export interface Candidates {
  readonly shelf: Shelf;
  /** The ids of the words that fit. */
  readonly words: readonly number[];
  /** How the slot could be a word that the model lacks; null if that is too unlikely to count. */
  readonly unknown: Speller | null;
  readonly afterHyphen: boolean;
}

/** With this many words to choose from, an unknown one would change no decision. */
const PLENTY = 30;

const bareShelf = (first: number, count: number): Shelf => ({
  first,
  count,
  length: 0,
  letters: '',
  masks: new Int32Array(),
});

/** What follows the last slot. */
export function endOfBoard(): Candidates {
  return { shelf: bareShelf(END, 1), words: [END], unknown: null, afterHyphen: false };
}

export function candidatesFor(model: Model, { pattern, joint }: Slot, called: number): Candidates {
  const shelf = model.shelves[shapeOf(pattern.length, joint === 'apostrophe')] ?? bareShelf(END, 0);
  const afterHyphen = joint === 'hyphen';
  if (!pattern.includes('_')) {
    const words = fitting(shelf, pattern, ~0);
    return { shelf, words, unknown: words.length > 0 ? null : { chance: 1, draw: () => pattern }, afterHyphen };
  }
  const words = fitting(shelf, pattern, called);
  const unknown = words.length < PLENTY ? spellerFor(model.spelling, pattern, called) : null;
  return { shelf, words, unknown, afterHyphen };
}

/** A called letter must be exactly where the pattern shows it. */
function fitting({ first, count, length, letters, masks }: Shelf, pattern: string, called: number): number[] {
  const shown = maskOf(pattern);
  const words: number[] = [];
  for (let word = 0; word < count; word++) {
    if (((masks[word] ?? 0) & called) !== shown) continue;
    let tile = shown === 0 && called !== ~0 ? length : 0;
    for (; tile < length; tile++) {
      const letter = letters.charCodeAt(word * length + tile);
      const wanted = pattern.charCodeAt(tile);
      if (letter !== wanted && (wanted !== 95 || (called >> (letter - 65)) & 1)) break;
    }
    if (tile === length) words.push(first + word);
  }
  return words;
}
