// Hi-Lo as a game.
import { rigEntry } from '../../core/chance.ts';
import type { Game, Setup } from '../../core/game.ts';
import { moveReader, readSkip, setupSchema } from '../../core/moves.ts';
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

/** Reads a guess. A schema here would take a third of a move's time. */
function guess({ number }: Record<string, unknown>): HiLoMove | string {
  if (number === QUIT) return `${QUIT} quits, which is for the host.`;
  return isWhole(number, -FARTHEST, FARTHEST) ? { type: 'guess', number } : NOT_WHOLE;
}

export const hilo: Game<Setup, HiLoView, HiLoMove, number> = {
  name: 'hilo',
  title: 'Hi-Lo',
  rules: RULES,
  setup: setupSchema({ seats: seatsSchema() }),
  moves: { guess },
  hostMoves: { quit: moveReader('quit', {}), skip: readSkip },
  start: (setup, chance) => start(everySeat(setup.seats), chance),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => String(secret),
  midTurn: () => false,
  showTime: () => 600,
  readRig: (entries) => entries.map((entry) => rigEntry(entry, NUMBERS, `a number is from ${LOWEST} to ${HIGHEST}`)),
};
