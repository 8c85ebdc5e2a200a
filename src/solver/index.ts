// An English phrase solver. Its model is large, so it is fetched only when a solver is asked for.
import { unpackModel } from './model.ts';
import { type Solver, solverFor } from './solver.ts';

export type { LikelyWord, Solution } from './guesses.ts';
export type { LetterOdds } from './letters.ts';
export { type Position, SOLVER_LIMITS } from './position.ts';
export type { Analysis, Solver, Step } from './solver.ts';

/** Loads and unpacks the model. Keep the solver that this gives: it holds no state, and serves any number of games. */
export async function loadSolver(): Promise<Solver> {
  const { packed } = await import('./generated/model.js');
  return solverFor(unpackModel(packed));
}
