// How text becomes tiles, which key reveals which tile, and when two texts are the same solution.
import type { Language } from './languages.ts';

/** One place on the board: a character as the message has it, a space between words, or null while hidden. */
export type Tile = string | null;

/** Anything but Latin, Greek, Cyrillic and common punctuation, whose code units are each a whole character. */
const MAY_JOIN = /[^ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027]/;

/** One tile for two letters. Unless it is a key of its own, the first of them reveals it. */
export const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss', ĳ: 'ij' };

/** Latin has no collation of its own, and must not fall back on the machine's, which may be Turkish. */
const collatorFor = (language: Language, sensitivity: 'base' | 'accent' = 'base') =>
  new Intl.Collator([language.code, 'en'], { sensitivity });

/**
 * Splits text into characters as a reader counts them.
 * Pre: none. Post: the pieces join to `text`.
 */
export function characters(text: string): string[] {
  if (!MAY_JOIN.test(text)) return text.split('');
  return Array.from(new Intl.Segmenter().segment(text), (piece) => piece.segment);
}

/**
 * Finds the key that reveals a character: E for é, and in Turkish İ for i.
 * Pre: none. Post: one of the language's keys, or null for anything else, such as a digit or two letters.
 */
export function keyOf(character: string, language: Language): string | null {
  if (character.length === 1) {
    if (language.keys.includes(character)) return character;
    const upper = character.toLocaleUpperCase(language.code);
    if (upper.length === 1 && language.keys.includes(upper)) return upper;
  }
  if (!/^[\p{Ll}\p{Lu}](?:\p{M}|\p{Join_Control})*$/u.test(character)) return null;
  const { compare } = collatorFor(language);
  const keyFor = (letter = '') => [...language.keys].find((key) => compare(key, letter) === 0) ?? null;
  return keyFor(character) ?? (language.ligaturesShow ? null : keyFor(LIGATURES[character.toLowerCase()]?.[0]));
}

/**
 * Writes one character as a capital.
 * Pre: none. Post: it is as long as it was, so ß stays as it is.
 */
export function capital(character: string, language: Language): string {
  const upper = character.toLocaleUpperCase(language.code).normalize('NFC');
  return upper.length === character.length ? upper : character;
}

/**
 * Says whether a text can be a puzzle in a language.
 * Pre: none. Post: true if at least one of its characters starts hidden.
 */
export function hidesSomething(text: string, language: Language): boolean {
  const hides = (character: string) => keyOf(character, language) !== null;
  for (const piece of text) if (hides(piece)) return !MAY_JOIN.test(text) || characters(text).some(hides);
  return false;
}

/**
 * Compares two texts, ignoring case, punctuation, spacing and, at `base`, accents that are not keys of their own.
 * Pre: none. Post: true if the texts are the same solution; ss matches ß.
 */
export function sameSolution(
  attempt: string,
  message: string,
  language: Language,
  sensitivity?: 'base' | 'accent',
): boolean {
  // Danish aa and Hungarian sz sort as one letter, but aA and sZ do not, so case goes first.
  const plain = (text: string) => lettersAndDigits(text).toLocaleLowerCase(language.code);
  return collatorFor(language, sensitivity).compare(plain(attempt), plain(message)) === 0;
}

/**
 * Drops spaces, punctuation and symbols.
 * Pre: none. Post: the letters, accents and digits of `text`, in order.
 */
export function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{Ll}\p{Lu}\p{Lt}\p{Lo}\p{M}\p{N}]/gu, '');
}
