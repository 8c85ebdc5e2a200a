// Gathers the texts that the model learns from, as runs of words.
import { readdirSync } from 'node:fs';
import { slotsOf } from '../../src/solver/position.ts';
import { ownLines } from './files.ts';
import { withEnding, withS } from './inflect.ts';
import type { WordNet } from './wordnet.ts';

export const SOURCES = [
  'listed',
  'combined',
  'paired',
  'varied',
  'compound',
  'example',
  'definition',
  'speech',
] as const;
export type Source = (typeof SOURCES)[number];

export interface Text {
  /** In capitals. A word that follows an apostrophe starts with one. */
  readonly words: readonly string[];
  /** The places of the words that follow a hyphen. */
  readonly hyphens: readonly number[];
  readonly source: Source;
  readonly weight: number;
}

export function textOf(written: string, source: Source, weight = 1): Text {
  const slots = slotsOf(written.toUpperCase());
  return {
    words: slots.map(({ pattern, joint }) => (joint === 'apostrophe' ? `'${pattern}` : pattern)),
    hyphens: written.includes('-') ? slots.flatMap(({ joint }, place) => (joint === 'hyphen' ? [place] : [])) : [],
    source,
    weight,
  };
}

/**
 * The model-written phrases. A line is a list of phrases with commas between them, or several such lists with bars
 * between them, which stands for every way to take one from each. A tilde before a line marks its first words as verbs.
 */
export function writtenTexts(isWord: (word: string) => boolean): Text[] {
  const linesIn = (folder: string) =>
    readdirSync(new URL(folder, import.meta.url))
      .sort()
      .flatMap((file) => ownLines(`${folder}/${file}`));
  return [
    ...linesIn('phrases').flatMap((line) => expand(line, 'listed', isWord)),
    ...linesIn('pairs').flatMap((line) => expand(line, 'paired', isWord)),
  ];
}

function expand(line: string, source: Source, isWord: (word: string) => boolean): Text[] {
  const lists = line.split('|').map((list) => list.split(','));
  const phrases = lists.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`)));
  // A line says about as much as it has entries, however many ways they combine.
  const entries = lists.reduce((sum, list) => sum + list.length, 0);
  const weight = Math.min(1, entries / phrases.length);
  const texts = phrases.map((phrase) => textOf(phrase, weight < 1 ? 'combined' : source, weight));
  if (line.startsWith('~')) return texts.flatMap((text) => asActivity(text, isWord));
  return texts.flatMap((text) => [...inBothNumbers(text, isWord), ...closedUp(text, isWord)]);
}

export function wordNetTexts({ compounds, examples, definitions }: WordNet): Text[] {
  return [
    ...compounds.map((text) => textOf(text, 'compound')),
    ...examples.map((text) => textOf(text, 'example')),
    ...definitions.map((text) => textOf(text, 'definition')),
  ];
}

/** BAKE A CAKE is as likely to be met as BAKING A CAKE. */
function asActivity(text: Text, isWord: (word: string) => boolean): Text[] {
  const doing = withEnding(text.words[0] ?? '', 'ING').find(isWord);
  if (!doing) return [text];
  return [
    { ...text, weight: text.weight / 2 },
    { ...text, words: text.words.with(0, doing) },
  ];
}

/** PICNIC TABLE suggests PICNIC TABLES, and the other way round. */
function inBothNumbers(text: Text, isWord: (word: string) => boolean): Text[] {
  const last = text.words.at(-1) ?? '';
  if (text.words.length > 3 || last.length < 3 || text.words.some((word) => word.length < 3 || word === 'THE')) {
    return [text];
  }
  const singulars = [last.slice(0, -1), last.slice(0, -2), `${last.slice(0, -3)}Y`];
  const other = [...singulars.filter((stem) => withS(stem).includes(last)), ...withS(last)].find(isWord);
  return other ? [text, { ...text, words: text.words.with(-1, other), source: 'varied' }] : [text];
}

/** SAIL BOAT suggests SAILBOAT. */
function closedUp(text: Text, isWord: (word: string) => boolean): Text[] {
  const word = text.words.join('');
  return text.words.length === 2 && isWord(word) ? [{ ...text, words: [word], hyphens: [] }] : [];
}
