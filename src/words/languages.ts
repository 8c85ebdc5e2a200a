// The languages that words are played in. A new one is one row.
import type { Message } from '../messages/message.ts';

export interface Language {
  /** The BCP 47 code, which also chooses the rules of case and accents. */
  readonly code: string;
  readonly name: string;
  /** Every letter that can be called, in keyboard order. */
  readonly keys: string;
  /** The keys that are bought rather than spun for. */
  readonly vowels: string;
  /** How small letters are typed on a keyboard that lacks them, where that is a spelling in its own right. */
  readonly spellings?: Readonly<Record<string, string>>;
  /** A ligature that is not a key shows from the start, as in the first edition of the rules. */
  readonly ligaturesShow?: boolean;
}

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const LANGUAGES = {
  en: { code: 'en', name: 'English', keys: LATIN, vowels: 'AEIOU' },
  es: { code: 'es', name: 'Spanish', keys: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', vowels: 'AEIOU' },
  fr: { code: 'fr', name: 'French', keys: LATIN, vowels: 'AEIOUY' },
  de: { code: 'de', name: 'German', keys: `${LATIN}ß`, vowels: 'AEIOU', spellings: { ä: 'ae', ö: 'oe', ü: 'ue' } },
  it: { code: 'it', name: 'Italian', keys: LATIN, vowels: 'AEIOU' },
  pt: { code: 'pt', name: 'Portuguese', keys: LATIN, vowels: 'AEIOU' },
  pl: { code: 'pl', name: 'Polish', keys: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ', vowels: 'AĄEĘIOÓUY' },
  tr: { code: 'tr', name: 'Turkish', keys: 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ', vowels: 'AEIİOÖUÜ' },
  ru: { code: 'ru', name: 'Russian', keys: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', vowels: 'АЕИОУЫЭЮЯ' },
  el: { code: 'el', name: 'Greek', keys: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', vowels: 'ΑΕΗΙΟΥΩ' },
  nl: { code: 'nl', name: 'Dutch', keys: LATIN, vowels: 'AEIOU' },
  sv: { code: 'sv', name: 'Swedish', keys: `${LATIN}ÅÄÖ`, vowels: 'AEIOUYÅÄÖ' },
  da: { code: 'da', name: 'Danish', keys: `${LATIN}ÆØÅ`, vowels: 'AEIOUYÆØÅ' },
  nb: { code: 'nb', name: 'Norwegian', keys: `${LATIN}ÆØÅ`, vowels: 'AEIOUYÆØÅ' },
  fi: { code: 'fi', name: 'Finnish', keys: `${LATIN}ÅÄÖ`, vowels: 'AEIOUYÅÄÖ' },
  cs: { code: 'cs', name: 'Czech', keys: 'ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ', vowels: 'AEIOUY' },
  ro: { code: 'ro', name: 'Romanian', keys: 'AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ', vowels: 'AĂÂEIÎOU' },
  hu: { code: 'hu', name: 'Hungarian', keys: 'ABCDEFGHIJKLMNOÖPQRSTUÜVWXYZ', vowels: 'AEIOÖUÜ' },
  uk: { code: 'uk', name: 'Ukrainian', keys: 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ', vowels: 'АЕЄИІЇОУЮЯ' },
  la: { code: 'la', name: 'Latin', keys: LATIN, vowels: 'AEIOUY' },
} as const satisfies Record<string, Language>;

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** A language's name, for a screen. */
export const languageName = ({ code }: Pick<Language, 'code'>): Message => ({ id: `language.${code as LanguageCode}` });
