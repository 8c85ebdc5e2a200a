// Learns how a language spells, for the words that its model lacks.

import { sum } from '../../src/core/sum.ts';
import type { Alphabet } from '../../src/solver/alphabet.ts';

/** Each symbol after each two, mixed with its chance after the last one alone. */
export function spellingChances(words: readonly string[], { keys, places }: Alphabet): number[] {
  const [edge, symbols] = [keys.length, keys.length + 1];
  const triples = new Float64Array(symbols ** 3);
  const pairs = new Float64Array(symbols ** 2).fill(1);
  for (const word of words.filter((word) => word.length >= 3 && !word.startsWith("'"))) {
    let context = edge * symbols + edge;
    for (let i = 0; i <= word.length; i++) {
      const triple = context * symbols + (i < word.length ? (places[word.charCodeAt(i)] ?? 0) : edge);
      context = triple % symbols ** 2;
      triples[triple] = (triples[triple] ?? 0) + 1;
      pairs[context] = (pairs[context] ?? 0) + 1;
    }
  }
  const row = (table: Float64Array, context: number) => [...table.subarray(context * symbols, (context + 1) * symbols)];
  return Array.from({ length: symbols ** 2 }, (_, context) => {
    const shorter = row(pairs, context % symbols);
    const scale = 20 / sum(shorter);
    const counts = row(triples, context).map((count, i) => count + scale * (shorter[i] ?? 0));
    const total = sum(counts);
    return counts.map((count) => count / total);
  }).flat();
}
