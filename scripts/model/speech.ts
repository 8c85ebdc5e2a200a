// The stored extract of CMU Sphinx's model of spoken English: its most telling pairs and triples of words.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Text, textOf } from './corpus.ts';

/** After its heading, each line is a run of words, a tab and its level. Two levels double a run's weight. */
const FILE = new URL('speech.tsv.gz', import.meta.url);
const HEADING = '# Version 1. From the en-us model of CMU Sphinx; see NOTICES.md for its terms.';

export function writeSpeech(runs: readonly { text: string; weight: number }[]): void {
  const lines = runs.map(({ text, weight }) => `${text}\t${Math.round(2 * Math.log2(weight))}`);
  writeFileSync(FILE, gzipSync([HEADING, ...lines.sort()].join('\n'), { level: 9 }));
}

export function speechTexts(): Text[] {
  const [, ...lines] = gunzipSync(readFileSync(FILE)).toString().split('\n');
  return lines.map((line) => {
    const [text = '', level] = line.split('\t');
    return textOf(text, 'speech', 2 ** (Number(level) / 2));
  });
}
