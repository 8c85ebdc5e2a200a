// Gathers all that is learned about one language before its chances are estimated.
import { loadPack, PACKS } from '../../../src/packs/catalogue.ts';
import type { LanguageCode } from '../../../src/words/languages.ts';
import { classify } from './classes.ts';
import { decencyIn } from './decency.ts';
import { SETTINGS } from './settings.ts';
import { type Phrase, readSources, type Sources } from './sources.ts';
import { gatherWords, type Word, weightOf } from './words.ts';

/** Two words, by their places in `Evidence.words`, and what each source says of them side by side. */
export interface Pair {
  readonly first: number;
  readonly second: number;
  /** How many of the web's pairs and of the names of things hold it, and its share of running text if that is known. */
  web: number;
  things: number;
  text: number;
  hyphenated: boolean;
}

export interface Evidence {
  readonly sources: Sources;
  /** The likeliest first. */
  readonly words: readonly Word[];
  readonly classOf: Int32Array;
  readonly pairs: readonly Pair[];
  /** The names of things, as places in `words`. */
  readonly things: readonly (readonly number[])[];
  readonly unfit: readonly string[];
}

/** No model has room for more. */
const MOST_WORDS = 80_000;

export async function gatherEvidence(folder: string, code: LanguageCode): Promise<Evidence> {
  const sources = readSources(folder, code);
  const decency = decencyIn(sources.alphabet);
  const written = gatherWords(sources, decency);
  const words = Array.from(new Set(written.values()), (word) => ({ word, weight: weightOf(word, SETTINGS) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_WORDS)
    .map(({ word }) => word);
  const places = new Map<Word | undefined, number>(words.map((word, place) => [word, place]));
  const placesOf = (phrase: Phrase) => phrase.words.map((word) => places.get(written.get(word)) ?? -1);

  // The computer players must not know a built-in puzzle by heart.
  const puzzles = await Promise.all(PACKS.flatMap(({ id, language }) => (language === code ? loadPack(id) : [])));
  const builtIn = new Set(
    puzzles
      .flat()
      .flatMap(({ text }) => sources.phraseOf(text) ?? [])
      .map((phrase) => placesOf(phrase).join()),
  );

  const pairs = new Map<number, Pair>();
  const count = (phrase: Phrase, source: 'web' | 'things' | 'text', amount = 1) => {
    const run = placesOf(phrase);
    if (builtIn.has(run.join())) return;
    for (let at = 1; at < run.length; at++) {
      const [first = -1, second = -1] = [run[at - 1], run[at]];
      if (first < 0 || second < 0) continue;
      const pair = pairs.get(first * MOST_WORDS + second) ?? {
        first,
        second,
        web: 0,
        things: 0,
        text: 0,
        hyphenated: false,
      };
      pair[source] += amount;
      pair.hyphenated ||= phrase.hyphens.includes(at);
      pairs.set(first * MOST_WORDS + second, pair);
    }
  };
  for (const phrase of sources.pairs) count(phrase, 'web');
  for (const phrase of sources.spellings) if (phrase.hyphens.length > 0) count(phrase, 'web');
  for (const phrase of sources.things) count(phrase, 'things');
  for (const { phrase, share } of sources.shares) count(phrase, 'text', share);

  const classOf = classify(
    words.map(({ written }) => written),
    Array.from(pairs.values(), ({ first, second }) => [first, second]),
  );
  const things = sources.things.map(placesOf).filter((run) => !run.includes(-1));
  return { sources, words, classOf, pairs: [...pairs.values()], things, unfit: decency.unfit };
}
