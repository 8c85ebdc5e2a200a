// Amounts as they are typed in any locale, with any currency: `10.000,50 €`, `£500`, `10 000 zł`.
import type { Unit } from '../../messages/message.ts';

const CURRENCIES: Readonly<Record<string, Unit>> = {
  $: 'USD',
  r$: 'BRL',
  '€': 'EUR',
  '£': 'GBP',
  '¥': 'JPY',
  '₹': 'INR',
  '₽': 'RUB',
  руб: 'RUB',
  '₺': 'TRY',
  tl: 'TRY',
  '₴': 'UAH',
  zł: 'PLN',
  kč: 'CZK',
  chf: 'CHF',
};

export interface TypedAmount {
  /** Null if none was typed. */
  readonly unit: Unit | null;
  /** What it can mean, with a point for decimals and no grouping: one number, or two if it is ambiguous. */
  readonly readings: readonly string[];
}

/** The sign or code of a currency, before or after the number. */
const PARTS = /^([^\d\s.,+-]*)\s*([\d.,+-][\d\s.,'’]*?)\s*([^\d\s.,]*)\.?$/;
const GROUPED = /^[1-9]\d{0,2}(?:([\s.,'’])\d{3})(?:\1\d{3})*$/;

function currencyOf(sign: string): Unit | undefined {
  const word = sign.toLowerCase();
  return Object.entries(CURRENCIES).find(([known, code]) => known === word || code.toLowerCase() === word)?.[1];
}

const digitsOf = (text: string) => text.replace(/\D/g, '');

/** `10.000` is ten thousand where a point groups digits. Anywhere else it might be that, or ten. */
function readingsOf(number: string, locale: string): string[] {
  const [, whole = '', mark, decimals] = /^(.*)([.,])(\d*)$/.exec(number) ?? [];
  const isWhole = mark && !whole.includes(mark) && (GROUPED.test(whole) || /^\+?\d*$/.test(whole));
  const asDecimal = isWhole ? [`${digitsOf(whole)}.${decimals}`] : [];
  if (!GROUPED.test(number)) return isWhole ? asDecimal : [number.includes(',') ? '' : number];
  const groups = new Intl.NumberFormat(locale).format(1_000_000).includes(mark ?? '');
  return groups ? [digitsOf(number)] : [digitsOf(number), ...asDecimal];
}

/** What is not an amount has one reading, which `readAmount` will refuse with the reason. */
export function typedAmount(text: string, locale: string): TypedAmount {
  const [, before = '', number, after = ''] = PARTS.exec(text.trim()) ?? [];
  const unit = before || after ? currencyOf(before + after) : null;
  if (number === undefined || unit === undefined) return { unit: null, readings: [text] };
  return { unit, readings: number.startsWith('-') ? [number] : readingsOf(number, locale) };
}

/** A rate has no thousands, so a comma in it is a decimal point. */
export const typedRate = (text: string): string => text.replace(',', '.');
