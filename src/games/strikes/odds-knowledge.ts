// What a player knows of the price, and how many prices fit it. A set of positions is a bit mask.
import { DIGITS, POSITIONS } from './price.ts';
import type { StrikesView } from './rules.ts';

const EVERYWHERE = 2 ** DIGITS - 1;
const LEADING = 1 << (DIGITS - 1);

/** Digits other than zero are alike, so their names are left out. */
export interface Knowledge {
  /** The unlit positions. */
  readonly open: number;
  /** For each digit that has been drawn and is not lit, the positions not ruled out. A digit in hand comes first. */
  readonly digits: readonly number[];
  /** Whether the zero has been drawn. Until it is, a drawn digit is a little likelier to lead the price. */
  readonly zero: boolean;
}

export const NOTHING_KNOWN: Knowledge = { open: EVERYWHERE, digits: [], zero: false };

export const has = (positions: number, position: number) => (positions >> position) & 1;
export const size = (positions: number): number => positions && 1 + size(positions & (positions - 1));

/** How many digits of the price have never been drawn. */
export const undrawn = ({ open, digits }: Knowledge) => size(open) - digits.length;

/**
 * Reads what is known from a view.
 * Pre: none. Post: every drawn digit is counted, since each was lit, was missed, or is in hand.
 */
export function knowledgeOf({ panel, misses, hand }: StrikesView): Knowledge {
  const open = panel.reduce<number>((mask, digit, position) => mask | (Number(digit === null) << position), 0);
  const anywhere = (digit: number) => (digit === 0 ? open & ~LEADING : open);
  const digits = new Map(hand === null ? [] : [[hand, anywhere(hand)]]);
  for (const { digit, position } of misses) {
    if (!panel.includes(digit)) digits.set(digit, (digits.get(digit) ?? anywhere(digit)) & ~(1 << position));
  }
  return { open, digits: [...digits.values()], zero: digits.has(0) || panel.includes(0) };
}

/**
 * Takes a digit that was never drawn before into the hand.
 * Pre: there is one. Post: it may stand in any unlit position, unless it is the zero and the position leads.
 */
export function drawNew({ open, digits, zero }: Knowledge, isZero: boolean): Knowledge {
  return { open, digits: [isZero ? open & ~LEADING : open, ...digits], zero: zero || isZero };
}

/**
 * Lights one of the digits.
 * Pre: it may stand in `position`. Post: no other digit may.
 */
export function light({ open, digits, zero }: Knowledge, index: number, position: number): Knowledge {
  const rest = ~(1 << position);
  return { open: open & rest, digits: digits.toSpliced(index, 1).map((places) => places & rest), zero };
}

/**
 * Rules a position out for one of the digits.
 * Pre: none. Post: nothing else has changed.
 */
export function ruleOut({ open, digits, zero }: Knowledge, index: number, position: number): Knowledge {
  return { open, digits: digits.with(index, (digits[index] as number) & ~(1 << position)), zero };
}

/**
 * Counts the ways to fill the positions that the drawn digits leave free.
 * Pre: none. Post: the digits never drawn are all different, and none leads with a zero.
 */
function fillings(free: number, zero: boolean): number {
  const pool = 10 - DIGITS + size(free);
  let ways = 1;
  for (let choices = pool; choices > 10 - DIGITS; choices--) ways *= choices;
  return free & LEADING && !zero ? (ways / pool) * (pool - 1) : ways;
}

export interface Census {
  /** How many prices fit what is known. They are all equally likely. */
  readonly prices: number;
  /** What is known, less the positions that no such price gives a digit. */
  readonly known: Knowledge;
}

/**
 * Goes through every way to place the drawn digits.
 * Pre: none. Post: the count is 0 if what is known contradicts itself.
 */
export function census({ open, digits, zero }: Knowledge): Census {
  const possible = digits.map(() => 0);
  const countFrom = (index: number, free: number): number => {
    if (index === digits.length) return fillings(free, zero);
    let prices = 0;
    for (let rest = (digits[index] as number) & free; rest > 0; rest &= rest - 1) {
      const ways = countFrom(index + 1, free & ~(rest & -rest));
      if (ways > 0) possible[index] = (possible[index] as number) | (rest & -rest);
      prices += ways;
    }
    return prices;
  };
  return { prices: countFrom(0, open), known: { open, digits: possible, zero } };
}

/**
 * Names what is known, as it stands.
 * Pre: none. Post: different knowledge has a different key.
 */
export function keyOf({ open, digits, zero }: Knowledge): number {
  return digits.reduce((key, places) => key * 33 + places + 1, 0) * 64 + open * 2 + Number(zero);
}

/**
 * Puts the positions and the digits in a standard order, so that most situations that are alike look the same.
 * Pre: none. Post: the same game, but for names; the leading position stays put while a zero may yet come.
 */
export function standardised(known: Knowledge): Knowledge {
  const { open, digits } = known;
  const zero = known.zero || digits.length === size(open);
  const crowding = (at: number) => digits.reduce((sum, places) => sum + has(places, at) * 6 ** size(places), 0);
  const rank = [0, 1, 2, 3, 4].map((at) => (at === DIGITS - 1 && !zero ? 1e9 : crowding(at) + has(open, at)));
  const order = POSITIONS.toSorted((a, b) => (rank[a] as number) - (rank[b] as number));
  const moved = (places: number) => order.reduce<number>((mask, from, to) => mask | (has(places, from) << to), 0);
  return { open: moved(open), digits: digits.map(moved).sort((a, b) => a - b), zero };
}
