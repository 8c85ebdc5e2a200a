// The rules of Hi-Lo: find a number from 1 to 100, told only whether each guess is too high or too low.

import { type Chance, range } from '../../core/chance.ts';
import { GAME_OVER, type State, type View } from '../../core/game.ts';
import type { Skip } from '../../core/moves.ts';
import { type Message, message } from '../../messages/message.ts';

export const LOWEST = 1;
export const HIGHEST = 100;
export const NUMBERS = range('number', LOWEST, HIGHEST);
/** Halving the range always finds the number within this many guesses. */
export const PAR = Math.ceil(Math.log2(NUMBERS.sides + 1));
/** What a player types to quit. */
export const QUIT = -1;
/** Guesses further out than this are all the same to the game. */
export const FARTHEST = 999_999_999;
/** How many guesses the view keeps, so that a move costs no more late in a game than early. */
const KEPT = 24;

export interface Guess {
  readonly type: 'low' | 'high' | 'outside' | 'correct';
  readonly seat: number;
  readonly number: number;
}

export type HiLoEvent =
  | Guess
  | { readonly type: 'started' }
  | { readonly type: 'quit'; readonly seat: number }
  | { readonly type: 'skipped'; readonly seat: number; readonly late: boolean };

export interface HiLoView extends View {
  /** The seats that guess, in turn. */
  readonly order: readonly number[];
  /** The number is from `low` to `high`. */
  readonly low: number;
  readonly high: number;
  /** How many guesses have been made, by everyone together. */
  readonly count: number;
  /** The latest guesses, oldest first. */
  readonly guesses: readonly Guess[];
  readonly winner: number | null;
  /** The number, once the game is over. */
  readonly number: number | null;
  readonly last: HiLoEvent;
}

export type HiLoMove = { readonly type: 'guess'; readonly number: number } | { readonly type: 'quit' } | Skip;
export type HiLoState = State<HiLoView, number>;

/**
 * Draws the number.
 * Pre: `order` holds at least one seat. Post: the first of them is to guess.
 */
export function start(order: readonly number[], chance: Chance): HiLoState {
  const turn = order[0] as number;
  const last = { type: 'started' } as const;
  return {
    secret: chance.roll(NUMBERS),
    view: {
      turn,
      over: false,
      order,
      low: LOWEST,
      high: HIGHEST,
      count: 0,
      guesses: [],
      winner: null,
      number: null,
      last,
    },
  };
}

/**
 * Reads what a player typed.
 * Pre: none. Post: a guess for a whole number, quitting for -1, and null for anything else.
 */
export function readGuess(text: string): HiLoMove | null {
  if (!/^[+-]?\d+$/.test(text.trim())) return null;
  const number = Math.max(-FARTHEST, Math.min(FARTHEST, Number(text))) || 0;
  return number === QUIT ? { type: 'quit' } : { type: 'guess', number };
}

/**
 * Says why a move cannot be made.
 * Pre: none. Post: null if it can.
 */
export function refusal(view: HiLoView, move: HiLoMove): Message | null {
  if (view.over) return GAME_OVER;
  return move.type === 'skip' && view.order.length === 1 ? message('hilo.alone') : null;
}

/**
 * Makes a move.
 * Pre: it is not refused. Post: the new state; the old one is unchanged.
 */
export function play({ secret, view }: HiLoState, move: HiLoMove): HiLoState {
  const seat = view.turn as number;
  if (move.type === 'guess') return { secret, view: guess(view, seat, move.number, secret) };
  if (move.type === 'quit') return { secret, view: quit(view, seat, secret) };
  return { secret, view: { ...view, turn: after(view, seat), last: { type: 'skipped', seat, late: !!move.late } } };
}

/**
 * Compares a guess with the number.
 * Pre: none. Post: a guess outside 1 to 100 is neither high nor low.
 */
function compare(number: number, secret: number): Guess['type'] {
  if (number < LOWEST || number > HIGHEST) return 'outside';
  if (number === secret) return 'correct';
  return number < secret ? 'low' : 'high';
}

/**
 * Takes a guess, which counts even when it is out of range.
 * Pre: it is `seat`'s turn. Post: the range has closed in and the next seat guesses, or `seat` has won.
 */
function guess(view: HiLoView, seat: number, number: number, secret: number): HiLoView {
  const last = { type: compare(number, secret), seat, number };
  const over = last.type === 'correct';
  const low = over ? number : last.type === 'low' ? Math.max(view.low, number + 1) : view.low;
  const high = over ? number : last.type === 'high' ? Math.min(view.high, number - 1) : view.high;
  const guesses = [...view.guesses.slice(1 - KEPT), last];
  const turn = over ? null : after(view, seat);
  const winner = over ? seat : null;
  const count = view.count + 1;
  return { turn, over, order: view.order, low, high, count, guesses, winner, number: over ? secret : null, last };
}

/**
 * Ends the game early. Quitting counts as a guess.
 * Pre: it is `seat`'s turn. Post: the game is over with no winner, and the number is shown.
 */
function quit(view: HiLoView, seat: number, secret: number): HiLoView {
  return { ...view, turn: null, over: true, count: view.count + 1, number: secret, last: { type: 'quit', seat } };
}

/**
 * Finds who guesses next.
 * Pre: `seat` is in the order. Post: the seat after it, going round.
 */
function after({ order }: HiLoView, seat: number): number {
  return order[(order.indexOf(seat) + 1) % order.length] as number;
}
