// What each ending of a round is worth to the player whose turn it is.

import { sum } from '../../../core/sum.ts';
import type { WheelView } from '../types.ts';
import type { Economy } from './economy.ts';

export interface Stakes {
  /** How many others are still in the round. */
  readonly rivals: number;
  /** The worth of solving with this much round money, once so many more tiles have turned. */
  won(money: number, turned: number): number;
  /** The worth of not solving, when there are still `pot` dollars to be spun for. */
  lost(pot: number, turned: number): number;
}

/** The lead, in dollars, that multiplies the odds of winning by e when one round is to come. */
const ROUND_SWING = 75;

/** The share of the money still on the board that a rival who solves has usually added. */
const RIVAL_SHARE = 0.5;

/** Money keeps this much worth of its own, so that a player whose game is settled still plays properly. */
const PRIDE = 0.002;

/**
 * Estimates the chance of winning the game once a seat has banked, give or take `spread` dollars.
 * Pre: it is someone's turn. Post: their chance; after the last round, with no spread, 1 for a clear lead.
 */
function winChance(view: WheelView, unit: number, banker: number | null, banked: number, spread: number): number {
  const scale = Math.hypot(ROUND_SWING * Math.sqrt(view.rounds - view.round), spread, 0.05);
  const totals = view.players.map(({ total }, seat) => total / unit + (seat === banker ? banked : 0));
  const own = totals[view.turn as number] as number;
  return 1 / sum(totals.map((total) => Math.exp((total - own) / scale)));
}

/**
 * Works out what is at stake.
 * Pre: a round is in play. Post: worth is the chance of winning the game; alone, it is dollars.
 */
export function stakesOf(view: WheelView, { unit, banked }: Economy): Stakes {
  if (view.players.length === 1)
    return { rivals: 0, won: (money, turned) => banked(money, turned) + 10, lost: () => 0 };
  const rivals = view.players.flatMap(({ money, out }, seat) => (out || seat === view.turn ? [] : [{ money, seat }]));
  const chance = (banker: number | null, amount: number, spread = 0) => winChance(view, unit, banker, amount, spread);
  const beaten = (pot: number, turned: number) =>
    sum(rivals.map(({ money, seat }) => chance(seat, banked(money / unit + pot * RIVAL_SHARE, turned), pot / 6)));
  const banking = (amount: number) =>
    (1 - PRIDE) * chance(view.turn, amount) + (PRIDE * (amount + 10)) / (amount + 500);
  return {
    rivals: rivals.length,
    won: (money, turned) => banking(banked(money, turned)),
    lost: (pot, turned) => (1 - PRIDE) * (rivals.length > 0 ? beaten(pot, turned) / rivals.length : chance(null, 0)),
  };
}
