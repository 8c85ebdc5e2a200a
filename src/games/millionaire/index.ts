// How many years an amount, compounded yearly, takes to reach a million dollars. The arithmetic is exact.
import { SetupError } from '../../core/errors.ts';
import { count, dollars, grouped } from '../../core/text.ts';
import { type Decimal, exactly, readAmount, readRate, toCents } from './decimal.ts';

export const MILLION = 1_000_000;
export const MAX_YEARS = 1000;

export interface Growth {
  /** Whole years until the million, or null if it is not reached. */
  readonly years: number | null;
  /** The balance then, or when the count stopped, to the cent: `1012570.64`. */
  readonly balance: string;
  /** The balance at the start and after each year counted. */
  readonly balances: readonly string[];
}

/**
 * Compounds an amount yearly.
 * Pre: neither is negative. Post: stops at the million, at 1,000 years, or at once if nothing can grow.
 */
export function grow(amount: Decimal, rate: Decimal): Growth {
  let { units, scale } = amount;
  const balances = [toCents(amount)];
  const reached = () => units >= BigInt(MILLION) * scale;
  while (!reached() && units > 0n && rate.units > 0n && balances.length <= MAX_YEARS) {
    units *= rate.scale + rate.units;
    scale *= rate.scale;
    balances.push(toCents({ units, scale }));
  }
  return { years: reached() ? balances.length - 1 : null, balance: balances.at(-1) as string, balances };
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
  if (typeof start === 'string') throw new SetupError(start);
  if (typeof yearly === 'string') throw new SetupError(yearly);
  return grow(start, yearly);
}

/** `8%`. */
export function ratePercent(rate: Decimal): string {
  return `${grouped(exactly({ units: rate.units * 100n, scale: rate.scale }))}%`;
}

/** The answer as a sentence, which repeats the amount and the rate as they were understood. */
export function verdict({ years, balance, balances }: Growth, rate: Decimal): string {
  const given = `${dollars(balances[0] as string)} at ${ratePercent(rate)} a year`;
  if (years === 0) return `${given} takes 0 years: it is a million already.`;
  if (years !== null) return `${given} takes ${count(years, 'year')} to reach ${dollars(balance)}.`;
  if (balances.length === 1) return `${given} never reaches ${dollars(MILLION)}.`;
  return `${given} takes more than ${count(MAX_YEARS, 'year')}, by when it is ${dollars(balance)}.`;
}
