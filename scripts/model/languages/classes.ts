// Sorts words into classes by the company that they keep, which stands in for a grammar.
import { addAt, addTo } from '../counts.ts';

export const CLASSES = 96;

/** A word in fewer pairs than this is classed by its ending. */
const LEAST_PAIRS = 6;
const PASSES = 4;

type Pair = readonly [first: number, second: number];

/** The commonest words start in classes of their own, and the rest by their last two letters. */
function firstClasses(words: readonly string[]): Int32Array {
  const label = (word: string, rank: number) => (rank < CLASSES / 4 ? `=${word}` : word.slice(-2));
  const weights = new Map<string, number>();
  for (const [rank, word] of words.entries()) addTo(weights, label(word, rank), rank < CLASSES / 4 ? 1e9 : 1);
  const labels = [...weights].sort((a, b) => b[1] - a[1]).slice(0, CLASSES - 1);
  const numbers = new Map(labels.map(([text], number) => [text, number]));
  return Int32Array.from(words, (word, rank) => numbers.get(label(word, rank)) ?? CLASSES - 1);
}

/** Moves each word in turn to the class that makes the pairs likeliest: the exchange algorithm. */
function exchange(classOf: Int32Array, pairs: readonly Pair[]): number[] {
  const after = Array.from(classOf, (): number[] => []);
  const before = Array.from(classOf, (): number[] => []);
  const table = new Int32Array(CLASSES * CLASSES);
  const [firsts, seconds] = [new Int32Array(CLASSES), new Int32Array(CLASSES)];
  for (const [first, second] of pairs.filter(([first, second]) => first !== second)) {
    after[first]?.push(second);
    before[second]?.push(first);
    addAt(table, (classOf[first] ?? 0) * CLASSES + (classOf[second] ?? 0), 1);
    addAt(firsts, classOf[first] ?? 0, 1);
    addAt(seconds, classOf[second] ?? 0, 1);
  }
  const xLogX = Float64Array.from({ length: 2 * pairs.length + 1 }, (_, x) => x && x * Math.log(x));
  const gain = (count = 0, more = 0) => (xLogX[count + more] ?? 0) - (xLogX[count] ?? 0);
  const tally = (words: readonly number[]) => {
    const counts = new Map<number, number>();
    for (const word of words) addTo(counts, classOf[word] ?? 0, 1);
    return Array.from(counts, ([other, count]) => ({ other, count }));
  };
  const movable = [...classOf.keys()].filter(
    (word) => (after[word]?.length ?? 0) + (before[word]?.length ?? 0) >= LEAST_PAIRS,
  );
  for (const word of Array.from({ length: PASSES }, () => movable).flat()) {
    const [next = [], last = []] = [after[word], before[word]];
    const [right, left] = [tally(next), tally(last)];
    const enter = (own: number, sign: number) => {
      for (const { other, count } of right) addAt(table, own * CLASSES + other, sign * count);
      for (const { other, count } of left) addAt(table, other * CLASSES + own, sign * count);
      addAt(firsts, own, sign * next.length);
      addAt(seconds, own, sign * last.length);
    };
    enter(classOf[word] ?? 0, -1);
    let best = { own: 0, score: Number.NEGATIVE_INFINITY };
    for (let own = 0; own < CLASSES; own++) {
      let score = -gain(firsts[own], next.length) - gain(seconds[own], last.length);
      for (const { other, count } of right) score += gain(table[own * CLASSES + other], count);
      for (const { other, count } of left) score += gain(table[other * CLASSES + own], count);
      if (score > best.score) best = { own, score };
    }
    classOf[word] = best.own;
    enter(best.own, 1);
  }
  return movable;
}

/** The class of each word. `words` has the commonest first, and a pair holds two places in it. */
export function classify(words: readonly string[], pairs: readonly Pair[]): Int32Array {
  const classOf = firstClasses(words);
  const moved = new Set(exchange(classOf, pairs));
  const endings = (word: string) => [4, 3, 2].map((length) => word.slice(-length) + (word.startsWith("'") ? "'" : ''));
  const votes = new Map<string, number[]>();
  for (const id of moved) {
    for (const ending of new Set(endings(words[id] ?? ''))) {
      const row = votes.get(ending) ?? Array<number>(CLASSES).fill(0);
      row[classOf[id] ?? 0] = (row[classOf[id] ?? 0] ?? 0) + 1;
      votes.set(ending, row);
    }
  }
  const winners = new Map(
    [...votes].flatMap(([ending, row]) =>
      Math.max(...row) < 3 ? [] : [[ending, row.indexOf(Math.max(...row))] as const],
    ),
  );
  return classOf.map((own, id) => {
    const ending = moved.has(id) ? undefined : endings(words[id] ?? '').find((text) => winners.has(text));
    return winners.get(ending ?? '') ?? own;
  });
}
