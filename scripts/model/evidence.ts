// Reads every source and counts what is in it.
import { formsOf } from './classes.ts';
import { wordNetTexts, writtenTexts } from './corpus.ts';
import { readDecency } from './decency.ts';
import { readDictionary } from './dictionary.ts';
import type { Evidence } from './estimate.ts';
import { countRuns } from './runs.ts';
import { chooseVocabulary } from './vocabulary.ts';
import { readWordNet } from './wordnet.ts';

export function gatherEvidence(): Evidence {
  const dictionary = readDictionary();
  const wordNet = readWordNet();
  const decency = readDecency(wordNet.senses);
  const written = writtenTexts((word) => (dictionary.sizes.get(word) ?? 99) <= 60);
  const vocabulary = chooseVocabulary(dictionary, wordNet.senses, written, decency);
  return {
    dictionary,
    vocabulary,
    forms: formsOf(vocabulary, wordNet.senses, dictionary),
    roots: countRuns([...written, ...wordNetTexts(wordNet)], vocabulary),
    unfit: decency.unfit,
  };
}
