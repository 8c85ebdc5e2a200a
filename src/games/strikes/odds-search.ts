// The exact chance of winning Three Strikes, by memoised search over what the player knows.
import { census, drawNew, has, type Knowledge, keyOf, light, ruleOut, size, undrawn } from './odds-knowledge.ts';
import { DIGITS } from './price.ts';
import { STRIKES, strikeChips } from './rules.ts';

/** Two players are followed at once: one takes the best position, and one any that is still possible. */
const POLICIES = { best: 0, consistent: STRIKES } as const;

/**
 * The chance of winning, summed over the prices that fit what is known, at `POLICIES[policy] + strikes`.
 * An answer splits those prices in two, so these sums simply add.
 */
type Wins = readonly number[];

const LANES = 2 * STRIKES;
const NO_WINS: Wins = Array(LANES).fill(0);
const ONE_WIN: Wins = Array(LANES).fill(1);

export interface Search {
  readonly oneStrike: boolean;
  /** How many lit digits count as a win. */
  readonly goal: number;
  readonly memo: Map<number, Wins>;
}

/** A search of one variant of the game. It remembers what it finds. */
export const newSearch = (oneStrike: boolean, goal = DIGITS): Search => ({ oneStrike, goal, memo: new Map() });

/**
 * Values a situation with no digit in hand.
 * Pre: none. Post: situations that are alike are searched once.
 */
function wins(search: Search, situation: Knowledge): Wins {
  if (situation.open === 0) return ONE_WIN;
  const { prices, known } = census(situation);
  if (prices === 0) return NO_WINS;
  if (DIGITS - size(situation.open) >= search.goal) return Array(LANES).fill(prices);
  const key = keyOf(known);
  const found = search.memo.get(key) ?? drawing(search, known);
  search.memo.set(key, found);
  return found;
}

/**
 * Values the next draw from the bag.
 * Pre: a price fits `known`. Post: each chip is equally likely, and a strike leaves what is known as it was.
 */
function drawing(search: Search, known: Knowledge): Wins {
  const worth = drawingDigit(search, known);
  for (let lane = LANES - 1; lane >= 0; lane--) {
    const strikes = lane % STRIKES;
    const chips = strikeChips({ oneStrike: search.oneStrike, strikes });
    const struck = strikes === STRIKES - 1 ? 0 : (worth[lane + 1] as number);
    worth[lane] = ((worth[lane] as number) + chips * struck) / (chips + size(known.open));
  }
  return worth;
}

/**
 * Adds up the worth of each digit that can be drawn.
 * Pre: a price fits `known`. Post: digits that are alike, drawn before or not, are searched once.
 */
function drawingDigit(search: Search, known: Knowledge): number[] {
  const { digits, zero } = known;
  const sum = [...NO_WINS];
  digits.forEach((places, index) => {
    const alike = digits.filter((other) => other === places).length;
    if (digits.indexOf(places) === index) addHolding(search, sum, known, index, alike);
  });
  if (undrawn(known) === 0) return sum;
  if (!zero) addHolding(search, sum, census(drawNew(known, true)).known, 0, 1);
  addHolding(search, sum, census(drawNew(known, false)).known, 0, 10 - DIGITS + undrawn(known) - Number(!zero));
  return sum;
}

/**
 * Adds to `sum` the worth of holding a digit, for each of `alike` such digits.
 * Pre: its positions are those still possible. Post: one policy has taken the best of them, and the other their mean.
 */
function addHolding(search: Search, sum: number[], known: Knowledge, index: number, alike: number): void {
  const tries: Wins[] = [];
  for (let at = 0; at < DIGITS; at++)
    if (has(known.digits[index] as number, at)) tries.push(trying(search, known, index, at));
  for (let lane = 0; lane < LANES; lane++) {
    let chosen = 0;
    for (const tried of tries) {
      const worth = tried[lane] as number;
      chosen = lane < POLICIES.consistent ? Math.max(chosen, worth) : chosen + worth / tries.length;
    }
    sum[lane] = (sum[lane] as number) + alike * chosen;
  }
}

/**
 * Values a digit tried in a position.
 * Pre: the position is unlit. Post: the prices for which it lights, and those for which it goes back.
 */
function trying(search: Search, known: Knowledge, index: number, position: number): Wins {
  const right = has(known.digits[index] as number, position) ? wins(search, light(known, index, position)) : NO_WINS;
  const wrong = wins(search, ruleOut(known, index, position));
  return right.map((worth, lane) => worth + (wrong[lane] as number));
}

/**
 * Finds the chance of winning before a draw.
 * Pre: a price fits `known`, and the game is not over. Post: exact, but for rounding.
 */
export function winChance(search: Search, known: Knowledge, strikes: number, policy: keyof typeof POLICIES): number {
  return (wins(search, known)[POLICIES[policy] + strikes] as number) / census(known).prices;
}

/**
 * Finds the chance of winning by trying the digit in hand in a position, with the best play afterwards.
 * Pre: the position is unlit. Post: exact, but for rounding.
 */
export function winChanceAt(search: Search, known: Knowledge, strikes: number, position: number): number {
  return (trying(search, known, 0, position)[POLICIES.best + strikes] as number) / census(known).prices;
}
