// Three Strikes as a game.

import * as v from 'valibot';
import type { Game, Setup } from '../../core/game.ts';
import { moveReader, setupSchema } from '../../core/moves.ts';
import { switchOption } from '../../core/options.ts';
import { seatsSchema } from '../../core/seats.ts';
import { whole } from '../../core/text.ts';
import { message } from '../../messages/message.ts';
import { DIGITS, plainPanel } from './price.ts';
import { readRig } from './rig.ts';
import { play, refusal, type StrikesMove, type StrikesView, start } from './rules.ts';
import { narrate, rules } from './wording.ts';

export interface StrikesSetup extends Setup {
  /** One strike chip, which goes back in the bag, in place of three that stay out. */
  readonly oneStrike?: boolean;
}

export const OPTIONS = { oneStrike: switchOption('oneStrike', message('strikes.oneStrike')) };

export const strikes: Game<StrikesSetup, StrikesView, StrikesMove, number> = {
  name: 'strikes',
  title: message('strikes.title'),
  tagline: message('strikes.tagline'),
  rules,
  mostSeats: 1,
  puzzles: null,
  options: OPTIONS,
  hintsInContest: true,
  setup: setupSchema({ seats: seatsSchema(1), oneStrike: v.optional(OPTIONS.oneStrike.schema) }),
  moves: {
    pick: moveReader('pick', {}),
    place: moveReader('place', { position: whole('strikes.position.range', 0, DIGITS - 1) }),
  },
  hostMoves: { quit: moveReader('quit', {}) },
  start: (setup, chance) => start(0, !!setup.oneStrike, chance),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => `$${secret}`,
  midTurn: (view) => view.hand !== null,
  showTime: ({ last }) => (last.type === 'digit' || last.type === 'strike' ? 1100 : 600),
  readRig,
  board: ({ panel }) => plainPanel(panel),
};
