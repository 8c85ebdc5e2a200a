// A phrase solver for each language. A model is large, so it is fetched only when its solver is asked for.
import { LANGUAGE_CODES, type LanguageCode } from '../words/languages.ts';
import { MODELS } from './generated/index.js';
import { unpackModel } from './model.ts';
import { type Solver, solverFor } from './solver.ts';

export type { LikelyWord, Solution } from './guesses.ts';
export type { LetterOdds } from './letters.ts';
export type { Position } from './position.ts';
export type { Analysis, Solver, Step } from './solver.ts';

/** Loads and unpacks the model. Keep the solver that this gives: it holds no state, and serves any number of games. */
export async function loadSolver(language: LanguageCode = 'en'): Promise<Solver> {
  if (!LANGUAGE_CODES.includes(language)) {
    throw new RangeError(`There is no solver for "${language}". The languages are ${LANGUAGE_CODES.join(', ')}.`);
  }
  return solverFor(unpackModel((await MODELS[language]()).packed));
}
