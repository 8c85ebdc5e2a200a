// What each ending of a round is worth to the player whose turn it is.
import type { WheelView } from '../types.ts';

export interface Stakes {
  /** How many others are still in the round. */
  readonly rivals: number;
  /** The worth of solving with this much round money. */
  won(money: number): number;
  /** The worth of not solving, when there are still `pot` dollars to be spun for. */
  lost(pot: number): number;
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
function winChance(view: WheelView, banker: number | null, banked: number, spread: number): number {
  const scale = Math.hypot(ROUND_SWING * Math.sqrt(view.rounds - view.round), spread, 0.05);
  const totals = view.players.map(({ total }, seat) => total + (seat === banker ? banked : 0));
  const own = totals[view.turn as number] as number;
  return 1 / totals.reduce((sum, total) => sum + Math.exp((total - own) / scale), 0);
}

/**
 * Works out what is at stake.
 * Pre: a round is in play. Post: worth is the chance of winning the game; alone, it is dollars.
 */
export function stakesOf(view: WheelView): Stakes {
  if (view.players.length === 1) return { rivals: 0, won: (money) => money + 10, lost: () => 0 };
  const rivals = view.players.flatMap(({ money, out }, seat) => (out || seat === view.turn ? [] : [{ money, seat }]));
  const beaten = (pot: number) =>
    rivals.map(({ money, seat }) => winChance(view, seat, money + pot * RIVAL_SHARE, pot / 6) / rivals.length);
  return {
    rivals: rivals.length,
    won: (money) => (1 - PRIDE) * winChance(view, view.turn, money, 0) + (PRIDE * (money + 10)) / (money + 500),
    lost: (pot) => (1 - PRIDE) * (rivals.length > 0 ? sum(beaten(pot)) : winChance(view, null, 0, 0)),
  };
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
