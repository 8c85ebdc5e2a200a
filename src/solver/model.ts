// Unpacks the stored language model into flat tables.
import { FIRST_WORD, lengthOf, type PackedModel, unpackChances, unpackNumbers } from './format.ts';

/** All the words of one shape. Their ids run from `first`. */
export interface Shelf {
  readonly first: number;
  readonly count: number;
  readonly length: number;
  readonly letters: string;
  /** For each word, the set of its letters, with A as the lowest bit. */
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

export interface Model extends Tree {
  readonly shelves: readonly Shelf[];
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
  readonly unfit: readonly string[];
}

/** Rounding the stored chances could otherwise leave a run with no way out. */
const LEAST_ESCAPE = 0.02;

export function unpackModel(packed: PackedModel): Model {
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
    shelves: shelve(packed.shapes),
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

export function spell(shelf: Shelf, word: number): string {
  const at = (word - shelf.first) * shelf.length;
  return shelf.letters.slice(at, at + shelf.length);
}

function shelve(shapes: readonly string[]): Shelf[] {
  let next = FIRST_WORD;
  return shapes.map((letters, shape) => {
    const length = lengthOf(shape);
    const masks = new Int32Array(letters.length / length);
    for (let word = 0, at = 0; word < masks.length; word++) {
      let mask = 0;
      for (let i = 0; i < length; i++) mask |= 1 << (letters.charCodeAt(at++) - 65);
      masks[word] = mask;
    }
    next += masks.length;
    return { first: next - masks.length, count: masks.length, length, letters, masks };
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
