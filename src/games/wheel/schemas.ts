// The shapes of the Wheel's setup and moves, as they are checked on the way in.
import * as v from 'valibot';
import { moveReader, readSkip, setupSchema } from '../../core/moves.ts';
import { seatNumber, seatsSchema } from '../../core/seats.ts';
import { cleanText, flag, whole } from '../../core/text.ts';
import { issue } from '../../messages/schema.ts';
import { solutionSchema } from '../../words/judge.ts';
import { dealtPuzzleSchema } from '../../words/puzzle.ts';
import { checked, PUZZLE_FIELDS, puzzlesRefusal, roundsOption } from '../../words/setup.ts';
import { RULES_OPTION } from './rules-option.ts';
import type { WheelSetup } from './types.ts';

/** The most that the host can set a score to. */
export const MAX_SCORE = 999_999;

export const OPTIONS = { rounds: roundsOption(3), rules: RULES_OPTION };

export const SETUP_FIELDS = {
  seats: seatsSchema(),
  rounds: OPTIONS.rounds.schema,
  rules: v.optional(OPTIONS.rules.schema),
  ...PUZZLE_FIELDS,
};

export const SETUP = checked<WheelSetup>(
  setupSchema({ ...SETUP_FIELDS, typed: v.optional(flag('typed')) }),
  puzzlesRefusal,
);

const letter = v.pipe(v.string(issue('input.text')), v.transform(cleanText));

export const MOVES = {
  spin: moveReader('spin', {}),
  call: moveReader('call', { letter }),
  buy: moveReader('buy', { letter }),
  solve: moveReader('solve', { text: solutionSchema, blanks: v.optional(flag('blanks')) }),
  pass: moveReader('pass', {}),
  giveUp: moveReader('giveUp', {}),
};

const score = whole('wheel.score.range', 0, MAX_SCORE);

export const HOST_MOVES = {
  next: moveReader('next', { puzzle: v.optional(dealtPuzzleSchema) }),
  judge: moveReader('judge', { right: flag('right'), seat: v.optional(seatNumber) }),
  skip: readSkip,
  beat: moveReader('beat', {}),
  buzz: moveReader('buzz', { seat: seatNumber }),
  drop: moveReader('drop', {}),
  finish: moveReader('finish', {}),
  score: moveReader('score', { seat: seatNumber, money: score, total: score }),
};
