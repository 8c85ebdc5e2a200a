// Hi-Lo as a game.
import * as v from 'valibot';
import { rigEntry } from '../../core/chance.ts';
import type { Game, Setup } from '../../core/game.ts';
import { moveSchema, setupSchema, skipSchema } from '../../core/moves.ts';
import { everySeat, seatsSchema } from '../../core/seats.ts';
import { isWhole } from '../../core/text.ts';
import {
  FARTHEST,
  HIGHEST,
  type HiLoMove,
  type HiLoView,
  LOWEST,
  NUMBERS,
  play,
  QUIT,
  refusal,
  start,
} from './rules.ts';
import { narrate, RULES } from './wording.ts';

const NOT_WHOLE = `A guess must be a whole number from ${-FARTHEST} to ${FARTHEST}.`;

const number = v.custom<number>(
  (input) => isWhole(input, -FARTHEST, FARTHEST) && input !== QUIT,
  ({ input }) => (input === QUIT ? `${QUIT} quits, which is for the host.` : NOT_WHOLE),
);

export const hilo: Game<Setup, HiLoView, HiLoMove, number> = {
  name: 'hilo',
  title: 'Hi-Lo',
  rules: RULES,
  setup: setupSchema({ seats: seatsSchema() }),
  moves: { guess: moveSchema('guess', { number }) },
  hostMoves: { quit: moveSchema('quit', {}), skip: skipSchema },
  start: (setup, chance) => start(everySeat(setup.seats), chance),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => String(secret),
  midTurn: () => false,
  showTime: () => 600,
  readRig: (entries) => entries.map((entry) => rigEntry(entry, NUMBERS, `a number is from ${LOWEST} to ${HIGHEST}`)),
};
