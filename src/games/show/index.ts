// The show as a game, composed of the other three.
import * as v from 'valibot';
import { SetupError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { setupSchema } from '../../core/moves.ts';
import { flag } from '../../core/text.ts';
import { hilo } from '../hilo/index.ts';
import { strikes } from '../strikes/index.ts';
import { wheel } from '../wheel/index.ts';
import { playable, SETUP_FIELDS } from '../wheel/schemas.ts';
import {
  dealt,
  gameOf,
  play,
  refusal,
  type ShowMove,
  type ShowSecret,
  type ShowSetup,
  type ShowView,
  start,
  stateOf,
} from './rules.ts';
import { narrate, RULES } from './wording.ts';

export const show: Game<ShowSetup, ShowView, ShowMove, ShowSecret> = {
  name: 'show',
  title: 'The Show',
  rules: RULES,
  setup: playable(setupSchema({ ...SETUP_FIELDS, oneStrike: v.optional(flag('oneStrike')) })),
  moves: { ...hilo.moves, ...wheel.moves, ...strikes.moves },
  hostMoves: { ...hilo.hostMoves, ...wheel.hostMoves, ...strikes.hostMoves },
  start,
  refusal,
  play,
  narrate,
  answer: (state) => gameOf(state.view.act).answer(stateOf(state)),
  midTurn: ({ act }) => gameOf(act).midTurn(act.view),
  showTime: ({ act }) => gameOf(act).showTime(act.view),
  readRig() {
    throw new SetupError('The show cannot be rigged; a seed gives the same show again.');
  },
  coachRefusal: ({ act }) => gameOf(act).coachRefusal?.(act.view) ?? null,
  dealt,
};
