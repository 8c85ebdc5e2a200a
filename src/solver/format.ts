// The stored form of the language model, shared by the script that writes it and the code that reads it.

/** Three words without a spelling come first in the vocabulary. */
export const END = 0;
export const UNKNOWN = 1;
export const START = 2;
export const FIRST_WORD = 3;

export const LONGEST_WORD = 24;

/** The letter model's symbols: A to Z, then the edge of a word. */
export const EDGE = 26;
export const SYMBOLS = 27;

/**
 * The model is a tree of word sequences in breadth-first order, whose first nodes are the words themselves.
 * Each list of numbers is packed into printable text, which compresses well and needs no decoder from the platform.
 */
export interface PackedModel {
  /** For each shape, its words run together in alphabetical order. */
  readonly shapes: readonly string[];
  /** For each word, its class and its chance within that class. */
  readonly classes: string;
  readonly wordChances: string;
  /** For each pair of classes, the chance that the second follows the first. */
  readonly classChances: string;
  /** For each node, how many children it has. */
  readonly childCounts: string;
  /** For each child, how far its word is from its elder sibling's. */
  readonly childWords: string;
  /** For each child, its chance after its parent. */
  readonly childChances: string;
  /** The gaps between the children that have been seen joined to their parent by a hyphen. */
  readonly hyphens: string;
  /** For each three symbols, the chance of the last after the first two. */
  readonly spelling: string;
  /** Runs of harmless words that are offensive together. */
  readonly unfit: readonly string[];
}

/** Words have the same shape if they are as long, and both or neither follow an apostrophe (the S of IT'S). */
export function shapeOf(length: number, afterApostrophe: boolean): number {
  return (length - 1) * 2 + Number(afterApostrophe);
}

export function lengthOf(shape: number): number {
  return (shape >> 1) + 1;
}

const STEPS_PER_BIT = 2;

/** A chance is stored as its surprise, in half bits. */
export const packChance = (chance: number) => Math.max(0, Math.round(-Math.log2(chance) * STEPS_PER_BIT));

export function unpackChances(text: string): Float32Array {
  const table = Float32Array.from({ length: 256 }, (_, surprise) => 2 ** (-surprise / STEPS_PER_BIT));
  const surprises = unpackNumbers(text);
  const chances = new Float32Array(surprises.length);
  for (let i = 0; i < chances.length; i++) chances[i] = table[surprises[i] ?? 0] ?? 0;
  return chances;
}

/** A number is any leading digits, from ] to |, then one last digit, from # to [. None needs escaping in JSON. */
const LAST = { zero: 35, base: 57 } as const;
const LEADING = { zero: 93, base: 32 } as const;

export function packNumbers(numbers: Iterable<number>): string {
  return Array.from(numbers, (number) => {
    let digits = String.fromCharCode(LAST.zero + (number % LAST.base));
    for (let rest = Math.floor(number / LAST.base); rest > 0; rest = Math.floor(rest / LEADING.base)) {
      digits = String.fromCharCode(LEADING.zero + (rest % LEADING.base)) + digits;
    }
    return digits;
  }).join('');
}

export function unpackNumbers(text: string): Int32Array {
  const numbers = new Int32Array(text.length);
  let count = 0;
  let leading = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= LEADING.zero) leading = leading * LEADING.base + code - LEADING.zero;
    else {
      numbers[count++] = leading * LAST.base + code - LAST.zero;
      leading = 0;
    }
  }
  return numbers.subarray(0, count);
}
