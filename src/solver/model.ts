// Unpacks the stored language model into flat tables.
import { LANGUAGES } from '../words/languages.ts';
import { Alphabet } from './alphabet.ts';
import {
  byShape,
  FIRST_WORD,
  lengthOf,
  type PackedModel,
  unpackChances,
  unpackNumbers,
  unpackWords,
} from './format.ts';

/** All the words of one shape. Their ids run from `first`. */
export interface WordBucket {
  readonly first: number;
  readonly count: number;
  readonly length: number;
  /** The words run together, with their accents. */
  readonly letters: string;
  /** For each word, the mask of its keys. */
  readonly masks: Int32Array;
}

/** Each node stands for a run of words. Nodes below `wordCount` are single words. */
interface Tree {
  readonly wordCount: number;
  /** A node's children, in order of word, run from its entry to the next node's. */
  readonly firstChild: Int32Array;
  /** The last word of the run, and its chance after the others. */
  readonly word: Int32Array;
  readonly chance: Float32Array;
}

export interface Model extends Tree, Pick<PackedModel, 'commonest' | 'elides' | 'unfit'> {
  readonly alphabet: Alphabet;
  readonly buckets: readonly WordBucket[];
  /** The longest proper ending of a run that has children, or else its last word. */
  readonly shorter: Int32Array;
  /** The chance of carrying on from that ending (from its class, for a single word) rather than to a child. */
  readonly escape: Float32Array;
  readonly hyphenated: Uint8Array;
  readonly classCount: number;
  readonly classOf: Int32Array;
  readonly wordChance: Float32Array;
  readonly classChance: Float32Array;
  readonly spelling: Float32Array;
}

/** Rounding the stored chances could otherwise leave a run with no way out. */
const LEAST_ESCAPE = 0.02;

export function unpackModel(packed: PackedModel): Model {
  const alphabet = new Alphabet(LANGUAGES[packed.language], packed.words.characters);
  const classOf = unpackNumbers(packed.classes);
  const classChance = unpackChances(packed.classChances);
  const tree = unpackTree(packed, classOf.length);
  const hyphenated = new Uint8Array(tree.word.length);
  let node = 0;
  for (const gap of unpackNumbers(packed.hyphens)) {
    node += gap;
    hyphenated[node] = 1;
  }
  return {
    ...tree,
    ...linkEndings(tree),
    hyphenated,
    alphabet,
    commonest: packed.commonest,
    elides: packed.elides,
    buckets: bucketsOf(unpackWords(packed.words), alphabet),
    classCount: Math.sqrt(classChance.length),
    classOf,
    classChance,
    wordChance: unpackChances(packed.wordChances),
    spelling: unpackChances(packed.spelling),
    unfit: packed.unfit,
  };
}

/** The first child of `node` whose word is `least` or later; past the last child if there is none. */
export function childFrom(tree: Tree, node: number, least: number): number {
  let low = tree.firstChild[node] ?? 0;
  let high = tree.firstChild[node + 1] ?? 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tree.word[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function spell(bucket: WordBucket, word: number): string {
  const at = (word - bucket.first) * bucket.length;
  return bucket.letters.slice(at, at + bucket.length);
}

function bucketsOf(sorted: readonly string[], alphabet: Alphabet): WordBucket[] {
  let next = FIRST_WORD;
  return byShape(sorted).map((words, shape) => {
    const masks = Int32Array.from(words, (word) => alphabet.maskOf(word));
    const letters = words.join('').replaceAll("'", '');
    next += words.length;
    return { first: next - words.length, count: words.length, length: lengthOf(shape), letters, masks };
  });
}

function unpackTree(packed: PackedModel, wordCount: number): Tree {
  const counts = unpackNumbers(packed.childCounts);
  const gaps = unpackNumbers(packed.childWords);
  const firstChild = new Int32Array(counts.length + 1);
  const word = new Int32Array(counts.length);
  const chance = new Float32Array(counts.length);
  chance.set(unpackChances(packed.childChances), wordCount);
  let child = wordCount;
  for (let node = 0; node < counts.length; node++) {
    if (node < wordCount) word[node] = node;
    firstChild[node] = child;
    for (let left = counts[node] ?? 0, id = 0; left > 0; left--) {
      id += gaps[child - wordCount] ?? 0;
      word[child++] = id;
    }
  }
  firstChild[counts.length] = child;
  return { wordCount, firstChild, word, chance };
}

function linkEndings(tree: Tree): Pick<Model, 'shorter' | 'escape'> {
  const { firstChild, word, chance } = tree;
  const shorter = new Int32Array(word.length);
  const escapes = new Float32Array(word.length);
  for (let node = 0; node < word.length; node++) {
    let left = 1;
    for (let child = firstChild[node] ?? 0, end = firstChild[node + 1] ?? 0; child < end; child++) {
      left -= chance[child] ?? 0;
      shorter[child] = longestEnding(tree, shorter, node, word[child] ?? 0);
    }
    escapes[node] = Math.max(left, LEAST_ESCAPE);
  }
  return { shorter, escape: escapes };
}

function longestEnding(tree: Tree, shorter: Int32Array, parent: number, word: number): number {
  const { firstChild } = tree;
  for (let node = parent; node >= tree.wordCount; ) {
    node = shorter[node] ?? 0;
    const child = childFrom(tree, node, word);
    const found = child < (firstChild[node + 1] ?? 0) && tree.word[child] === word;
    if (found && firstChild[child] !== firstChild[child + 1]) return child;
  }
  return word;
}
