// The stored form of the language model, shared by the script that writes it and the code that reads it.
import type { LanguageCode } from '../words/languages.ts';

/** Three words without a spelling come first in the vocabulary. */
export const END = 0;
export const UNKNOWN = 1;
export const START = 2;
export const FIRST_WORD = 3;

export const LONGEST_WORD = 24;

/**
 * The model is a tree of word sequences in breadth-first order, whose first nodes are the words themselves.
 * Each list of numbers is packed into printable text, which compresses well and needs no decoder from the platform.
 */
export interface PackedModel {
  readonly language: LanguageCode;
  /** The language's keys, the commonest first. */
  readonly commonest: string;
  /** Whether an apostrophe marks the word before it, as in L'EAU, and not the one after it, as in IT'S. */
  readonly elides: boolean;
  readonly words: PackedWords;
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
  /** For each three symbols (the keys, then the edge of a word), the chance of the last after the first two. */
  readonly spelling: string;
  /** Runs of harmless words that are offensive together. */
  readonly unfit: readonly string[];
}

/** Words in capitals, in sorted order. One that is marked by an apostrophe starts with it. */
export interface PackedWords {
  /** Every character in them, the commonest first. */
  readonly characters: string;
  /** For each word, how much of the word before it is kept, and then its other characters, each plus `LONGEST_WORD`. */
  readonly numbers: string;
}

/** Words have the same shape if they are as long, and both or neither are marked by an apostrophe. */
export function shapeOf(length: number, marked: boolean): number {
  return (length - 1) * 2 + Number(marked);
}

export function lengthOf(shape: number): number {
  return (shape >> 1) + 1;
}

/** Sorts words by shape. A word's id is its place in all these lists together, from `FIRST_WORD`. */
export function byShape(sorted: readonly string[]): string[][] {
  const shapes: string[][] = Array.from({ length: LONGEST_WORD * 2 }, () => []);
  for (const word of sorted) {
    const marked = word.startsWith("'");
    shapes[shapeOf(word.length - Number(marked), marked)]?.push(word);
  }
  return shapes;
}

export function packWords(words: readonly string[]): PackedWords {
  const counts = new Map<string, number>();
  for (const character of words.join('')) counts.set(character, (counts.get(character) ?? 0) + 1);
  const characters = [...counts].sort((a, b) => b[1] - a[1]).map(([character]) => character);
  const numbers = [...words].sort().flatMap((word, place, sorted) => {
    let kept = 0;
    while (kept < LONGEST_WORD - 1 && word[kept] === sorted[place - 1]?.[kept]) kept++;
    return [kept, ...Array.from(word.slice(kept), (character) => LONGEST_WORD + characters.indexOf(character))];
  });
  return { characters: characters.join(''), numbers: packNumbers(numbers) };
}

export function unpackWords({ characters, numbers }: PackedWords): string[] {
  const words: string[] = [];
  let word = '';
  for (const number of unpackNumbers(numbers)) {
    if (number >= LONGEST_WORD) word += characters.charAt(number - LONGEST_WORD);
    else if (word) {
      words.push(word);
      word = word.slice(0, number);
    }
  }
  return word ? [...words, word] : words;
}

const STEPS_PER_BIT = 2;

/** A chance is stored as its surprise, in half bits. */
export function packChances(chances: Iterable<number>): string {
  return packNumbers(Array.from(chances, (chance) => Math.max(0, Math.round(-Math.log2(chance) * STEPS_PER_BIT))));
}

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
