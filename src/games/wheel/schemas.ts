// The shapes of the Wheel's setup and moves, as they are checked on the way in.
import * as v from 'valibot';
import { moveReader, readSkip, seatNumber, setupSchema } from '../../core/moves.ts';
import { seatsSchema } from '../../core/seats.ts';
import { cleanText, flag, line, whole } from '../../core/text.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../words/languages.ts';
import { puzzleRefusal, puzzleSchema } from '../../words/puzzle.ts';
import { MAX_PUZZLES, MAX_ROUNDS, MAX_SCORE, MAX_SOLUTION } from './numbers.ts';
import type { WheelSetup } from './types.ts';
import { ENGLISH_ONLY } from './wording.ts';

const PUZZLE_COUNT = `A game takes 1 to ${MAX_PUZZLES} puzzles.`;

export const SETUP_FIELDS = {
  seats: seatsSchema(),
  rounds: whole('The number of rounds', 1, MAX_ROUNDS),
  language: v.optional(v.picklist(LANGUAGE_CODES, `The language is one of ${LANGUAGE_CODES.join(', ')}.`)),
  puzzles: v.pipe(
    v.array(puzzleSchema, PUZZLE_COUNT),
    v.minLength(1, PUZZLE_COUNT),
    v.maxLength(MAX_PUZZLES, PUZZLE_COUNT),
  ),
};

/**
 * Says why the parts of a setup do not go together.
 * Pre: each part is valid alone. Post: null if they do.
 */
function setupRefusal({ seats, puzzles, language = 'en' }: WheelSetup): string | null {
  if (language !== 'en' && seats.some(({ bot }) => bot)) return ENGLISH_ONLY;
  return puzzles.map(({ text }) => puzzleRefusal(text, LANGUAGES[language])).find(Boolean) ?? null;
}

/** Adds the checks of `setupRefusal` to a schema. */
export function playable<S extends WheelSetup>(schema: v.GenericSchema<unknown, S>): v.GenericSchema<unknown, S> {
  const check = v.check<S, v.ErrorMessage<v.CheckIssue<S>>>(
    (setup) => !setupRefusal(setup),
    ({ input }) => `${setupRefusal(input)}`,
  );
  return v.pipe(schema, check);
}

export const SETUP = playable(setupSchema({ ...SETUP_FIELDS, typed: v.optional(flag('typed')) }));

const letter = v.pipe(v.string('A letter must be text.'), v.transform(cleanText));

export const MOVES = {
  spin: moveReader('spin', {}),
  call: moveReader('call', { letter }),
  buy: moveReader('buy', { letter }),
  solve: moveReader('solve', { text: line('A solution', MAX_SOLUTION) }),
  pass: moveReader('pass', {}),
  giveUp: moveReader('giveUp', {}),
};

const score = whole('A score', 0, MAX_SCORE);

export const HOST_MOVES = {
  next: moveReader('next', { puzzle: v.optional(puzzleSchema) }),
  judge: moveReader('judge', { right: flag('right') }),
  skip: readSkip,
  drop: moveReader('drop', {}),
  finish: moveReader('finish', {}),
  score: moveReader('score', { seat: seatNumber, money: score, total: score }),
};
