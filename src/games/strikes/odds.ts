// The exact odds of Three Strikes, for four ways to play.
import { NOTHING_KNOWN } from './odds-knowledge.ts';
import { goalChances, newSearch, winChance } from './odds-search.ts';
import { DIGITS } from './price.ts';
import { STRIKES, strikeChips } from './rules.ts';

/** The chance of winning the car. */
export interface StrikesOdds {
  /** Always taking the position that wins most often. */
  readonly best: number;
  /** Taking any position that is still possible, evenly. */
  readonly consistent: number;
  /** Taking any unlit position, evenly. */
  readonly memoryless: number;
  /** Never placing a digit wrongly. */
  readonly knowsPrice: number;
}

/**
 * Finds the chance of winning for a player who learns nothing from a miss.
 * Pre: `right` gives the chance of placing a digit rightly. Post: a miss changes nothing, so it drops out of the sum.
 */
function withoutLearning(oneStrike: boolean, right: (unlit: number) => number, unlit = DIGITS, strikes = 0): number {
  if (unlit === 0 || strikes === STRIKES) return Number(unlit === 0);
  const [lights, chips] = [unlit * right(unlit), strikeChips({ oneStrike, strikes })];
  const lit = withoutLearning(oneStrike, right, unlit - 1, strikes);
  const struck = withoutLearning(oneStrike, right, unlit, strikes + 1);
  return (lights * lit + chips * struck) / (lights + chips);
}

/**
 * Solves the game.
 * Pre: none. Post: each figure is exact, but for rounding.
 */
export function strikesOdds({ oneStrike = false }: { readonly oneStrike?: boolean } = {}): StrikesOdds {
  const search = newSearch(oneStrike);
  return {
    best: winChance(search, NOTHING_KNOWN, 0, 'best'),
    consistent: winChance(search, NOTHING_KNOWN, 0, 'consistent'),
    memoryless: withoutLearning(oneStrike, (unlit) => 1 / unlit),
    knowsPrice: withoutLearning(oneStrike, () => 1),
  };
}

/**
 * Finds how far a player gets who takes any position that is still possible, evenly.
 * Pre: none. Post: the chance of ending with each count of digits lit, from none to all; exact, but for rounding.
 */
export function digitsLitOdds(oneStrike: boolean): number[] {
  const counts = Array.from({ length: DIGITS + 1 }, (_, lit) => lit);
  const atLeast = goalChances(newSearch(oneStrike, counts), NOTHING_KNOWN);
  return atLeast.map((chance, lit) => chance - (atLeast[lit + 1] ?? 0));
}
