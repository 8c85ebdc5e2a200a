// Plays one puzzle to its end by the measure's rules, for the tests and the benchmark.
import type { Solver } from './solver.ts';

export interface Tally {
  /** Absent letters and wrong solutions. */
  readonly misses: number;
  /** Every call and every solution, the right one included. */
  readonly steps: number;
}

/** Throws if the player repeats itself, so it always ends. */
export function playOut(player: Pick<Solver, 'next'>, puzzle: string): Tally {
  const text = puzzle.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  const wrong: string[] = [];
  let called = '';
  for (let steps = 1, misses = 0; ; steps++) {
    const board = text.replace(/[A-Z]/g, (letter) => (called.includes(letter) ? letter : '_'));
    const { call, solve } = player.next({ board, called, wrong });
    if (solve === text) return { misses, steps };
    if (solve === undefined ? called.includes(call) : wrong.includes(solve)) {
      throw new Error(`${call ?? solve} was tried twice on ${board}.`);
    }
    if (solve === undefined) called += call;
    else wrong.push(solve);
    if (solve !== undefined || !text.includes(call)) misses++;
  }
}
