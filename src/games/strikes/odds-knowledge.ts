// What a player knows of the price, and how many prices fit it. A set of positions is a bit mask.
import { DIGITS } from './price.ts';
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
const SIZES = Array.from({ length: EVERYWHERE + 1 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);
export const size = (positions: number) => SIZES[positions] as number;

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
  return { open: open & rest, digits: digits.filter((_, i) => i !== index).map((places) => places & rest), zero };
}

/**
 * Rules a position out for one of the digits.
 * Pre: none. Post: nothing else has changed.
 */
export function ruleOut({ open, digits, zero }: Knowledge, index: number, position: number): Knowledge {
  return { open, digits: digits.map((places, i) => (i === index ? places & ~(1 << position) : places)), zero };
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

/** Whether the leading position is unlike the others: it is unlit, and a zero may yet come. */
const leadIsSpecial = (known: Knowledge) => !known.zero && undrawn(known) > 0 && known.open >= LEADING;

/**
 * Ranks a position by the digits that may stand in it.
 * Pre: none. Post: positions that are alike rank the same; a leading position that is special ranks highest.
 */
function crowding(known: Knowledge, position: number): number {
  let rank = has(known.open, position) + (position === DIGITS - 1 && leadIsSpecial(known) ? 1 << 20 : 0);
  for (const places of known.digits) rank += has(places, position) << (3 * size(places));
  return rank;
}

/**
 * Sorts a few numbers in place, several times faster than `sort` does.
 * Pre: none. Post: they ascend.
 */
function ascending(numbers: number[]): number[] {
  for (let i = 1; i < numbers.length; i++) {
    const moving = numbers[i] as number;
    let at = i;
    for (; at > 0 && (numbers[at - 1] as number) > moving; at--) numbers[at] = numbers[at - 1] as number;
    numbers[at] = moving;
  }
  return numbers;
}

/**
 * Names a situation, with its positions and digits in a standard order.
 * Pre: none. Post: situations with one key are the same game but for names, and most that are have one key.
 */
export function keyOf(known: Knowledge): number {
  const order = ascending([0, 1, 2, 3, 4].map((position) => (crowding(known, position) << 3) | position));
  const moved = (places: number) => {
    let mask = 0;
    for (let to = 0; to < DIGITS; to++) mask |= has(places, (order[to] as number) & 7) << to;
    return mask;
  };
  let key = 1;
  for (const places of ascending(known.digits.map(moved))) key = (key << DIGITS) | places;
  return (key << 4) | (size(known.open) << 1) | Number(leadIsSpecial(known));
}
