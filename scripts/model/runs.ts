// Counts the runs of words in the texts, in a tree whose first nodes are the words themselves.
import { END, START } from '../../src/solver/format.ts';
import { SOURCES, type Source, type Text } from './corpus.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Run {
  readonly word: number;
  /** The weighted count in each source, in the order of SOURCES. */
  readonly counts: number[];
  children?: Map<number, Run>;
  hyphenated?: true;
}

interface Use {
  /** The longest run that is counted. */
  readonly longest: number;
  /** Whether the texts could be whole puzzles. */
  readonly whole?: true;
  /** Whether they end as a puzzle might. */
  readonly ends?: true;
  /** Whether the weights are totals, in which a triple's occurrences are already among its pairs'. */
  readonly totals?: true;
}

const USE: Record<Source, Use> = {
  listed: { longest: 4, whole: true, ends: true },
  combined: { longest: 3, whole: true, ends: true },
  paired: { longest: 3, whole: true, ends: true },
  varied: { longest: 3, whole: true, ends: true },
  compound: { longest: 4, whole: true, ends: true },
  example: { longest: 3, ends: true },
  definition: { longest: 2 },
  speech: { longest: 3, totals: true },
};

/** The run of each single word, by id. */
export function countRuns(texts: readonly Text[], { words, ids }: Vocabulary): Run[] {
  const newRun = (word: number): Run => ({ word, counts: SOURCES.map(() => 0) });
  const roots = words.map((_, id) => newRun(id));
  for (const { words: spelled, hyphens, source, weight } of texts) {
    const { longest, whole, ends, totals } = USE[source];
    const column = SOURCES.indexOf(source);
    const known = spelled.map((word) => ids.get(word) ?? -1);
    if (known.length === 0 || (whole && known.includes(-1))) continue;
    const sequence = [whole ? START : -1, ...known, ends ? END : -1];
    sequence.forEach((first, from) => {
      let run = roots[first];
      const end = Math.min(sequence.length, first === START ? Number.POSITIVE_INFINITY : from + longest);
      for (let at = from + 1; run && at < end; at++) {
        const word = sequence[at] ?? -1;
        if (word < 0) break;
        run.children ??= new Map();
        const child = run.children.get(word) ?? newRun(word);
        run.children.set(word, child);
        const before = child.counts[column] ?? 0;
        child.counts[column] = totals ? Math.max(before, weight) : before + weight;
        if (hyphens.includes(at - 1)) child.hyphenated = true;
        run = child;
      }
    });
  }
  return roots;
}
