// How many years an amount, compounded yearly, takes to reach a million dollars. The arithmetic is exact.
import { SetupError } from '../../core/errors.ts';
import { isMessage, type Message, message, money, type Unit } from '../../messages/message.ts';
import { type Decimal, exactly, readAmount, readRate, toCents } from './decimal.ts';

export const MILLION = 1_000_000;
export const MAX_YEARS = 1000;

export interface Growth {
  /** The amount at the start, to the cent or as finely as it was given: `999999.996`. */
  readonly amount: string;
  /** Whole years until the million, or null if it is not reached. */
  readonly years: number | null;
  /** The balance then, or when the count stopped, to the cent: `1012570.64`. */
  readonly balance: string;
  /** The balance at the start and after each year counted. */
  readonly balances: readonly string[];
}

const reached = ({ units, scale }: Decimal) => units >= BigInt(MILLION) * scale;

/** To the nearest cent, except that what is short of the million is never rounded up to it. */
function shown(balance: Decimal): string {
  const cents = toCents(balance);
  return cents === `${MILLION}.00` && !reached(balance) ? `${MILLION - 1}.99` : cents;
}

/**
 * Compounds an amount yearly.
 * Pre: neither is negative. Post: stops at the million, at 1,000 years, or at once if nothing can grow.
 */
export function grow(amount: Decimal, rate: Decimal): Growth {
  let { units, scale } = amount;
  const balances = [shown(amount)];
  while (!reached({ units, scale }) && units > 0n && rate.units > 0n && balances.length <= MAX_YEARS) {
    units *= rate.scale + rate.units;
    scale *= rate.scale;
    balances.push(shown({ units, scale }));
  }
  const given = (amount.units * 100n) % amount.scale === 0n ? toCents(amount) : exactly(amount);
  const years = reached({ units, scale }) ? balances.length - 1 : null;
  return { amount: given, years, balance: balances.at(-1) as string, balances };
}

/** A number as a person would type it, which is never with an exponent. */
function typed(value: string | number): string {
  if (typeof value !== 'number' || !/e/.test(`${value}`)) return `${value}`;
  return value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}

/**
 * Answers for an amount and a rate as people type them: `$10,000.00` and `8%`, or 10000 and 0.08.
 * Pre: none. Post: as `grow`; what cannot be read throws a SetupError that says why.
 */
export function millionaire(amount: string | number, rate: string | number): Growth {
  const [start, yearly] = [readAmount(typed(amount)), readRate(typed(rate))];
  if (isMessage(start)) throw new SetupError(start);
  if (isMessage(yearly)) throw new SetupError(yearly);
  return grow(start, yearly);
}

/** The answer as a sentence, which repeats the amount and the rate as they were understood. */
export function verdict({ amount, years, balance, balances }: Growth, rate: Decimal, unit?: Unit): Message {
  const percent = exactly({ units: rate.units * 100n, scale: rate.scale });
  const given = { amount: money(amount, unit), rate: money(percent, 'percent') };
  if (years === 0) return message('millionaire.already', given);
  if (years !== null) return message('millionaire.takes', { ...given, years, balance: money(balance, unit) });
  if (balances.length === 1) return message('millionaire.neverReaches', { ...given, goal: money(MILLION, unit) });
  return message('millionaire.takesLonger', { ...given, years: MAX_YEARS, balance: money(balance, unit) });
}
