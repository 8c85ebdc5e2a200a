// The baseline that knows no words.
import type { Solver } from '../../src/solver/index.ts';

/** Calls the language's letters from the commonest down, and solves when the board is full. */
export function byFrequency({ language, commonest }: Solver): Pick<Solver, 'language' | 'next'> {
  return {
    language,
    next({ board, called = '' }) {
      if (!board.includes('_')) return { solve: board, confidence: 1 };
      return { call: commonest.charAt(called.length), confidence: 0 };
    },
  };
}
