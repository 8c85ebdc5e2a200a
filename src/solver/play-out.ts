// Plays one puzzle to its end by the measure's rules, for the tests and the benchmark.
import { Alphabet } from './alphabet.ts';
import type { Solver } from './solver.ts';

export interface Tally {
  /** Absent letters and wrong solutions. */
  readonly misses: number;
  /** Every call and every solution, the right one included. */
  readonly steps: number;
}

/** Throws if the player repeats itself, so it always ends. */
export function playOut(player: Pick<Solver, 'language' | 'next'>, puzzle: string): Tally {
  const alphabet = new Alphabet(player.language);
  const tiles = Array.from(puzzle.normalize('NFC'), (character) => ({ character, key: alphabet.keyOf(character) }));
  const wrong: string[] = [];
  let called = '';
  for (let steps = 1, misses = 0; ; steps++) {
    const board = tiles.map(({ character, key }) => (key && !called.includes(key) ? '_' : character)).join('');
    const { call, solve } = player.next({ board, called, wrong });
    if (solve !== undefined && alphabet.gist(solve) === alphabet.gist(puzzle)) return { misses, steps };
    if (solve === undefined ? called.includes(call) : wrong.includes(solve)) {
      throw new Error(`${call ?? solve} was tried twice on ${board}.`);
    }
    if (solve === undefined) called += call;
    else wrong.push(solve);
    if (solve !== undefined || !tiles.some(({ key }) => key === call)) misses++;
  }
}
