// The numbers that all the other languages share. They were tuned on phrases that are in no pack.
import type { LanguageCode } from '../../../src/words/languages.ts';

export const SETTINGS = {
  /** What a word's share of the web's pairs, and the share of its stem, count for beside its share of running text. */
  web: 0.5,
  family: 0.002,
  /** What is left of the weight of a word that is only ever a name. */
  name: 0.4,
  /** Puzzles have rarer words than running text has, so the shares are flattened by this power. */
  power: 0.85,
  /** The same two, for the names of everyday things. */
  things: 0.5,
  thingsPower: 0.8,
  /** The chance of a word that is not in the vocabulary. */
  unknown: 0.05,
  /** How far each class's followers lean towards those of all classes, and what a pair from a thing's name counts for. */
  classStrength: 100,
  thingsInClasses: 6,
  /** How far a phrase starts as the name of a thing does, and as running text does. */
  thingsStart: 3,
  textStart: 1,
  /** How far a class's chance of ending a phrase leans towards a guess, in which joining words count for this little. */
  endStrength: 100,
  joiningEnds: 0.05,
  /** The chance of a listed pair of middling words, how it grows with theirs, and that of a pair from a thing's name. */
  pair: 4e-7,
  pairPower: 0.3,
  thingsPair: 4e-5,
  /** Added to the first word's chance, so that a rare word's one pair does not become certain. */
  pairStrength: 1e-5,
};

export type Settings = typeof SETTINGS;

/** How many words and pairs a model keeps. */
export interface Size {
  readonly words: number;
  readonly pairs: number;
}

/** Pairs pay best in the Romance languages, and more words do where there are many endings or compounds. */
export function sizeOf(code: LanguageCode): Size {
  if (['es', 'fr', 'it', 'pt'].includes(code)) return { words: 42_000, pairs: 30_000 };
  if (['de', 'pl', 'tr', 'ru', 'el'].includes(code)) return { words: 80_000, pairs: 8000 };
  return { words: ['fi', 'cs', 'hu', 'uk'].includes(code) ? 55_000 : 40_000, pairs: 4000 };
}
