// Puts messages into the words of one language, for one reader.
import { type MessageFormatElement, parse } from '@formatjs/icu-messageformat-parser';
import { type Formatters, formatToParts, IntlMessageFormat } from 'intl-messageformat';
import { EN } from './en/index.ts';
import type { Amount, ListValue, Message, MessageId, Value } from './message.ts';

/** Each sentence in ICU MessageFormat. Its only markup is `<b>`. */
export type Catalogue = Readonly<Record<MessageId, string>>;

/** Whether the reader holds a seat, and so is spoken to as "you". */
export type Reader = (seat: number) => boolean;

const ONLOOKER: Reader = () => false;

const WHOLE = { minimumFractionDigits: 0, maximumFractionDigits: 0 } as const;

const currency = (code: string) =>
  ({ style: 'currency', currency: code, currencyDisplay: 'narrowSymbol', ...WHOLE }) as const;

/** ICU's own styles and a few more, as in `{price, number, dollars}`. */
const FORMATS = {
  ...IntlMessageFormat.formats,
  number: {
    ...IntlMessageFormat.formats.number,
    dollars: currency('USD'),
    exactPercent: { style: 'percent', minimumFractionDigits: 2 } as const,
  },
};

/** Intl's formatters are slow to make, so each is made when it is first needed, and shared by every sentence. */
function oneOfEach<A extends unknown[], T>(Formatter: new (...settings: A) => T): (...settings: A) => T {
  const made = new Map<string, T>();
  return (...settings) => {
    const key = JSON.stringify(settings);
    const formatter = made.get(key) ?? new Formatter(...settings);
    made.set(key, formatter);
    return formatter;
  };
}

export class Wording {
  readonly locale: string;
  readonly catalogue: Catalogue;
  readonly #parsed = new Map<MessageId, MessageFormatElement[]>();
  readonly #formatters: Formatters = {
    getNumberFormat: oneOfEach(Intl.NumberFormat) as Formatters['getNumberFormat'],
    getDateTimeFormat: oneOfEach(Intl.DateTimeFormat),
    getPluralRules: oneOfEach(Intl.PluralRules),
  };

  constructor(locale: string, catalogue: Catalogue) {
    this.locale = locale;
    this.catalogue = catalogue;
  }

  /** A message, or any value of one, as plain text. */
  text(value: Value, reader = ONLOOKER): string {
    if (typeof value !== 'object') return String(value);
    if ('amount' in value) return this.#amount(value);
    return 'items' in value ? this.#list(value, reader) : this.parts(value, (text) => text, reader).join('');
  }

  /** A message in pieces, where `bold` makes a piece of what is marked with `<b>`. */
  parts<T>({ id, values = {} }: Message, bold: (text: string) => T, reader = ONLOOKER): (string | T)[] {
    const pattern = this.catalogue[id];
    if (!/[{<]/.test(pattern)) return [pattern];
    // `new IntlMessageFormat` would load Intl's list of locales, even for a sentence with no number.
    const parsed = this.#parsed.get(id) ?? parse(pattern);
    this.#parsed.set(id, parsed);
    const worded = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? value : this.text(value, reader),
    ]);
    const you = typeof values.seat === 'number' && reader(values.seat);
    const b = (pieces: unknown[]) => bold(pieces.join(''));
    const all = { ...Object.fromEntries(worded), you: String(you), b };
    const parts = formatToParts<T>(parsed, this.locale, this.#formatters, FORMATS, all, undefined, pattern);
    return parts.map(({ value }) => value);
  }

  #amount({ amount, unit }: Amount): string {
    if (unit === 'points' || unit === 'stars') return this.text({ id: `unit.${unit}`, values: { amount } });
    const [whole = '', decimals] = String(amount).split('.');
    if (typeof amount === 'number' || !decimals)
      return this.#format(unit, 0).format(typeof amount === 'number' ? amount : BigInt(whole));
    const parts = this.#format(unit, 1).formatToParts(BigInt(whole));
    return parts.map(({ type, value }) => (type === 'fraction' ? decimals : value)).join('');
  }

  #format(unit: string, decimals: number): Intl.NumberFormat {
    const style = unit === 'percent' ? ({ style: 'unit', unit } as const) : currency(unit);
    const options = { ...style, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    return this.#formatters.getNumberFormat(this.locale, options);
  }

  /** The English catalogue is written without a comma before the last item of a list. */
  #list({ items, joint }: ListValue, reader: Reader): string {
    const locale = this.locale.startsWith('en') ? 'en-GB' : this.locale;
    const format = new Intl.ListFormat(locale, { type: joint === 'and' ? 'conjunction' : 'disjunction' });
    return format.format(items.map((item) => this.text(item, reader)));
  }
}

/** A message in English, as the library and errors give it. Whoever words many keeps a `Wording`. */
export function english(value: Value, reader?: Reader): string {
  return new Wording('en', EN).text(value, reader);
}
