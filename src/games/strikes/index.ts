// Three Strikes as a game.
import * as v from 'valibot';
import type { Game, Setup } from '../../core/game.ts';
import { moveReader, setupSchema } from '../../core/moves.ts';
import { seatsSchema } from '../../core/seats.ts';
import { flag, whole } from '../../core/text.ts';
import { DIGITS } from './price.ts';
import { readRig } from './rig.ts';
import { play, refusal, type StrikesMove, type StrikesView, start } from './rules.ts';
import { narrate, RULES } from './wording.ts';

export interface StrikesSetup extends Setup {
  /** One strike chip, which goes back in the bag, in place of three that stay out. */
  readonly oneStrike?: boolean;
}

export const strikes: Game<StrikesSetup, StrikesView, StrikesMove, number> = {
  name: 'strikes',
  title: 'Three Strikes',
  rules: RULES,
  setup: setupSchema({ seats: seatsSchema(1), oneStrike: v.optional(flag('oneStrike')) }),
  moves: { pick: moveReader('pick', {}), place: moveReader('place', { position: whole('A position', 0, DIGITS - 1) }) },
  hostMoves: { quit: moveReader('quit', {}) },
  start: (setup, chance) => start(0, !!setup.oneStrike, chance),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => `$${secret}`,
  midTurn: (view) => view.hand !== null,
  showTime: ({ last }) => (last.type === 'digit' || last.type === 'strike' ? 1100 : 600),
  readRig,
};
