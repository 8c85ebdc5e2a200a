// The exact chance of winning Three Strikes, by memoised search over what the player knows.
import { census, drawNew, has, type Knowledge, keyOf, light, ruleOut, size, undrawn } from './odds-knowledge.ts';
import { DIGITS } from './price.ts';
import { STRIKES, strikeChips } from './rules.ts';

/** Two players are followed at once: one takes the best position, and one any that is still possible. */
const POLICIES = { best: 0, consistent: STRIKES } as const;

/**
 * The chance of winning, summed over the prices that fit what is known, at `POLICIES[policy] + strikes`.
 * The chances of reaching each of the search's `goals` follow, laid out alike.
 * An answer splits those prices in two, so these sums simply add.
 */
type Wins = readonly number[];

const goalLane = (index: number) => (2 + index) * STRIKES;

export interface Search {
  readonly oneStrike: boolean;
  /** Counts of lit digits, for each of which the consistent player's chance of getting that far is found too. */
  readonly goals: readonly number[];
  readonly noWins: Wins;
  readonly oneWin: Wins;
  readonly memo: Map<number, Wins>;
}

/** A search of one variant of the game. It remembers what it finds. */
export function newSearch(oneStrike: boolean, goals: readonly number[] = []): Search {
  const all = (wins: number) => Array(goalLane(goals.length)).fill(wins);
  return { oneStrike, goals, noWins: all(0), oneWin: all(1), memo: new Map() };
}

/**
 * Values a situation with no digit in hand.
 * Pre: none. Post: situations that are alike are searched once.
 */
function wins(search: Search, situation: Knowledge): Wins {
  if (situation.open === 0) return search.oneWin;
  const { prices, known } = census(situation);
  if (prices === 0) return search.noWins;
  const key = keyOf(known);
  const found = search.memo.get(key) ?? drawing(search, known, prices);
  search.memo.set(key, found);
  return found;
}

/**
 * Values the next draw from the bag.
 * Pre: `prices` prices fit `known`. Post: each chip is equally likely, and a strike leaves what is known as it was.
 */
function drawing(search: Search, known: Knowledge, prices: number): Wins {
  const worth = drawingDigit(search, known);
  for (let lane = worth.length - 1; lane >= 0; lane--) {
    const strikes = lane % STRIKES;
    const chips = strikeChips({ oneStrike: search.oneStrike, strikes });
    const struck = strikes === STRIKES - 1 ? 0 : (worth[lane + 1] as number);
    worth[lane] = ((worth[lane] as number) + chips * struck) / (chips + size(known.open));
  }
  for (const [index, goal] of search.goals.entries())
    if (DIGITS - size(known.open) >= goal) worth.fill(prices, goalLane(index), goalLane(index + 1));
  return worth;
}

/**
 * Adds up the worth of each digit that can be drawn.
 * Pre: a price fits `known`. Post: digits that are alike, drawn before or not, are searched once.
 */
function drawingDigit(search: Search, known: Knowledge): number[] {
  const { digits, zero } = known;
  const sum = [...search.noWins];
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
  for (let lane = 0; lane < sum.length; lane++) {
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
  const right = has(known.digits[index] as number, position)
    ? wins(search, light(known, index, position))
    : search.noWins;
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
 * Finds the consistent player's chance of reaching each of the search's goals.
 * Pre: a price fits `known`, and there has been no strike. Post: exact, but for rounding.
 */
export function goalChances(search: Search, known: Knowledge): number[] {
  return search.goals.map((_, index) => (wins(search, known)[goalLane(index)] as number) / census(known).prices);
}

/**
 * Finds the chance of winning by trying the digit in hand in a position, with the best play afterwards.
 * Pre: the position is unlit. Post: exact, but for rounding.
 */
export function winChanceAt(search: Search, known: Knowledge, strikes: number, position: number): number {
  return (trying(search, known, 0, position)[POLICIES.best + strikes] as number) / census(known).prices;
}
