// What a rule set pays and costs, on the scale of the classic dollars, for which the coach's constants were tuned.
import { sum } from '../../../core/sum.ts';
import { hiddenTiles } from '../../../words/board.ts';
import { type WheelOdds, wheelOdds } from '../odds.ts';
import type { WheelView } from '../types.ts';
import { amountsOf, wedgesOf } from '../wedges.ts';

export interface Economy {
  /** How many of the game's own units make one on this scale. */
  readonly unit: number;
  readonly odds: WheelOdds;
  readonly meanWedge: number;
  /** Three equally likely spins that stand for all those that pay. */
  readonly typicalWedges: readonly number[];
  /** Infinite where vowels are not sold. */
  readonly vowelPrice: number;
  /** What solving banks with this much money, once so many more tiles have turned. */
  banked(money: number, turned: number): number;
}

const CLASSIC_MEAN_WEDGE = 10.5;

/**
 * Measures how far amounts lie from their mean.
 * Pre: there is at least one. Post: three spins this far apart vary as much as they do, but none is below nothing.
 */
function spreadOf(amounts: readonly number[], mean: number): number {
  const variance = sum(amounts.map((amount) => (amount - mean) ** 2)) / amounts.length;
  return Math.min(mean, Math.round(Math.sqrt(1.5 * variance)));
}

/**
 * Reads the rules of a round.
 * Pre: it is in play. Post: under the classic rules every amount is as it stands.
 */
export function economyOf(view: WheelView): Economy {
  const { vowelPrice: price, leastWin, tileBonus } = view.rules;
  const odds = wheelOdds(view);
  const unit = Math.max(odds.averageWedge, tileBonus) / CLASSIC_MEAN_WEDGE;
  const meanWedge = odds.averageWedge / unit;
  const amounts = amountsOf(wedgesOf(view)).map((amount) => amount / unit);
  const typicalWedges = [-1, 0, 1].map((side) => meanWedge + side * spreadOf(amounts, meanWedge));
  const hidden = hiddenTiles(view.board);
  const banked = (money: number, turned: number) =>
    Math.max(leastWin / unit, money + (tileBonus / unit) * Math.max(0, hidden - turned));
  return { unit, odds, meanWedge, typicalWedges, vowelPrice: (price ?? Number.POSITIVE_INFINITY) / unit, banked };
}
