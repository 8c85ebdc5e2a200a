// Turns counts into chances, and packs them.

import { sum } from '../../src/core/sum.ts';
import { Alphabet } from '../../src/solver/alphabet.ts';
import {
  END,
  FIRST_WORD,
  type PackedModel,
  packChances,
  packNumbers,
  packWords,
  START,
  UNKNOWN,
} from '../../src/solver/format.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import type { Form } from './classes.ts';
import { SOURCES } from './corpus.ts';
import { addTo } from './counts.ts';
import type { Dictionary } from './dictionary.ts';
import type { Run } from './runs.ts';
import type { Settings } from './settings.ts';
import { spellingChances } from './spelling.ts';
import type { Vocabulary } from './vocabulary.ts';

/** All that is learned before any tuned number is used. */
export interface Evidence {
  readonly dictionary: Dictionary;
  readonly vocabulary: Vocabulary;
  readonly forms: readonly Form[];
  readonly roots: readonly Run[];
  readonly unfit: readonly string[];
}

/** Counts a run over all the sources, each at its weight. */
function counter(settings: Settings): (run: Run) => number {
  const weights = SOURCES.map((source) => settings[source]);
  return ({ counts }) => {
    let total = 0;
    for (let i = 0; i < counts.length; i++) total += (counts[i] ?? 0) * (weights[i] ?? 0);
    return total;
  };
}

export function estimate(evidence: Evidence, settings: Settings): PackedModel {
  return {
    language: 'en',
    commonest: 'ETAONIRSLHDCGPUMBFYWKVZXJQ',
    elides: false,
    words: packWords(evidence.vocabulary.words.slice(FIRST_WORD)),
    ...classLayer(evidence, settings),
    ...runLayer(evidence.roots, settings),
    spelling: packChances(spellingChances(evidence.vocabulary.words, new Alphabet(LANGUAGES.en))),
    unfit: evidence.unfit,
  };
}

/** The chances of the runs that were seen, each discounted to leave room for those that were not. */
function runLayer(roots: readonly Run[], settings: Settings) {
  const countOf = counter(settings);
  const queue = roots.map((run) => ({ run, depth: 1, opening: run.word === START }));
  const [childCounts, childWords, chances, hyphens]: [number[], number[], number[], number[]] = [[], [], [], []];
  let lastHyphen = 0;
  for (const { run, depth, opening } of queue) {
    if (!run.children) {
      childCounts.push(0);
      continue;
    }
    const kind = opening ? (depth === 1 ? 'First' : 'Opening') : depth === 1 ? '1' : '2';
    const discount = settings[`discount${kind}`];
    const least = depth === 1 && !opening ? settings.leastPair : settings.leastRun;
    const kept: { child: Run; count: number }[] = [];
    let total = settings[`strength${kind}`];
    for (const child of run.children.values()) {
      const raw = countOf(child);
      const count = raw > 1 ? raw ** settings.damping : raw;
      total += count;
      if (count >= least) kept.push({ child, count });
    }
    childCounts.push(kept.length);
    let lastWord = 0;
    for (const { child, count } of kept.sort((a, b) => a.child.word - b.child.word)) {
      childWords.push(child.word - lastWord);
      lastWord = child.word;
      chances.push((count - discount * Math.min(count, 1)) / total);
      if (child.hyphenated) {
        hyphens.push(queue.length - lastHyphen);
        lastHyphen = queue.length;
      }
      queue.push({ run: child, depth: depth + 1, opening });
    }
  }
  return {
    childCounts: packNumbers(childCounts),
    childWords: packNumbers(childWords),
    childChances: packChances(chances),
    hyphens: packNumbers(hyphens),
  };
}

/** The chances of unseen pairs, by class. As in Kneser-Ney smoothing, each different pair counts at most once. */
function classLayer(evidence: Evidence, settings: Settings) {
  const forClasses = counter({ ...settings, speech: settings.speechInClasses });
  const forWords = counter({ ...settings, speech: settings.speechInWords });
  const labels = [...new Set(evidence.forms.map(({ label }) => label))];
  const classOf = evidence.forms.map(({ label }) => labels.indexOf(label));
  const follows = labels.map(() => new Float64Array(labels.length));
  const seen = new Float64Array(classOf.length);
  for (const { word, children } of evidence.roots) {
    const row = follows[classOf[word] ?? 0] ?? new Float64Array();
    for (const child of children?.values() ?? []) {
      const to = classOf[child.word] ?? 0;
      row[to] = (row[to] ?? 0) + Math.min(forClasses(child), 1);
      seen[child.word] = (seen[child.word] ?? 0) + Math.min(forWords(child), 1);
    }
  }
  const weights = wordWeights(evidence, seen, settings);
  const totals = new Map<number, number>();
  for (const [word, weight] of weights.entries()) addTo(totals, classOf[word] ?? 0, weight);
  const columns = labels.map((_, to) => 1 + sum(follows.map((row) => row[to] ?? 0)));
  const overall = columns.map((count) => count / sum(columns));
  const classChances = follows.flatMap((row) => {
    const total = sum([...row]) + settings.classStrength;
    const chances = overall.map((share, to) => ((row[to] ?? 0) + settings.classStrength * share) / total);
    return chances.with(classOf[UNKNOWN] ?? 0, settings.unknown * (1 - (chances[classOf[END] ?? 0] ?? 0)));
  });
  return {
    classes: packNumbers(classOf),
    wordChances: packChances(weights.map((weight, word) => weight / (totals.get(classOf[word] ?? 0) ?? 1))),
    classChances: packChances(classChances),
  };
}

function wordWeights({ vocabulary, dictionary, forms }: Evidence, seen: Float64Array, settings: Settings): number[] {
  const families = new Map<string, number>();
  for (const [id, { lemma }] of forms.entries()) addTo(families, lemma, seen[id] ?? 0);
  return vocabulary.words.map((word, id) => {
    if (id < FIRST_WORD) return 1;
    const own = seen[id] ?? 0;
    const rank = dictionary.ranks.get(word) ?? Number.POSITIVE_INFINITY;
    const spoken = (settings.spoken / 5000) * (5000 / (rank + settings.spokenOffset)) ** settings.spokenPower;
    const listed = settings.size * Math.exp(-settings.sizeFall * ((dictionary.sizes.get(word) ?? 80) - 20));
    const named = dictionary.names.has(word) ? settings.name : 0;
    const family = settings.family * ((families.get(forms[id]?.lemma ?? '') ?? own) - own);
    return (own + spoken + listed + named + family) ** settings.wordPower;
  });
}
