// Finds the words that fit one slot of the board.
import type { Alphabet } from './alphabet.ts';
import { END, shapeOf } from './format.ts';
import type { Model, WordBucket } from './model.ts';
import type { Slot } from './position.ts';
import { type Speller, spellerFor } from './spelling.ts';

export interface Candidates {
  readonly bucket: WordBucket;
  /** The ids of the words that fit. */
  readonly words: readonly number[];
  /** How the slot could be a word that the model lacks; null if that is too unlikely to count. */
  readonly unknown: Speller | null;
  readonly afterHyphen: boolean;
}

/** With this many words to choose from, an unknown one would change no decision. */
const PLENTY = 30;

const bareBucket = (first: number, count: number): WordBucket => ({
  first,
  count,
  length: 0,
  letters: '',
  masks: new Int32Array(),
});

/** What follows the last slot. */
export function endOfBoard(): Candidates {
  return { bucket: bareBucket(END, 1), words: [END], unknown: null, afterHyphen: false };
}

/** `open` holds the keys that a hidden tile can be. */
export function candidatesFor(model: Model, { pattern, joint, beforeApostrophe }: Slot, open: string): Candidates {
  const marked = model.elides ? beforeApostrophe : joint === 'apostrophe';
  const bucket = model.buckets[shapeOf(pattern.length, marked)] ?? bareBucket(END, 0);
  const afterHyphen = joint === 'hyphen';
  const words = fitting(bucket, pattern, open, model.alphabet);
  if (!pattern.includes('_')) {
    return { bucket, words, unknown: words.length > 0 ? null : { chance: 1, draw: () => pattern }, afterHyphen };
  }
  const unknown = words.length < PLENTY ? spellerFor(model, pattern, open) : null;
  return { bucket, words, unknown, afterHyphen };
}

/** A called letter must be exactly where the pattern shows it. */
function fitting(bucket: WordBucket, pattern: string, open: string, alphabet: Alphabet): number[] {
  const { first, count, length, letters, masks } = bucket;
  const { keys, places } = alphabet;
  const needed = alphabet.maskOf(pattern);
  const barred = ~alphabet.maskOf(pattern.includes('_') ? pattern + open : pattern);
  const isOpen = Uint8Array.from(keys, (key) => Number(open.includes(key)));
  const allowed = Array.from(pattern, (tile) =>
    tile === '_' ? isOpen : Uint8Array.from(keys, (key) => Number(key === tile)),
  );
  const words: number[] = [];
  for (let word = 0; word < count; word++) {
    if (((masks[word] ?? 0) & (needed | barred)) !== needed) continue;
    let tile = 0;
    while (tile < length && allowed[tile]?.[places[letters.charCodeAt(word * length + tile)] ?? 0]) tile++;
    if (tile === length) words.push(first + word);
  }
  return words;
}
