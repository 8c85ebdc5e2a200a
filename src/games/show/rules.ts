// The running order of the show: an opener for the first spin, the Wheel, Hi-Lo for a tie, and a finale.

import { type Chance, range } from '../../core/chance.ts';
import { type Company, GAME_OVER, type Game, type State, type View } from '../../core/game.ts';
import { everySeat } from '../../core/seats.ts';
import { type Message, message, type Unit } from '../../messages/message.ts';
import { type Puzzle, puzzleRefusal } from '../../words/puzzle.ts';
import { hilo } from '../hilo/index.ts';
import { type HiLoMove, type HiLoView, start as startHiLo } from '../hilo/rules.ts';
import { type StrikesSetup, strikes } from '../strikes/index.ts';
import { type StrikesMove, type StrikesView, start as startStrikes } from '../strikes/rules.ts';
import { languageOf } from '../wheel/board.ts';
import { beginBonus } from '../wheel/bonus.ts';
import { wheel } from '../wheel/index.ts';
import { leaders, start as startWheel } from '../wheel/rounds.ts';
import type { WheelMove, WheelSecret, WheelSetup, WheelState, WheelView } from '../wheel/types.ts';
import { type Programme, programmeOf, wheelRulesOf } from './options.ts';

export type ShowSetup = Omit<WheelSetup, 'typed'> & StrikesSetup & Partial<Programme>;
export type ShowMove = HiLoMove | WheelMove | StrikesMove;

/** The part of the show that is on stage, with that game's own view. A toss-up opens the Wheel's own act. */
export type Act =
  | { readonly name: 'opener' | 'tiebreak'; readonly view: HiLoView }
  | { readonly name: 'wheel' | 'bonus'; readonly view: WheelView }
  | { readonly name: 'finale'; readonly view: StrikesView };

export interface ShowView extends View {
  readonly edition: number;
  readonly language: string;
  readonly programme: Programme;
  /** What the scores count. */
  readonly unit: Unit;
  readonly act: Act;
  /** The Wheel as it ended, once the show has moved on from it. */
  readonly wheel: WheelView | null;
  /** The seats that lost the tie-break. */
  readonly beaten: readonly number[];
  /** The act's last event, or `left` when the host ended the show early, or `closed` when it ended with no finale. */
  readonly last: Act['view']['last'] | { readonly type: 'left' | 'closed' };
}

export interface ShowSecret {
  readonly setup: ShowSetup;
  /** The secret of the act on stage. */
  readonly act: unknown;
  /** The Wheel's, once the show has moved on from it. */
  readonly wheel: WheelSecret | null;
}

export type ShowState = State<ShowView, ShowSecret>;

const GAMES: Record<Act['name'], Game> = { opener: hilo, wheel, tiebreak: hilo, finale: strikes, bonus: wheel };

const isFinale = (name: Act['name']) => name === 'finale' || name === 'bonus';

/** Whether an act is played by the Wheel's rules. */
export const isWheel = (act: Act): act is Extract<Act, { view: WheelView }> =>
  act.name === 'wheel' || act.name === 'bonus';

/** The game that an act is played by. */
export const gameOf = (act: Act): Game => GAMES[act.name];

/** The act on stage as a state of its own game. */
export const stateOf = ({ secret, view }: ShowState): State => ({ secret: secret.act, view: view.act.view });

/** The Wheel as it stands or as it ended; null before it starts. */
export const wheelOf = (view: ShowView) => (isWheel(view.act) ? view.act.view : view.wheel);

/** The Wheel's own state, as it stands or as it ended; null before it starts. */
export function wheelStateOf(state: ShowState): WheelState | null {
  const { secret, view } = state;
  if (isWheel(view.act)) return stateOf(state) as WheelState;
  return secret.wheel && view.wheel && { secret: secret.wheel, view: view.wheel };
}

/** What a show carries from one act to the next. */
interface Carried {
  readonly secret: Omit<ShowSecret, 'act'>;
  readonly view: Pick<ShowView, 'edition' | 'language' | 'programme' | 'unit' | 'wheel' | 'beaten'>;
}

/**
 * Puts an act's state on stage.
 * Pre: `state` is of that act's game. Post: the show is over when the finale is, and a tie-break stays settled.
 */
function withAct({ secret, view }: Carried, name: Act['name'], state: State): ShowState {
  const act = { name, view: state.view } as Act;
  const { turn, last, over } = act.view;
  const settled = act.name === 'tiebreak' && act.view.winner !== null;
  const beaten = settled ? act.view.order.filter((seat) => seat !== act.view.winner) : view.beaten;
  return {
    secret: { ...secret, act: state.secret },
    view: { ...view, turn, over: over && isFinale(name), act, beaten, last },
  };
}

/**
 * Starts a race for one number. Who hits it depends much on who starts, so chance picks the first to guess.
 * Pre: there is at least one seat. Post: the seats guess in their order, going round.
 */
function startRace(seats: readonly number[], chance: Chance, edition: number): State {
  const { secret, view } = startHiLo(seats, chance);
  const first = edition === 1 || seats.length === 1 ? 0 : chance.roll(range('starter', 0, seats.length - 1));
  const raced: HiLoView = { ...view, turn: seats[first] as number };
  return { secret, view: raced };
}

