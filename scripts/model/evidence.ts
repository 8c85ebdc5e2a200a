// Reads every source and counts what is in it.
import { loadPack, PACKS } from '../../src/packs/catalogue.ts';
import { formsOf } from './classes.ts';
import { type Text, textOf, wordNetTexts, writtenTexts } from './corpus.ts';
import { readDecency } from './decency.ts';
import { readDictionary } from './dictionary.ts';
import type { Evidence } from './estimate.ts';
import { countRuns } from './runs.ts';
import { speechTexts } from './speech.ts';
import { chooseVocabulary } from './vocabulary.ts';
import { readWordNet } from './wordnet.ts';

/** A test for the texts that are built-in puzzles. The computer players must not know those by heart. */
async function builtInTest(): Promise<(text: Text) => boolean> {
  const keyOf = ({ words }: Text) => words.join('').replaceAll("'", '');
  const puzzles = (
    await Promise.all(PACKS.flatMap(({ id, language }) => (language === 'en' ? loadPack(id) : [])))
  ).flat();
  const keys = new Set(
    puzzles.map(({ text }) => keyOf(textOf(text.normalize('NFD').replace(/\p{M}/gu, ''), 'listed'))),
  );
  return (text) => keys.has(keyOf(text));
}

/** The vocabulary, and the sources that it is chosen from. */
export async function gatherWords() {
  const isBuiltIn = await builtInTest();
  const dictionary = readDictionary();
  const wordNet = readWordNet();
  const decency = readDecency(wordNet.senses);
  const written = writtenTexts((word) => (dictionary.sizes.get(word) ?? 99) <= 60).filter((text) => !isBuiltIn(text));
  const vocabulary = chooseVocabulary(dictionary, wordNet, written, decency);
  return { isBuiltIn, dictionary, wordNet, decency, written, vocabulary };
}

export async function gatherEvidence(): Promise<Evidence> {
  const { isBuiltIn, dictionary, wordNet, decency, written, vocabulary } = await gatherWords();
  const others = [...wordNetTexts(wordNet), ...speechTexts()].filter((text) => !isBuiltIn(text));
  return {
    dictionary,
    vocabulary,
    forms: formsOf(vocabulary, wordNet.senses, dictionary),
    roots: countRuns([...written, ...others], vocabulary),
    unfit: decency.unfit,
  };
}
