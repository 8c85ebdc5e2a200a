// Reads CMU Sphinx's binary trigram model, whose tree runs from each word back through the words before it.

export interface Gram {
  readonly words: readonly string[];
  /** Its share of all the runs of its length. */
  readonly chance: number;
  /** How many times likelier its last word is for following its first. */
  readonly lift: number;
}

const HEADER = 'Trie Language Model\x03';
/** A chance is an index into a table of this many logarithms, to this base. */
const TABLE = { bits: 16, bytes: 4 << 16, base: 1.0001 } as const;
const WORD_BYTES = 12;

const bitsFor = (number: number) => 32 - Math.clz32(number);

/** Where each part of the file starts, and how wide its fields are. */
function layoutOf(file: Buffer) {
  if (file.toString('latin1', 0, HEADER.length) !== HEADER) throw new Error('This is not a Sphinx trigram model.');
  const [words = 0, pairs = 0, triples = 0] = [0, 4, 8].map((at) => file.readUInt32LE(HEADER.length + at));
  const [wordBits, linkBits] = [bitsFor(words), bitsFor(triples)];
  const [pairBits, tripleBits] = [wordBits + 2 * TABLE.bits + linkBits, wordBits + TABLE.bits];
  const tablesAt = HEADER.length + 16;
  const wordsAt = tablesAt + 3 * TABLE.bytes;
  const pairsAt = wordsAt + (words + 1) * WORD_BYTES;
  const triplesAt = pairsAt + Math.ceil(((pairs + 1) * pairBits) / 8) + 8;
  const spellingsAt = triplesAt + Math.ceil(((triples + 1) * tripleBits) / 8) + 12;
  return { words, wordBits, linkBits, pairBits, tripleBits, tablesAt, wordsAt, pairsAt, triplesAt, spellingsAt };
}

/** Every pair and triple in the model. */
export function* gramsIn(file: Buffer): Generator<Gram> {
  const { words, wordBits, linkBits, pairBits, tripleBits, ...at } = layoutOf(file);
  const spellings = file.toString('utf8', at.spellingsAt).split('\0');
  const spell = (...ids: number[]) => ids.map((id) => spellings[id] ?? '');
  const bits = (from: number, bit: number, count: number) =>
    (file.readUInt32LE(from + (bit >>> 3)) >>> (bit & 7)) & (2 ** count - 1);
  const chanceAt = (byte: number) => TABLE.base ** file.readFloatLE(byte);
  const alone = (word: number) => chanceAt(at.wordsAt + word * WORD_BYTES);
  const firstPair = (word: number) => file.readUInt32LE(at.wordsAt + word * WORD_BYTES + 8);
  const pair = (field: number, index: number, count: number) => bits(at.pairsAt, index * pairBits + field, count);
  const firstTriple = (index: number) => pair(wordBits + 2 * TABLE.bits, index, linkBits);

  const pairs = new Map<number, { index: number; after: number }>();
  for (let last = 0; last < words; last++) {
    for (let index = firstPair(last); index < firstPair(last + 1); index++) {
      const after = chanceAt(at.tablesAt + 4 * pair(wordBits + TABLE.bits, index, TABLE.bits));
      pairs.set(pair(0, index, wordBits) * words + last, { index, after });
    }
  }
  for (const [key, { index, after }] of pairs) {
    const [middle, last] = [Math.floor(key / words), key % words];
    yield { words: spell(middle, last), chance: alone(middle) * after, lift: after / alone(last) };
    for (let triple = firstTriple(index); triple < firstTriple(index + 1); triple++) {
      const first = bits(at.triplesAt, triple * tripleBits, wordBits);
      const entry = bits(at.triplesAt, triple * tripleBits + wordBits, TABLE.bits);
      const afterBoth = chanceAt(at.tablesAt + 2 * TABLE.bytes + 4 * entry);
      const opening = alone(first) * (pairs.get(first * words + middle)?.after ?? 0);
      yield { words: spell(first, middle, last), chance: opening * afterBoth, lift: afterBoth / after };
    }
  }
}
