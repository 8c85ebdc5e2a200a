// Toss-up as two games: for everyone at once, and alone as practice.
import * as v from 'valibot';
import { noRig } from '../../core/chance.ts';
import type { Game } from '../../core/game.ts';
import { moveReader, setupSchema } from '../../core/moves.ts';
import { MAX_SEATS, seatNumber, seatsSchema } from '../../core/seats.ts';
import { rank } from '../../core/standings.ts';
import { flag } from '../../core/text.ts';
import { message } from '../../messages/message.ts';
import { solutionSchema } from '../../words/judge.ts';
import { checked, PUZZLE_FIELDS, puzzlesRefusal } from '../../words/setup.ts';
import { ANSWERING } from './answers.ts';
import { OPTIONS, PRACTICE_OPTIONS } from './options.ts';
import * as alone from './practice.ts';
import { play, refusal, sheetOf, start, timer } from './rules.ts';
import type { TossUpMove, TossUpSecret, TossUpSetup, TossUpView } from './types.ts';
import { narrate, narratePractice, PRACTICE_RULES, RULES } from './wording.ts';

const FIELDS = {
  ...PUZZLE_FIELDS,
  rounds: v.optional(OPTIONS.rounds.schema),
  exactAccents: v.optional(OPTIONS.exactAccents.schema),
};

const SHARED = {
  puzzles: { typed: false, needed: ({ rounds }) => rounds as number },
  hintsInContest: false,
  midTurn: () => false,
  showTime: () => 0,
  readRig: noRig(message('tossup.title')),
  coachRefusal: () => message('tossup.noCoach'),
} satisfies Partial<Game>;

export const tossup: Game<TossUpSetup, TossUpView, TossUpMove, TossUpSecret> = {
  ...SHARED,
  name: 'tossup',
  title: message('tossup.title'),
  tagline: message('tossup.tagline'),
  rules: () => RULES,
  mostSeats: MAX_SEATS,
  options: OPTIONS,
  setup: checked<TossUpSetup>(
    setupSchema({ seats: seatsSchema(), ...FIELDS, pace: v.optional(OPTIONS.pace.schema) }),
    puzzlesRefusal,
  ),
  moves: {},
  hostMoves: {
    turn: moveReader('turn', {}),
    reveal: moveReader('reveal', {}),
    next: moveReader('next', {}),
    finish: moveReader('finish', {}),
    buzz: moveReader('buzz', { seat: seatNumber }),
    judge: moveReader('judge', { right: flag('right'), seat: v.optional(seatNumber) }),
    accept: moveReader('accept', { round: OPTIONS.rounds.schema, text: solutionSchema }),
  },
  private: ANSWERING,
  start,
  refusal,
  play,
  timer,
  narrate,
  answer: ({ secret }) => sheetOf(secret).word.text,
  standings: ({ teams }) => rank(teams.map(({ total }) => total)),
  played: ({ recap }) => recap,
  dealt: ({ secret }) => secret.sheets.map(({ word }) => word.text),
  sheets: ({ secret }) => secret.sheets,
  asksEveryone: true,
};

export const practice: Game<alone.PracticeSetup, alone.PracticeView, alone.PracticeMove, alone.PracticeSecret> = {
  ...SHARED,
  name: 'practice',
  variantOf: tossup.name,
  only: 'device',
  title: message('practice.title'),
  tagline: message('practice.tagline'),
  rules: () => PRACTICE_RULES,
  mostSeats: 1,
  options: PRACTICE_OPTIONS,
  setup: checked<alone.PracticeSetup>(setupSchema({ seats: seatsSchema(1), ...FIELDS }), puzzlesRefusal),
  moves: {
    answer: moveReader('answer', { text: solutionSchema }),
    turn: moveReader('turn', {}),
    pass: moveReader('pass', {}),
  },
  hostMoves: { quit: moveReader('quit', {}) },
  start: alone.start,
  refusal: alone.refusal,
  play: alone.play,
  narrate: narratePractice,
  answer: ({ secret }) => alone.wordOf(secret).text,
  dealt: ({ secret }) =>
    secret.sheets
      .filter(({ attempts }, place) => attempts.length > 0 || place === secret.queue[0])
      .map(({ word }) => word.text),
  sheets: ({ secret }) => secret.sheets,
};
