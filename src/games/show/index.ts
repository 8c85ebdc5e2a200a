// The show as a game, composed of Hi-Lo, the Wheel and Three Strikes.
import * as v from 'valibot';
import { noRig } from '../../core/chance.ts';
import type { Game } from '../../core/game.ts';
import { setupSchema } from '../../core/moves.ts';
import { MAX_SEATS } from '../../core/seats.ts';
import { message } from '../../messages/message.ts';
import { checked, puzzlesRefusal } from '../../words/setup.ts';
import { hilo } from '../hilo/index.ts';
import { strikes } from '../strikes/index.ts';
import { wheel } from '../wheel/index.ts';
import { SETUP_FIELDS } from '../wheel/schemas.ts';
import { OPTIONS, programmeOf, wheelRulesOf } from './options.ts';
import {
  gameOf,
  isWheel,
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
import { howToPlay, narrate } from './wording.ts';

const FIELDS = {
  ...SETUP_FIELDS,
  oneStrike: v.optional(OPTIONS.oneStrike.schema),
  opener: v.optional(OPTIONS.opener.schema),
  finale: v.optional(OPTIONS.finale.schema),
  title: v.optional(OPTIONS.title.schema),
  prize: v.optional(OPTIONS.prize.schema),
  theme: v.optional(OPTIONS.theme.schema),
};

const sheets = (state: ShowState) => wheelStateOf(state)?.secret.sheets ?? [];

export const show: Game<ShowSetup, ShowView, ShowMove, ShowSecret> = {
  name: 'show',
  title: message('show.title'),
  tagline: message('show.tagline'),
  rules: (options) => howToPlay(programmeOf(options), wheelRulesOf(options).unit),
  mostSeats: MAX_SEATS,
  puzzles: {
    typed: false,
    needed: ({ rounds, opener, finale }) => Number(rounds) + Number(opener === 'tossup') + Number(finale === 'bonus'),
  },
  options: OPTIONS,
  hintsInContest: false,
  setup: checked<ShowSetup>(setupSchema(FIELDS), puzzlesRefusal),
  moves: { ...hilo.moves, ...wheel.moves, ...strikes.moves },
  hostMoves: { ...hilo.hostMoves, ...wheel.hostMoves, ...strikes.hostMoves },
  private: SHOW_TRYING,
  start,
  refusal,
  play,
  timer: ({ act }) => (isWheel(act) && wheel.timer?.(act.view)) || null,
  narrate,
  answer: (state) => gameOf(state.view.act).answer(stateOf(state)),
  midTurn: ({ act }) => gameOf(act).midTurn(act.view),
  showTime: ({ act }) => gameOf(act).showTime(act.view),
  readRig: noRig(message('show.title')),
  board: ({ act }) => gameOf(act).board?.(act.view) ?? null,
  standings: showStandings,
  played: (view) => wheelOf(view)?.recap ?? [],
  dealt: (state) => sheets(state).map(({ word }) => word.text),
  sheets,
};
