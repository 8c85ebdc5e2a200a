// The show as a game, composed of the other three.
import * as v from 'valibot';
import { SetupError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { setupSchema } from '../../core/moves.ts';
import { MAX_SEATS } from '../../core/seats.ts';
import { message } from '../../messages/message.ts';
import { checked } from '../../words/setup.ts';
import { hilo } from '../hilo/index.ts';
import { OPTIONS as STRIKES_OPTIONS, strikes } from '../strikes/index.ts';
import { wheel } from '../wheel/index.ts';
import { SETUP_FIELDS, setupRefusal } from '../wheel/schemas.ts';
import {
  gameOf,
  play,
  refusal,
  type ShowMove,
  type ShowSecret,
  type ShowSetup,
  type ShowState,
  type ShowView,
  start,
  stateOf,
  wheelOf,
  wheelStateOf,
} from './rules.ts';
import { showStandings } from './standings.ts';
import { SHOW_TRYING } from './tries.ts';
import { narrate, RULES } from './wording.ts';

const sheets = (state: ShowState) => wheelStateOf(state)?.secret.sheets ?? [];

export const show: Game<ShowSetup, ShowView, ShowMove, ShowSecret> = {
  name: 'show',
  title: message('show.title'),
  tagline: message('show.tagline'),
  rules: () => RULES,
  mostSeats: MAX_SEATS,
  puzzles: { typed: false, needed: ({ rounds }) => rounds as number },
  options: { ...wheel.options, ...strikes.options },
  hintsInContest: false,
  setup: checked<ShowSetup>(
    setupSchema({ ...SETUP_FIELDS, oneStrike: v.optional(STRIKES_OPTIONS.oneStrike.schema) }),
    setupRefusal,
  ),
  moves: { ...hilo.moves, ...wheel.moves, ...strikes.moves },
  hostMoves: { ...hilo.hostMoves, ...wheel.hostMoves, ...strikes.hostMoves },
  private: SHOW_TRYING,
  start,
  refusal,
  play,
  narrate,
  answer: (state) => gameOf(state.view.act).answer(stateOf(state)),
  midTurn: ({ act }) => gameOf(act).midTurn(act.view),
  showTime: ({ act }) => gameOf(act).showTime(act.view),
  readRig() {
    throw new SetupError(message('show.noRig'));
  },
  coachRefusal: ({ act }) => gameOf(act).coachRefusal?.(act.view) ?? null,
  board: ({ act }) => gameOf(act).board?.(act.view) ?? null,
  standings: showStandings,
  played: (view) => wheelOf(view)?.recap ?? [],
  dealt: (state) => sheets(state).map(({ word }) => word.text),
  sheets,
};
