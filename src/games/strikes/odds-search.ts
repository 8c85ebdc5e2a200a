// The exact chance of winning Three Strikes, by memoised search over what the player knows.
import {
  census,
  drawNew,
  has,
  type Knowledge,
  keyOf,
  light,
  ruleOut,
  size,
  standardised,
  undrawn,
} from './odds-knowledge.ts';
import { DIGITS, POSITIONS } from './price.ts';
import { STRIKES, strikeChips } from './rules.ts';

/**
 * The chance of winning, summed over the prices that fit what is known, for each number of strikes so far.
 * An answer splits those prices in two, so these sums simply add.
 */
type Wins = readonly number[];

export interface Search {
  readonly oneStrike: boolean;
  /** What a digit in hand is worth, given the worth of each position still possible for it. */
  readonly choose: (worths: readonly number[]) => number;
  readonly memo: Map<number, Wins>;
}

const STRIKE_COUNTS = Array.from({ length: STRIKES }, (_, strikes) => strikes);
const NO_WINS: Wins = STRIKE_COUNTS.map(() => 0);
const ONE_WIN: Wins = STRIKE_COUNTS.map(() => 1);

const total = (numbers: readonly number[]) => numbers.reduce((sum, n) => sum + n, 0);
const CHOICES = {
  best: (worths: readonly number[]) => Math.max(...worths),
  consistent: (worths: readonly number[]) => total(worths) / worths.length,
};

/** A search for a player who takes the best position, or any that is still possible. It remembers what it finds. */
export function search(policy: keyof typeof CHOICES, oneStrike: boolean): Search {
  return { oneStrike, choose: CHOICES[policy], memo: new Map() };
}

function remembered({ memo }: Search, known: Knowledge, find: () => Wins): Wins {
  const key = keyOf(known);
  if (!memo.has(key)) memo.set(key, find());
  return memo.get(key) as Wins;
}

/**
 * Values a situation with no digit in hand.
 * Pre: none. Post: situations that are alike are searched once.
 */
function wins(search: Search, known: Knowledge): Wins {
  if (known.open === 0) return ONE_WIN;
  return remembered(search, known, () => {
    const counted = census(known);
    if (counted.prices === 0) return NO_WINS;
    const standard = standardised(counted.known);
    return remembered(search, standard, () => drawing(search, standard));
  });
}

/**
 * Values the next draw from the bag.
 * Pre: a price fits `known`. Post: each chip is equally likely, and a strike leaves what is known as it was.
 */
function drawing(search: Search, known: Knowledge): Wins {
  const draws = [...known.digits.map((_, index) => holding(search, known, index)), ...drawingNew(search, known)];
  const worth = (strikes: number): number => {
    if (strikes === STRIKES) return 0;
    const chips = strikeChips({ oneStrike: search.oneStrike, strikes });
    return (
      (total(draws.map((draw) => draw[strikes] as number)) + chips * worth(strikes + 1)) / (chips + size(known.open))
    );
  };
  return STRIKE_COUNTS.map(worth);
}

/**
 * Values the draws of a digit never seen before.
 * Pre: none. Post: one entry for the zero, if it may still come, and one for all the other digits together.
 */
function drawingNew(search: Search, known: Knowledge): Wins[] {
  if (undrawn(known) === 0) return [];
  const others = 10 - DIGITS + undrawn(known) - Number(!known.zero);
  const other = holding(search, census(drawNew(known, false)).known, 0).map((worth) => worth * others);
  return known.zero ? [other] : [other, holding(search, census(drawNew(known, true)).known, 0)];
}

/**
 * Values a digit in hand.
 * Pre: its positions are those still possible. Post: the search's policy chooses among them.
 */
function holding(search: Search, known: Knowledge, index: number): Wins {
  const positions = POSITIONS.filter((position) => has(known.digits[index] as number, position));
  if (positions.length === 0) return NO_WINS;
  const tries = positions.map((position) => trying(search, known, index, position));
  return STRIKE_COUNTS.map((strikes) => search.choose(tries.map((worth) => worth[strikes] as number)));
}

/**
 * Values a digit tried in a position.
 * Pre: the position is unlit. Post: the prices for which it lights, and those for which it goes back.
 */
function trying(search: Search, known: Knowledge, index: number, position: number): Wins {
  const right = has(known.digits[index] as number, position) ? wins(search, light(known, index, position)) : NO_WINS;
  const wrong = wins(search, ruleOut(known, index, position));
  return right.map((worth, strikes) => worth + (wrong[strikes] as number));
}

/**
 * Finds the chance of winning before a draw, or with the first of the digits about to be tried in `position`.
 * Pre: a price fits `known`, and `position` is unlit. Post: exact, but for rounding.
 */
export function winChance(search: Search, known: Knowledge, strikes: number, position?: number): number {
  const worth = position === undefined ? wins(search, known) : trying(search, known, 0, position);
  return (worth[strikes] ?? 0) / census(known).prices;
}
