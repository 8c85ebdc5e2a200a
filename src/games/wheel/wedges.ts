// The wedges of a wheel: what each is worth in a round, and how they lie round it wherever it is drawn.
import { type Die, range } from '../../core/chance.ts';
import { RULE_SETS, type RuleSet, type Wedge } from './rule-sets.ts';
import type { WheelView } from './types.ts';

export const spinDie = ({ wedges }: RuleSet): Die<number> => range('spin', 0, wedges.length - 1);

export const isHazard = (wedge: Wedge | null) => wedge === 'bankrupt' || wedge === 'loseTurn';

export const amountsOf = (wedges: readonly Wedge[]) => wedges.filter((wedge) => typeof wedge === 'number');

/**
 * Recognises the classic wheel, whose wedges are known by their numbers.
 * Pre: none. Post: true if every wedge is the classic wheel's, in the same place.
 */
export function isNumbered({ wedges }: RuleSet): boolean {
  const numbered = RULE_SETS.classic.wedges;
  return wedges.length === numbered.length && wedges.every((wedge, place) => wedge === numbered[place]);
}

/**
 * Lays the wedges round the rim.
 * Pre: none. Post: their places, clockwise from the top. A stride of 9 mixes the classic ones, and parts their hazards.
 */
export function rimOrder(rules: RuleSet): number[] {
  const numbered = isNumbered(rules);
  return rules.wedges.map((_, i, { length }) => (numbered ? (20 + i * 9) % length : i));
}

/**
 * Lists the wedges of a round.
 * Pre: none. Post: those of the rules, in their places, with the top one grown.
 */
export function wedgesOf({ rules: { wedges, growth }, round }: Pick<WheelView, 'rules' | 'round'>): readonly Wedge[] {
  if (growth === 0) return wedges;
  const top = Math.max(...amountsOf(wedges));
  return wedges.map((wedge, place) => (place === wedges.indexOf(top) ? top + growth * (round - 1) : wedge));
}

/**
 * Finds the wedge under the pointer.
 * Pre: none. Post: null before the first spin.
 */
export function landedOn(view: WheelView): Wedge | null {
  return view.wedge === null ? null : (wedgesOf(view)[view.wedge] as Wedge);
}