/**
 * Opens the show.
 * Pre: the setup is valid. Post: everyone guesses one Hi-Lo number in turn, or the Wheel opens with its toss-up.
 */
export function start(setup: ShowSetup, chance: Chance, edition: number): ShowState {
  const [programme, { unit }] = [programmeOf(setup), wheelRulesOf(setup)];
  const view = { edition, language: setup.language ?? 'en', programme, unit, wheel: null, beaten: [] };
  const carried = { secret: { setup, wheel: null }, view };
  if (programme.opener === 'tossup') return withWheel(carried, 0);
  return withAct(carried, 'opener', startRace(everySeat(setup.seats), chance, edition));
}

/**
 * Brings on the Wheel.
 * Pre: it has not been played. Post: `first` is to play, unless a toss-up decides that.
 */
function withWheel(carried: Carried, first: number): ShowState {
  const { setup } = carried.secret;
  return withAct(carried, 'wheel', startWheel({ ...setup, rules: wheelRulesOf(setup) }, first, carried.view.edition));
}

/**
 * Finds who may play the finale.
 * Pre: the Wheel is over. Post: the best-placed people, or the best-placed bots if no person is playing. With no
 * finale, only people who are level at the top have anything to settle.
 */
function finalists({ seats, finale }: ShowSetup, wheelView: WheelView): number[] {
  const people = everySeat(seats).filter((seat) => !seats[seat]?.bot);
  if (finale === 'none') return leaders(wheelView).filter((seat) => people.length === 0 || people.includes(seat));
  return leaders(wheelView, people.length > 0 ? people : undefined);
}

/**
 * Brings on the next act.
 * Pre: the act on stage is over and is not the finale. Post: its winner starts the next; a tie goes to Hi-Lo.
 */
function nextAct(state: ShowState, chance: Chance, puzzle?: Puzzle): ShowState {
  const { setup } = state.secret;
  const { act, edition, programme } = state.view;
  if (act.name === 'opener') return withWheel(state, act.view.winner as number);
  const ended = wheelStateOf(state) as WheelState;
  const carried = { secret: { setup, wheel: ended.secret }, view: { ...state.view, wheel: ended.view } };
  const seats = act.name === 'tiebreak' ? [act.view.winner as number] : finalists(setup, ended.view);
  if (seats.length > 1) return withAct(carried, 'tiebreak', startRace(seats, chance, edition));
  if (programme.finale === 'none') return { ...state, view: { ...state.view, over: true, last: { type: 'closed' } } };
  if (programme.finale === 'bonus') return withAct(carried, 'bonus', beginBonus(ended, seats[0] as number, puzzle));
  return withAct(carried, 'finale', startStrikes(seats[0] as number, !!setup.oneStrike, chance));
}

/**
 * Ends the show early.
 * Pre: Three Strikes has not begun. Post: the act on stage has ended, so its answer shows, and the totals stand.
 */
function leave(state: ShowState, chance: Chance, company: Company): ShowState {
  const { act } = state.view;
  const { secret, view } = act.view.over
    ? state
    : inAct(state, { type: isWheel(act) ? 'finish' : 'quit' }, chance, company);
  return { secret, view: { ...view, over: true, last: { type: 'left' } } };
}

/**
 * Makes a move in the act on stage.
 * Pre: its game does not refuse it. Post: the act has moved on.
 */
function inAct(state: ShowState, move: ShowMove, chance: Chance, company: Company): ShowState {
  const { act } = state.view;
  return withAct(state, act.name, gameOf(act).play(stateOf(state), move, chance, company));
}

/**
 * Says why the next act cannot begin.
 * Pre: the act on stage is over. Post: null, unless it is brought a puzzle that the bonus round could not play.
 */
function nextRefusal(view: ShowView, puzzle?: Puzzle): Message | null {
  const ended = wheelOf(view);
  return puzzle && ended ? puzzleRefusal(puzzle.text, languageOf(ended)) : null;
}

/**
 * Says why a move cannot be made.
 * Pre: none. Post: null if it can; within an act, that game's rules decide.
 */
export function refusal(view: ShowView, move: ShowMove): Message | null {
  const game = gameOf(view.act);
  if (view.over) return GAME_OVER;
  if (move.type === 'quit') return null;
  const known = move.type in game.moves || move.type in game.hostMoves;
  const inGame = known ? game.refusal(view.act.view, move) : message('move.unknown', { game: game.title });
  // An act that is over may still let the host put a score or a verdict right.
  if (view.act.view.over && inGame)
    return move.type === 'next' ? nextRefusal(view, move.puzzle) : message('show.actOver');
  return inGame;
}

/**
 * Makes a move.
 * Pre: it is not refused. Post: the new state; the old one is unchanged.
 */
export function play(state: ShowState, move: ShowMove, chance: Chance, company: Company): ShowState {
  const { act } = state.view;
  if (move.type === 'quit' && act.name !== 'finale') return leave(state, chance, company);
  return act.view.over && move.type === 'next'
    ? nextAct(state, chance, move.puzzle)
    : inAct(state, move, chance, company);
}
