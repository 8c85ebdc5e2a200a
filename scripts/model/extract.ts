// Rewrites speech.tsv.gz from CMU Sphinx's 27 MB model: `tsx scripts/model/extract.ts en-us.lm.bin`.
import { readFileSync } from 'node:fs';
import { textOf } from './corpus.ts';
import { gatherWords } from './evidence.ts';
import { writeSpeech } from './speech.ts';
import { gramsIn } from './sphinx.ts';

/** How many runs of each length are kept. */
const KEPT = { 2: 250_000, 3: 200_000 };
/** Rarer runs, and those that their first word hardly foretells, are left out. */
const LEAST = { chance: 3e-8, lift: 2 };

const [path] = process.argv.slice(2);
if (!path) throw new Error("Name the model: en-us.lm.bin, as in Debian's package pocketsphinx-en-us.");

const { ids } = (await gatherWords()).vocabulary;
const isKnown = (text: string) => /^[a-z' ]+$/.test(text) && textOf(text, 'speech').words.every((w) => ids.has(w));
const runs: { text: string; length: number; weight: number }[] = [];
for (const { words, chance, lift } of gramsIn(readFileSync(path))) {
  const text = words.join(' ');
  if (chance < LEAST.chance || lift < LEAST.lift || !isKnown(text)) continue;
  // Puzzles are made of words that belong together, and not of the small talk that fills most speech.
  runs.push({ text, length: words.length, weight: (Math.sqrt(chance * 1e7) * Math.log(lift)) / 4 });
}
runs.sort((a, b) => b.weight - a.weight);
writeSpeech(
  Object.entries(KEPT).flatMap(([length, count]) =>
    runs.filter((run) => run.length === Number(length)).slice(0, count),
  ),
);
