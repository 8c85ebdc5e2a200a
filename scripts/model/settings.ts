// The numbers that were tuned, by how likely they made puzzles that the model had not seen.

export const SETTINGS = {
  /** What one occurrence counts for, by where it comes from. */
  listed: 1,
  combined: 1,
  paired: 0.6,
  varied: 0.3,
  compound: 0.15,
  example: 0.1,
  definition: 0.02,
  speech: 0.25,
  /** The same for speech, when it is the classes' chances, or a word's within its class, that are being counted. */
  speechInClasses: 0.05,
  speechInWords: 0.1,
  /** What is taken from each count, and added to each total, to leave room for the unseen: after one word or more. */
  discount1: 0.5,
  strength1: 3,
  discount2: 0.6,
  strength2: 1,
  /** The same for a run from the start of a phrase, and for the first word itself. */
  discountOpening: 0.6,
  strengthOpening: 1,
  discountFirst: 0.8,
  strengthFirst: 3000,
  /** Counts above 1 are raised to this power, since a list repeats its patterns more than speech does. */
  damping: 0.85,
  /** The least count that earns a pair, or a longer run, its place. */
  leastPair: 0.035,
  leastRun: 0.18,
  /** A word's own count is topped up from its rank in subtitles, its dictionary size and its other inflections. */
  spoken: 3000,
  spokenOffset: 300,
  spokenPower: 1,
  size: 0.3,
  sizeFall: 0.08,
  name: 0.02,
  family: 0.15,
  wordPower: 1,
  /** The chance of a word that is not in the vocabulary. */
  unknown: 0.01,
  /** How far each class's followers lean towards those of all classes. */
  classStrength: 30,
};

export type Settings = typeof SETTINGS;
