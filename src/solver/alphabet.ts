// A language's keys as numbers, and the way from any character to its key.
import type { Language } from '../words/languages.ts';
import { keyOf, LIGATURES } from '../words/letters.ts';

/** Latin, Greek and Cyrillic letters all have codes below this. */
const CODES = 0x500;

export class Alphabet {
  readonly language: Language;
  readonly keys: string;
  /** By character code, the place among `keys` of the key that reveals it, or -1. It covers the model's characters. */
  readonly places = new Int8Array(CODES).fill(-1);

  constructor(language: Language, characters = '') {
    this.language = language;
    this.keys = language.keys;
    for (const character of this.keys + characters) {
      this.places[character.charCodeAt(0)] = this.keys.indexOf(keyOf(character, language) ?? '?');
    }
  }

  keyOf(character: string): string | null {
    const known = character.length === 1 && this.keys[this.places[character.charCodeAt(0)] ?? -1];
    return known || keyOf(character, this.language);
  }

  /** A bit for each of a text's keys. Past 32 keys some share a bit, so a mask can only rule words out. */
  maskOf(text: string): number {
    let mask = 0;
    for (let i = 0; i < text.length; i++) {
      const place = this.places[text.charCodeAt(i)] ?? -1;
      if (place >= 0) mask |= 1 << place;
    }
    return mask;
  }

  /** A letter as the judge compares it: its key, or the two that a ligature stands for. */
  spelled(letter: string): string {
    const pair = LIGATURES[letter.toLowerCase()]?.toUpperCase();
    if (pair && (letter === 'ß' || !this.keys.includes(letter.toUpperCase()))) return pair;
    return this.keyOf(letter) ?? letter.toUpperCase();
  }

  /** What is left of a solution when case, spacing, punctuation and the accents that are not keys are ignored. */
  gist(text: string): string {
    return Array.from(text.normalize('NFC').replace(/[^\p{L}\d_]/gu, ''), (letter) => this.spelled(letter)).join('');
  }
}
