// The Wheel as a game.
import { rigEntry } from '../../core/chance.ts';
import type { Game } from '../../core/game.ts';
import { BANKRUPT, LOSE_A_TURN, WEDGES } from './numbers.ts';
import { refusal } from './refusals.ts';
import { start } from './rounds.ts';
import { play } from './rules.ts';
import { HOST_MOVES, MOVES, SETUP } from './schemas.ts';
import type { WheelMove, WheelSecret, WheelSetup, WheelView } from './types.ts';
import { ENGLISH_ONLY, narrate, RULES } from './wording.ts';

/** How long the wheel turns on a stage. */
export const SPIN_MS = 3000;

export const wheel: Game<WheelSetup, WheelView, WheelMove, WheelSecret> = {
  name: 'wheel',
  title: 'The Wheel',
  rules: RULES,
  setup: SETUP,
  moves: MOVES,
  hostMoves: HOST_MOVES,
  start: (setup) => start(setup, 0),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => secret.message,
  midTurn: (view) => view.phase === 'call',
  showTime: ({ last }) => (last.type === 'spun' ? SPIN_MS : 1000),
  readRig: (entries) => entries.map((entry) => rigEntry(entry, WEDGES, `a spin is from ${BANKRUPT} to ${LOSE_A_TURN}`)),
  coachRefusal: (view) => (view.language === 'en' ? null : ENGLISH_ONLY),
  dealt: ({ secret, view }) => [
    ...secret.played.map(({ text }) => text),
    ...(view.phase === 'ended' ? [] : [secret.message]),
  ],
};
