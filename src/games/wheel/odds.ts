// The exact odds of one spin of the Wheel.
import { sum } from '../../core/sum.ts';
import { type RuleSetInput, ruleSetOf } from './rule-sets.ts';
import { amountsOf, wedgesOf } from './wedges.ts';

export interface WheelOdds {
  readonly bankrupt: number;
  readonly loseATurn: number;
  /** The chance of a wedge that pays. */
  readonly pays: number;
  /** What such a wedge pays for each letter found, on average. */
  readonly averageWedge: number;
  /** The chance of a prize, on a wheel that has any. */
  readonly prize?: number;
}

/**
 * Counts the wedges of a round.
 * Pre: the rules are valid. Post: the chances add up to 1.
 */
export function wheelOdds({ rules, round = 1 }: { rules?: RuleSetInput; round?: number } = {}): WheelOdds {
  const wedges = wedgesOf({ rules: ruleSetOf(rules), round });
  const shareOf = (some: readonly unknown[]) => some.length / wedges.length;
  const amounts = amountsOf(wedges);
  const prize = shareOf(wedges.filter((wedge) => typeof wedge === 'object'));
  return {
    bankrupt: shareOf(wedges.filter((wedge) => wedge === 'bankrupt')),
    loseATurn: shareOf(wedges.filter((wedge) => wedge === 'loseTurn')),
    pays: shareOf(amounts),
    averageWedge: sum(amounts) / amounts.length,
    ...(prize > 0 && { prize }),
  };
}
