// Decides which words and phrases are kept out of the model, so that the solver cannot say them.

import { addTo } from './counts.ts';
import { installed, ownLines } from './files.ts';
import { withEnding, withS } from './inflect.ts';
import type { Sense } from './wordnet.ts';

export interface Decency {
  isOffensive(word: string): boolean;
  /** Offensive runs of harmless words, each with a space at both ends. */
  readonly unfit: readonly string[];
}

/** Harmless words that a wildcard or an ending would catch. */
const INNOCENT = new Set('SPICED SPICING SPIKED SPIKING HOED HOEING HOSE WILLIES'.split(' '));

export function readDecency(senses: readonly Sense[]): Decency {
  const entries = ownLines('offensive.txt').flatMap((line) => line.toUpperCase().split(', '));
  const wildcards = entries.filter((entry) => entry.includes('*'));
  const pattern = new RegExp(`^(?:${wildcards.join('|').replaceAll('*', '.*')})$`);
  const marked = Array.from(installed('dictionary-en/index.dic').matchAll(/^(\w+)\/.*!/gm), ([, word = '']) => word);
  const stems = [...entries, ...marked, ...mostlyOffensive(senses)].map((word) => word.toUpperCase());
  const words = new Set(
    stems.flatMap((stem) => [stem, ...withS(stem), ...withEnding(stem, 'ING'), ...withEnding(stem, 'ED')]),
  );
  return {
    isOffensive: (word) => (words.has(word) || pattern.test(word)) && !INNOCENT.has(word),
    unfit: entries.flatMap((entry) => (entry.includes(' ') ? [entry, ...withS(entry)] : [])).map((run) => ` ${run} `),
  };
}

function mostlyOffensive(senses: readonly Sense[]): string[] {
  const balance = new Map<string, number>();
  for (const { lemma, weight, offensive } of senses) addTo(balance, lemma, offensive ? weight : -weight);
  return [...balance].filter(([, sum]) => sum > 0).map(([lemma]) => lemma);
}
