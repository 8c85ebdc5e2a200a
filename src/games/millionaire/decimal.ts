// Amounts and rates as people type them, held exactly.

/** The number `units / scale`, where `scale` is a power of ten. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: bigint;
}

export const MAX_LENGTH = 500;
export const MAX_DECIMALS = 30;

/** Digits with an optional point; commas only where they group thousands, so that `1,5` is never misread. */
const NUMBER = /^\+?(?=\.?\d)([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d*))?$/;

/**
 * Reads a number that is not negative.
 * Pre: none. Post: the number, or a sentence that says what is wrong with `what` and gives `examples`.
 */
function read(text: string, what: string, examples: string): Decimal | string {
  if (text.length > MAX_LENGTH) return `${what} can be at most ${MAX_LENGTH} characters long.`;
  if (/^-\$?[\d.]/.test(text)) return `${what} cannot be negative.`;
  const [matched, whole = '', decimals = ''] = NUMBER.exec(text) ?? [];
  if (!matched) return `${what} must be a number, such as ${examples}.`;
  if (decimals.length > MAX_DECIMALS) return `${what} can have at most ${MAX_DECIMALS} decimal places.`;
  return { units: BigInt(whole.replaceAll(',', '') + decimals), scale: 10n ** BigInt(decimals.length) };
}

/**
 * Reads an amount: `10000` or `$10,000.00`.
 * Pre: none. Post: the amount, or a sentence that says what is wrong.
 */
export function readAmount(text: string): Decimal | string {
  return read(text.trim().replace(/^\$ ?/, ''), 'The amount', '10000 or $10,000.00');
}

/**
 * Reads a yearly rate: `0.08`, `8%` or `8`, since a bare number from 1 up is a percentage.
 * Pre: none. Post: the rate as a fraction, or a sentence that says what is wrong.
 */
export function readRate(text: string): Decimal | string {
  const rate = read(text.trim().replace(/ ?%$/, ''), 'The rate', '0.08 or 8%');
  if (typeof rate === 'string') return rate;
  return text.includes('%') || rate.units >= rate.scale ? { units: rate.units, scale: rate.scale * 100n } : rate;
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
