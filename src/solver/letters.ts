// What calling each letter would do, over a sample of readings.
import type { Model } from './model.ts';
import type { Board } from './position.ts';
import type { Reading } from './readings.ts';

export interface LetterOdds {
  readonly letter: string;
  /** The chance that it is in the puzzle. */
  readonly chance: number;
  /** How many tiles it turns on average, counting a miss as none. */
  readonly expected: number;
  /** How much its call is expected to tell about the solution, in bits. */
  readonly information: number;
}

/** The odds of each letter not yet called. The commonest come first, which breaks ties and decides for an empty sample. */
export function letterOdds({ alphabet, commonest }: Model, board: Board, readings: readonly Reading[]): LetterOdds[] {
  const outcomes = Array.from(alphabet.keys, () => new Map<number, number>());
  const expected = new Float64Array(outcomes.length);
  const places = new Int32Array(outcomes.length);
  const hidden = board.slots.flatMap(({ pattern }, slot) =>
    [...pattern].flatMap((tile, at) => (tile === '_' ? [{ slot, at }] : [])),
  );
  for (const { words, chance } of readings) {
    // The places of a letter are hashed into one small number, which is 0 only if it has none.
    places.fill(0);
    hidden.forEach(({ slot, at }, tile) => {
      const letter = alphabet.places[words[slot]?.charCodeAt(at) ?? 0] ?? 0;
      places[letter] = (((places[letter] ?? 0) * 127 + tile) % 8_000_009) + 1;
      expected[letter] = (expected[letter] ?? 0) + chance;
    });
    outcomes.forEach((seen, letter) => {
      const outcome = places[letter];
      if (outcome) seen.set(outcome, (seen.get(outcome) ?? 0) + chance);
    });
  }
  return [...commonest].flatMap((letter) => {
    if (!board.open.includes(letter)) return [];
    const index = alphabet.keys.indexOf(letter);
    const hits = [...(outcomes[index]?.values() ?? [])];
    const chance = Math.min(
      1,
      hits.reduce((sum, share) => sum + share, 0),
    );
    return [{ letter, chance, expected: expected[index] ?? 0, information: entropy([...hits, 1 - chance]) }];
  });
}

export function entropy(shares: readonly number[]): number {
  return shares.reduce((sum, share) => (share > 0 && share < 1 ? sum - share * Math.log2(share) : sum), 0);
}
