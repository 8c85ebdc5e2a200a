// The running order of the show: Hi-Lo for the first spin, the Wheel, Hi-Lo again for a tie, Three Strikes for the car.
import type { Chance } from '../../core/chance.ts';
import { GAME_OVER, type Game, type State, type View } from '../../core/game.ts';
import { everySeat } from '../../core/seats.ts';
import { hilo } from '../hilo/index.ts';
import { type HiLoMove, type HiLoView, start as startHiLo } from '../hilo/rules.ts';
import { type StrikesSetup, strikes } from '../strikes/index.ts';
import { type StrikesMove, type StrikesView, start as startStrikes } from '../strikes/rules.ts';
import { wheel } from '../wheel/index.ts';
import { leaders, start as startWheel } from '../wheel/rounds.ts';
import type { WheelMove, WheelSetup, WheelState, WheelView } from '../wheel/types.ts';

export type ShowSetup = Omit<WheelSetup, 'typed'> & StrikesSetup;
export type ShowMove = HiLoMove | WheelMove | StrikesMove;

/** The part of the show that is on stage, with that game's own view. */
export type Act =
  | { readonly name: 'opener' | 'tiebreak'; readonly view: HiLoView }
  | { readonly name: 'wheel'; readonly view: WheelView }
  | { readonly name: 'finale'; readonly view: StrikesView };

export interface ShowView extends View {
  readonly act: Act;
  /** The Wheel as it ended, once the show has moved on from it. */
  readonly wheel: WheelView | null;
  /** The act's last event, or `left` when the host ended the show early. */
  readonly last: Act['view']['last'] | { readonly type: 'left' };
}

export interface ShowSecret {
  readonly setup: ShowSetup;
  /** The secret of the act on stage. */
  readonly act: unknown;
}

export type ShowState = State<ShowView, ShowSecret>;

const GAMES: Record<Act['name'], Game> = { opener: hilo, wheel, tiebreak: hilo, finale: strikes };

/** The game that an act is played by. */
export const gameOf = (act: Act): Game => GAMES[act.name];

/** The act on stage as a state of its own game. */
export const stateOf = ({ secret, view }: ShowState): State => ({ secret: secret.act, view: view.act.view });

/** The Wheel as it stands or as it ended; null before it starts. */
export const wheelOf = (view: ShowView) => (view.act.name === 'wheel' ? view.act.view : view.wheel);

/**
 * Puts an act's state on stage.
 * Pre: `state` is of that act's game. Post: the show is over when the finale is.
 */
function stage(setup: ShowSetup, wheelView: WheelView | null, name: Act['name'], state: State): ShowState {
  const act = { name, view: state.view } as Act;
  const { turn, last, over } = act.view;
  return {
    secret: { setup, act: state.secret },
    view: { turn, over: over && name === 'finale', act, wheel: wheelView, last },
  };
}

/**
 * Opens the show.
 * Pre: the setup is valid. Post: everyone guesses one Hi-Lo number in turn.
 */
export function start(setup: ShowSetup, chance: Chance): ShowState {
  return stage(setup, null, 'opener', startHiLo(everySeat(setup.seats), chance));
}

/**
 * Finds who may play for the car.
 * Pre: the Wheel is over. Post: the best-placed people, or the best-placed bots if no person is playing.
 */
function finalists({ seats }: ShowSetup, wheelView: WheelView): number[] {
  const people = everySeat(seats).filter((seat) => !seats[seat]?.bot);
  return leaders(wheelView, people.length > 0 ? people : undefined);
}

/**
 * Brings on the next act.
 * Pre: the act on stage is over and is not the finale. Post: its winner starts the next; a tie goes to Hi-Lo.
 */
function nextAct({ secret: { setup }, view }: ShowState, chance: Chance): ShowState {
  const { act } = view;
  if (act.name === 'opener') return stage(setup, null, 'wheel', startWheel(setup, act.view.winner as number));
  const ended = wheelOf(view) as WheelView;
  const seats = act.name === 'tiebreak' ? [act.view.winner as number] : finalists(setup, ended);
  if (seats.length > 1) return stage(setup, ended, 'tiebreak', startHiLo(seats, chance));
  return stage(setup, ended, 'finale', startStrikes(seats[0] as number, !!setup.oneStrike, chance));
}

/**
 * Ends the show early.
 * Pre: the finale has not begun. Post: the act on stage has ended, so its answer shows, and the totals stand.
 */
function leave(state: ShowState, chance: Chance): ShowState {
  const { act } = state.view;
  const { secret, view } = act.view.over
    ? state
    : inAct(state, { type: act.name === 'wheel' ? 'finish' : 'quit' }, chance);
  return { secret, view: { ...view, over: true, last: { type: 'left' } } };
}

/**
 * Makes a move in the act on stage.
 * Pre: its game does not refuse it. Post: the act has moved on.
 */
function inAct(state: ShowState, move: ShowMove, chance: Chance): ShowState {
  const { act, wheel: wheelView } = state.view;
  return stage(state.secret.setup, wheelView, act.name, gameOf(act).play(stateOf(state), move, chance));
}

/**
 * Says why a move cannot be made.
 * Pre: none. Post: null if it can; within an act, that game's rules decide.
 */
export function refusal(view: ShowView, move: ShowMove): string | null {
  const game = gameOf(view.act);
  if (view.over) return GAME_OVER;
  if (move.type === 'quit') return null;
  if (view.act.view.over) return move.type === 'next' ? null : 'This part of the show is over.';
  const known = move.type in game.moves || move.type in game.hostMoves;
  return known ? game.refusal(view.act.view, move) : `That is not a move in ${game.title}.`;
}

/**
 * Makes a move.
 * Pre: it is not refused. Post: the new state; the old one is unchanged.
 */
export function play(state: ShowState, move: ShowMove, chance: Chance): ShowState {
  const { act } = state.view;
  if (move.type === 'quit' && act.name !== 'finale') return leave(state, chance);
  return act.view.over ? nextAct(state, chance) : inAct(state, move, chance);
}

/**
 * Lists the puzzles dealt.
 * Pre: none. Post: their texts, oldest first.
 */
export function dealt(state: ShowState): readonly string[] {
  if (state.view.act.name === 'wheel') return wheel.dealt?.(stateOf(state) as WheelState) ?? [];
  return state.view.wheel?.recap.map(({ text }) => text) ?? [];
}
