// Everyone plays: a game for one, made into a game that every member plays in private, at their own pace.

import { noRig } from '../../core/chance.ts';
import {
  GAME_OVER,
  type Game,
  type Move,
  type PrivatePlay,
  type Setup,
  type State,
  type View,
} from '../../core/game.ts';
import { moveReader } from '../../core/moves.ts';
import { type OptionValues, optionsOf } from '../../core/options.ts';
import type { Members } from '../../core/seats.ts';
import { mergeSheets } from '../../core/sheets.ts';
import { message } from '../../messages/message.ts';
import { type Leader, leadersOf, toRevise } from '../../words/attempts.ts';
import type { Puzzle } from '../../words/puzzle.ts';

/** What the room is shown of each member's game. */
export interface Measures<V extends View> {
  /** The bar of the histogram, from 0, in which a finished game counts. A game that has one can be played again. */
  outcome?(view: V): number;
  /** How far a game has come, in a race. */
  progress?(view: V): number;
}

export interface EveryoneView extends View {
  /** The name of the game that each member plays. */
  readonly game: string;
  /** That game's options. */
  readonly options: OptionValues;
  readonly last: { readonly type: 'started' | 'finished' };
}

export interface EveryoneOwn<V extends View = View> {
  /** The member's own game; null until they `begin`. */
  readonly view: V | null;
  /** The outcomes of the games that they have finished. */
  readonly outcomes: readonly number[];
  /** Once the host has ended the game, the words that they tried and did not get at their first go. */
  readonly revise: readonly Puzzle[];
}

export interface EveryoneTally {
  /** How many members have begun, and how many of those have finished a game. */
  readonly playing: number;
  readonly finished: number;
  /** How many finished games had each outcome. */
  readonly histogram: readonly number[];
  /** Everyone's progress, highest first and with no names; and the names of the leaders. */
  readonly progress: readonly number[];
  readonly leaders: readonly Leader[];
}

interface Play<V extends View> {
  readonly state: State<V>;
  readonly outcomes: readonly number[];
}

interface Secret<V extends View> {
  readonly setup: Setup;
  readonly edition: number;
  readonly plays: ReadonlyMap<number, Play<V>>;
}

const ALONE = { members: new Map() };

function tally<V extends View>({ plays }: Secret<V>, members: Members, measures: Measures<V>): EveryoneTally {
  const counted = [...plays].filter(([id]) => !members.get(id)?.removed);
  const outcomes = counted.flatMap(([, play]) => play.outcomes);
  const histogram = new Array<number>(outcomes.reduce((most, outcome) => Math.max(most, outcome + 1), 0)).fill(0);
  for (const outcome of outcomes) histogram[outcome] = (histogram[outcome] as number) + 1;
  const progress = new Map(
    measures.progress && counted.map(([id, { state }]) => [id, measures.progress?.(state.view) ?? 0]),
  );
  return {
    playing: counted.length,
    finished: counted.filter(([, play]) => play.outcomes.length > 0 || play.state.view.over).length,
    histogram,
    progress: [...progress.values()].sort((a, b) => b - a),
    leaders: leadersOf(progress, members),
  };
}

/** A member's moves are the game's own, and `begin`, which starts their first game or another. */
function privatePlay<V extends View>(
  game: Game<Setup, V>,
  measures: Measures<V>,
): PrivatePlay<EveryoneView, Secret<V>, Move, EveryoneOwn<V>> {
  return {
    moves: { ...game.moves, begin: moveReader('begin', {}) },
    refusal({ over }, { view }, move) {
      if (over) return GAME_OVER;
      if (move.type !== 'begin') return view ? game.refusal(view, move) : message('everyone.notBegun');
      return !view || (view.over && measures.outcome) ? null : message('everyone.begun');
    },
    play({ secret }, { id }, move, chance) {
      const { state: before, outcomes = [] } = secret.plays.get(id) ?? {};
      const state =
        before && move.type !== 'begin'
          ? game.play(before, move, chance, ALONE)
          : game.start(secret.setup, chance, secret.edition);
      const outcome = state.view.over ? measures.outcome?.(state.view) : undefined;
      const play = { state, outcomes: outcome === undefined ? outcomes : [...outcomes, outcome] };
      return { ...secret, plays: new Map(secret.plays).set(id, play) };
    },
    own({ secret, view }, { id }) {
      const play = secret.plays.get(id);
      return {
        view: play?.state.view ?? null,
        outcomes: play?.outcomes ?? [],
        revise: view.over && play ? revise(game, play.state) : [],
      };
    },
    tally: ({ secret }, members) => tally(secret, members, measures),
  };
}

function revise<V extends View>(game: Game<Setup, V>, state: State<V>) {
  const tried = game.sheets?.(state).filter(({ attempts }) => attempts.length > 0) ?? [];
  return toRevise(tried, tried[0]?.attempts[0]?.member ?? 0);
}

export function everyone<V extends View>(
  game: Game<Setup, V>,
  measures: Measures<V>,
): Game<Setup, EveryoneView, Move, Secret<V>> {
  const title = message('everyone.title', { game: game.title });
  const sheets = ({ secret }: State<EveryoneView, Secret<V>>) =>
    mergeSheets([...secret.plays].map(([member, { state }]) => ({ member, sheets: game.sheets?.(state) ?? [] })));
  return {
    name: `everyone-${game.name}`,
    variantOf: game.variantOf ?? game.name,
    only: 'room',
    title,
    tagline: message('everyone.tagline'),
    rules: (options) => [message('everyone.rules'), ...game.rules(options)],
    mostSeats: 1,
    puzzles: game.puzzles,
    options: game.options,
    hintsInContest: false,
    setup: game.setup,
    moves: {},
    hostMoves: { finish: moveReader('finish', {}) },
    private: privatePlay(game, measures),
    start: (setup, _chance, edition) => ({
      secret: { setup: { ...setup, seats: setup.seats.slice(0, 1) }, edition, plays: new Map() },
      view: { turn: null, over: false, game: game.name, options: optionsOf(game, setup), last: { type: 'started' } },
    }),
    refusal: ({ over }) => (over ? GAME_OVER : null),
    play: ({ secret, view }) => ({ secret, view: { ...view, over: true, last: { type: 'finished' } } }),
    narrate: ({ over }) => ({ lines: [message(over ? 'wheel.finished' : 'everyone.started')] }),
    answer: () => '',
    midTurn: () => false,
    showTime: () => 0,
    readRig: noRig(title),
    coachRefusal: () => message('tossup.noCoach'),
    dealt: (state) => sheets(state).flatMap(({ word, attempts }) => (attempts.length > 0 ? word.text : [])),
    sheets,
  };
}
