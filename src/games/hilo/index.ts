// Hi-Lo as a game.
import * as v from 'valibot';
import { rigEntry } from '../../core/chance.ts';
import type { Game, Setup } from '../../core/game.ts';
import { moveReader, readSkip, setupSchema } from '../../core/moves.ts';
import { everySeat, MAX_SEATS, seatsSchema } from '../../core/seats.ts';
import { whole } from '../../core/text.ts';
import { message } from '../../messages/message.ts';
import { issue } from '../../messages/schema.ts';
import { FARTHEST, type HiLoMove, type HiLoView, NUMBERS, play, QUIT, refusal, start } from './rules.ts';
import { narrate, RANGE, RULES } from './wording.ts';

const number = v.pipe(
  whole('hilo.guess.range', -FARTHEST, FARTHEST),
  v.notValue(QUIT as number, issue('hilo.guessQuits', { quit: QUIT })),
);

export const hilo: Game<Setup, HiLoView, HiLoMove, number> = {
  name: 'hilo',
  title: message('hilo.title'),
  tagline: message('hilo.tagline'),
  rules: () => RULES,
  mostSeats: MAX_SEATS,
  puzzles: null,
  options: {},
  hintsInContest: true,
  setup: setupSchema({ seats: seatsSchema() }),
  moves: { guess: moveReader('guess', { number }) },
  hostMoves: { quit: moveReader('quit', {}), skip: readSkip },
  start: (setup, chance) => start(everySeat(setup.seats), chance),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => String(secret),
  midTurn: () => false,
  showTime: () => 600,
  readRig: (entries) => entries.map((entry) => rigEntry(entry, NUMBERS, message('hilo.rig', RANGE))),
  board: ({ low, high }) => `${low}–${high}`,
};
