// Chooses the model's words and numbers them.
import { byShape, FIRST_WORD } from '../../src/solver/format.ts';
import type { Text } from './corpus.ts';
import type { Decency } from './decency.ts';
import type { Dictionary } from './dictionary.ts';
import type { WordNet } from './wordnet.ts';

export interface Vocabulary {
  /** By id. The first few, which are not words, are empty. */
  readonly words: readonly string[];
  readonly ids: ReadonlyMap<string, number>;
}

/** A word from the subtitles is taken only if a dictionary has it too, which keeps out misspellings and slang. */
export function chooseVocabulary(
  { sizes, names, ranks }: Dictionary,
  { senses, compounds }: WordNet,
  written: readonly Text[],
  decency: Decency,
): Vocabulary {
  const chosen = new Set([...names, ...written.flatMap(({ words }) => words)]);
  for (const [word, size] of sizes) if (size <= 60 || ranks.has(word)) chosen.add(word);
  for (const { lemma } of senses) if (ranks.has(lemma) && lemma.length > 3) chosen.add(lemma);
  // Some words live only in a hyphenated whole, as the halves of NAMBY-PAMBY do.
  for (const whole of compounds)
    if (/^[a-z]{3,}-[a-z]{3,}$/.test(whole)) for (const half of whole.split('-')) chosen.add(half.toUpperCase());
  for (const word of ["'S", "'T", "'M", "'D", "'RE", "'VE", "'LL", 'A', 'I']) chosen.add(word);

  return numbered([...chosen].filter((word) => /^'?[A-Z]+$/.test(word) && !decency.isOffensive(word.replace("'", ''))));
}

export function numbered(chosen: readonly string[]): Vocabulary {
  const words = [...Array<string>(FIRST_WORD).fill(''), ...byShape(chosen.toSorted()).flat()];
  return { words, ids: new Map(words.map((word, id) => [word, id])) };
}
