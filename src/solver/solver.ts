// Turns a position into odds, and odds into the next step.
import type { Language } from '../words/languages.ts';
import { type LikelyWord, likeliestSolutions, likeliestWord, type Solution } from './guesses.ts';
import { entropy, type LetterOdds, letterOdds } from './letters.ts';
import type { Model } from './model.ts';
import { type Board, type Position, readPosition } from './position.ts';
import { type Reading, sampleReadings } from './readings.ts';

export interface Analysis {
  /** Every letter not yet called, the best call first. */
  readonly letters: readonly LetterOdds[];
  /** Up to ten, the likeliest first. There are none when a hidden word is in no dictionary. */
  readonly solutions: readonly Solution[];
  /** The best guess at one unfinished word. */
  readonly word: LikelyWord | null;
  /** How much is still unknown, in bits. It reads no higher than about 9. */
  readonly doubt: number;
}

/** A letter to call or a solution to try, with the chance that it is right. */
export type Step =
  | { readonly call: string; readonly solve?: undefined; readonly confidence: number }
  | { readonly solve: string; readonly call?: undefined; readonly confidence: number };

export interface Solver {
  readonly language: Language;
  /** The language's keys, the commonest first. */
  readonly commonest: string;
  /** The step that finishes the puzzle with the fewest misses, soon. The same position always gets the same step. */
  next(position: Position): Step;
  /** The odds behind that step. */
  analyse(position: Position): Analysis;
}

/** A miss is worth avoiding at the price of this many bits. */
const MISS_IN_BITS = 6;

/** The least confidence at which a solution beats another letter. */
const SURE_ENOUGH = 0.85;

export function solverFor(model: Model): Solver {
  return {
    language: model.alphabet.language,
    commonest: model.commonest,
    next(position) {
      const board = readPosition(position, model.alphabet);
      const readings = read(model, board);
      const [solution] = likeliestSolutions(model, board, readings);
      const [letter] = bestFirst(letterOdds(model, board, readings));
      if (solution && (solution.confidence >= SURE_ENOUGH || !letter)) {
        return { solve: solution.text, confidence: solution.confidence };
      }
      if (letter && board.characters.includes('_')) return { call: letter.letter, confidence: letter.chance };
      throw new RangeError('The board has no hidden letters, yet it is listed among the wrong solutions.');
    },
    analyse(position) {
      const board = readPosition(position, model.alphabet);
      const readings = read(model, board);
      return {
        letters: bestFirst(letterOdds(model, board, readings)),
        solutions: likeliestSolutions(model, board, readings),
        word: likeliestWord(model, board, readings),
        doubt: entropy(readings.map(({ chance }) => chance)),
      };
    },
  };
}

function read(model: Model, board: Board): Reading[] {
  if (board.open === '' && board.characters.includes('_')) {
    throw new RangeError('Every letter has been called, yet the board still has hidden tiles.');
  }
  return sampleReadings(model, board);
}

function bestFirst(letters: readonly LetterOdds[]): LetterOdds[] {
  const worth = ({ information, chance }: LetterOdds) => information + MISS_IN_BITS * chance;
  return [...letters].sort((a, b) => worth(b) - worth(a));
}
