// The rules of Three Strikes: draw chips from a bag, and place the price's five digits before the third strike.

import type { Chance, Die } from '../../core/chance.ts';
import { GAME_OVER, type State, type View } from '../../core/game.ts';
import { type Message, message } from '../../messages/message.ts';
import { DIGITS, digitAt, PRICES } from './price.ts';

export const STRIKES = 3;
export const STRIKE = 'X';
export type Chip = number | typeof STRIKE;

export interface Placing {
  readonly digit: number;
  readonly position: number;
}

export type StrikesEvent =
  | { readonly type: 'started' | 'strike' | 'quit' }
  | { readonly type: 'digit'; readonly digit: number }
  | ({ readonly type: 'placed' | 'missed' } & Placing);

export interface StrikesView extends View {
  /** The seat that plays. */
  readonly seat: number;
  /** The variant with one strike chip, which goes back in the bag. */
  readonly oneStrike: boolean;
  /** The lit digits, by position: `panel[0]` is the rightmost. */
  readonly panel: readonly (number | null)[];
  readonly placed: number;
  readonly strikes: number;
  /** The digit that was drawn and waits for a position. */
  readonly hand: number | null;
  /** Each different placing that was wrong. */
  readonly misses: readonly Placing[];
  /** The price, once the game is over. */
  readonly price: number | null;
  readonly last: StrikesEvent;
}

export type StrikesMove = { readonly type: 'pick' | 'quit' } | { readonly type: 'place'; readonly position: number };
export type StrikesState = State<StrikesView, number>;

type Progress = Pick<StrikesView, 'seat' | 'oneStrike' | 'panel' | 'placed' | 'strikes' | 'misses'>;

/**
 * Completes a state from how far the game has come and what just happened.
 * Pre: none. Post: the game is over, and the price shown, after five digits, three strikes or quitting.
 */
function settle(secret: number, progress: Progress, last: StrikesEvent): StrikesState {
  const { seat, oneStrike, panel, placed, strikes, misses } = progress;
  const over = placed === DIGITS || strikes === STRIKES || last.type === 'quit';
  const hand = last.type === 'digit' ? last.digit : null;
  const turn = over ? null : seat;
  const price = over ? secret : null;
  return { secret, view: { turn, over, seat, oneStrike, panel, placed, strikes, hand, misses, price, last } };
}

/**
 * Draws the price.
 * Pre: none. Post: the panel is dark, the bag is full, and `seat` is to pick.
 */
export function start(seat: number, oneStrike: boolean, chance: Chance): StrikesState {
  const panel = [null, null, null, null, null];
  return settle(
    chance.roll(PRICES),
    { seat, oneStrike, panel, placed: 0, strikes: 0, misses: [] },
    { type: 'started' },
  );
}

/**
 * Says whether the car was won.
 * Pre: none. Post: true once every digit is lit.
 */
export function won(view: StrikesView): boolean {
  return view.placed === DIGITS;
}

/**
 * Counts the strike chips in the bag.
 * Pre: none. Post: a drawn strike stays out, except in the one-strike variant.
 */
export function strikeChips(view: Pick<StrikesView, 'oneStrike' | 'strikes'>): number {
  return view.oneStrike ? 1 : STRIKES - view.strikes;
}

/**
 * Says whether a digit has been tried in a position and was wrong.
 * Pre: none. Post: true if so.
 */
export function missed(view: StrikesView, digit: number, position: number): boolean {
  for (const miss of view.misses) if (miss.digit === digit && miss.position === position) return true;
  return false;
}

/**
 * Says why a move cannot be made.
 * Pre: a position is 0 to 4. Post: null if it can.
 */
export function refusal(view: StrikesView, move: StrikesMove): Message | null {
  if (view.over) return GAME_OVER;
  if (move.type === 'pick' && view.hand !== null) return message('strikes.placeFirst', { digit: view.hand });
  if (move.type !== 'place') return null;
  if (view.hand === null) return message('strikes.pickFirst');
  return view.panel[move.position] === null ? null : message('strikes.lit', { position: move.position });
}

/**
 * Makes a move.
 * Pre: it is not refused. Post: the new state; the old one is unchanged.
 */
export function play(state: StrikesState, move: StrikesMove, chance: Chance): StrikesState {
  if (move.type === 'place') return place(state, move.position);
  return move.type === 'pick' ? pick(state, chance) : settle(state.secret, state.view, { type: 'quit' });
}

/**
 * Fills the bag.
 * Pre: none. Post: one side for each unlit digit of the price and each strike chip.
 */
function bag({ secret, view }: StrikesState): Die<Chip> {
  const chips: Chip[] = [];
  for (let position = 0; position < DIGITS; position++) {
    if (view.panel[position] === null) chips.push(digitAt(secret, position));
  }
  for (let n = strikeChips(view); n > 0; n--) chips.push(STRIKE);
  return {
    name: 'chip',
    sides: chips.length,
    face: (side) => chips[side] as Chip,
    has: (face) => chips.includes(face as Chip),
  };
}

/**
 * Draws a chip.
 * Pre: no digit is in hand. Post: a digit is in hand, or there is one more strike.
 */
function pick(state: StrikesState, chance: Chance): StrikesState {
  const { secret, view } = state;
  const chip = chance.roll(bag(state));
  if (chip !== STRIKE) return settle(secret, view, { type: 'digit', digit: chip });
  const { seat, oneStrike, panel, placed, misses } = view;
  return settle(secret, { seat, oneStrike, panel, placed, strikes: view.strikes + 1, misses }, { type: 'strike' });
}

/**
 * Tries the digit in hand in a position.
 * Pre: a digit is in hand and the position is unlit. Post: it is lit and out of the bag, or back in the bag.
 */
function place({ secret, view }: StrikesState, position: number): StrikesState {
  const { seat, oneStrike, strikes } = view;
  const digit = view.hand as number;
  const right = digitAt(secret, position) === digit;
  const panel = right ? view.panel.map((lit, place) => (place === position ? digit : lit)) : view.panel;
  const misses = right || missed(view, digit, position) ? view.misses : [...view.misses, { digit, position }];
  const progress = { seat, oneStrike, panel, placed: view.placed + Number(right), strikes, misses };
  return settle(secret, progress, { type: right ? 'placed' : 'missed', digit, position });
}
