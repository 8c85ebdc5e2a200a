// Amounts and rates as people type them, held exactly.
import { isMessage, list, type Message, message } from '../../messages/message.ts';

/** The number `units / scale`, where `scale` is a power of ten. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: bigint;
}

const MAX_LENGTH = 500;
const MAX_DECIMALS = 30;

/** Digits with an optional point; commas only where they group thousands, so that `1,5` is never misread. */
const NUMBER = /^\+?(?=\.?\d)([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d*))?$/;

/**
 * Reads a number that is not negative.
 * Pre: none. Post: the number, or a message that says what is wrong with the `field` and gives `examples`.
 */
function read(text: string, field: 'amount' | 'rate', examples: readonly string[]): Decimal | Message {
  if (text.length > MAX_LENGTH) return message('millionaire.tooLong', { field, most: MAX_LENGTH });
  if (/^-\$?[\d.]/.test(text)) return message('millionaire.negative', { field });
  const [matched, whole = '', decimals = ''] = NUMBER.exec(text) ?? [];
  if (!matched) return message('millionaire.notNumber', { field, examples: list(examples, 'or') });
  if (decimals.length > MAX_DECIMALS) return message('millionaire.tooPrecise', { field, most: MAX_DECIMALS });
  return { units: BigInt(whole.replaceAll(',', '') + decimals), scale: 10n ** BigInt(decimals.length) };
}

const withoutPercent = (text: string) => text.trim().replace(/ ?%$/, '');

const hundredth = ({ units, scale }: Decimal): Decimal => ({ units, scale: scale * 100n });

/**
 * Reads an amount: `10000` or `$10,000.00`.
 * Pre: none. Post: the amount, or a message that says what is wrong.
 */
export function readAmount(text: string, examples = ['10000', '$10,000.00']): Decimal | Message {
  return read(text.trim().replace(/^\$ ?/, ''), 'amount', examples);
}

/**
 * Reads a yearly rate: `0.08`, `8%` or `8`, since a bare number from 1 up is a percentage.
 * Pre: none. Post: the rate as a fraction, or a message that says what is wrong.
 */
export function readRate(text: string): Decimal | Message {
  const rate = read(withoutPercent(text), 'rate', ['0.08', '8%']);
  if (isMessage(rate)) return rate;
  return text.includes('%') || rate.units >= rate.scale ? hundredth(rate) : rate;
}

/**
 * Reads a yearly rate from a field that is marked as a percentage: `0.5` is 0.5%.
 * Pre: none. Post: the rate as a fraction, or a message that says what is wrong.
 */
export function readPercent(text: string, examples = ['8', '0.5']): Decimal | Message {
  const rate = read(withoutPercent(text), 'rate', examples);
  return isMessage(rate) ? rate : hundredth(rate);
}

/** Rounded to the cent, halves up: `1012570.64`. */
export function toCents({ units, scale }: Decimal): string {
  const digits = String((units * 200n + scale) / (2n * scale)).padStart(3, '0');
  return `${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** In full, with no trailing zeros: `7.25`. */
export function exactly({ units, scale }: Decimal): string {
  const decimals = String(scale + (units % scale))
    .slice(1)
    .replace(/0+$/, '');
  return decimals ? `${units / scale}.${decimals}` : `${units / scale}`;
}
