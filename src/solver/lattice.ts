// Weighs every way to fill a board with words, from the last slot back, and then draws whole readings from the first.
import { type Candidates, endOfBoard } from './candidates.ts';
import { START, UNKNOWN } from './format.ts';
import { childFrom, type Model } from './model.ts';
import { type Random, WeightedSampler } from './sampler.ts';

/** After a hyphen, what is left of the chance of a word that has never been seen hyphenated there. */
const UNHYPHENATED = 0.03;

/** The outcome of a draw that leaves a run of words for its ending. */
const ESCAPE = -1;

/** One slot, with the weight of the rest of the board in each state that can come before it. */
class Column {
  /** For each word of the bucket, the weight of what follows it; 0 if it does not fit. */
  readonly after: Float64Array;
  afterUnknown = 0;
  /** For each class, the weight of its words here and of what follows them. */
  readonly byClass: Float64Array;
  /** Brings this column's weights back to about 1, so that a long board does not round to nothing. */
  scale = 1;
  readonly fromClass: Float64Array;
  readonly fromRun = new Map<number, number>();
  readonly runSamplers = new Map<number, WeightedSampler>();
  readonly classSamplers: WeightedSampler[] = [];
  readonly wordSamplers: WeightedSampler[] = [];
  readonly candidates: Candidates;
  readonly next: Column | null;

  constructor(candidates: Candidates, next: Column | null, classCount: number) {
    this.candidates = candidates;
    this.next = next;
    this.after = new Float64Array(candidates.bucket.count);
    this.byClass = new Float64Array(classCount);
    this.fromClass = new Float64Array(classCount).fill(-1);
  }
}

export class Lattice {
  readonly #model: Model;
  readonly #first: Column;
  /** The logarithm of the chance of all the readings together. */
  readonly logChance: number;

  constructor(model: Model, slots: readonly Candidates[]) {
    this.#model = model;
    let column = this.#weigh(endOfBoard(), null);
    let logScale = Math.log(column.scale);
    for (const candidates of [...slots].reverse()) {
      column = this.#weigh(candidates, column);
      logScale += Math.log(column.scale);
    }
    this.#first = column;
    this.logChance = Math.log(this.#rest(column, START)) - logScale;
  }

  /** One word for each slot, drawn by the chance of the whole reading. */
  draw(random: Random): number[] {
    const { word, wordCount, shorter } = this.#model;
    const words: number[] = [];
    for (let column = this.#first, node = START; column.next; column = column.next) {
      let child = this.#runSampler(column, node).draw(random());
      while (child === ESCAPE && node >= wordCount) {
        node = shorter[node] ?? 0;
        child = this.#runSampler(column, node).draw(random());
      }
      node = child === ESCAPE ? this.#drawByClass(column, node, random) : child;
      words.push(word[node] ?? UNKNOWN);
    }
    return words;
  }

  #weigh(candidates: Candidates, next: Column | null): Column {
    const { classOf, wordChance, classCount } = this.#model;
    const column = new Column(candidates, next, classCount);
    let total = 0;
    const enter = (word: number, after: number) => {
      const weight = (wordChance[word] ?? 0) * after;
      const wordClass = classOf[word] ?? 0;
      column.byClass[wordClass] = (column.byClass[wordClass] ?? 0) + weight;
      total += weight;
      return after;
    };
    for (const word of candidates.words) {
      column.after[word - candidates.bucket.first] = enter(word, next ? this.#rest(next, word) : 1);
    }
    if (candidates.unknown && next) {
      column.afterUnknown = enter(UNKNOWN, candidates.unknown.chance * this.#rest(next, UNKNOWN));
    }
    if (total > 0) column.scale = 1 / total;
    return column;
  }

  /** The weight of this column and all later ones after the run `node`. Each way on is also added to `sampler`. */
  #rest(column: Column, node: number, sampler?: WeightedSampler): number {
    const model = this.#model;
    const { bucket, afterHyphen } = column.candidates;
    const onward =
      node < model.wordCount ? this.#restByClass(column, node) : this.#remembered(column, model.shorter[node] ?? 0);
    let sum = (model.escape[node] ?? 0) * onward;
    sampler?.add(ESCAPE, sum);
    const end = model.firstChild[node + 1] ?? 0;
    for (let child = childFrom(model, node, bucket.first); child < end; child++) {
      const place = (model.word[child] ?? 0) - bucket.first;
      if (place >= bucket.count) break;
      if (column.after[place] === 0) continue;
      const fit = afterHyphen && !model.hyphenated[child] ? UNHYPHENATED : 1;
      const weight = (model.chance[child] ?? 0) * fit * column.scale * this.#after(column, child);
      sampler?.add(child, weight);
      sum += weight;
    }
    return sum;
  }

  /** The weight of the later columns, when the run `node` ends in this one. */
  #after(column: Column, node: number): number {
    const { firstChild, shorter, wordCount } = this.#model;
    const run = firstChild[node] === firstChild[node + 1] ? (shorter[node] ?? 0) : node;
    if (run < wordCount) return column.after[run - column.candidates.bucket.first] ?? 0;
    return column.next ? this.#remembered(column.next, run) : 1;
  }

  #remembered(column: Column, node: number): number {
    let weight = column.fromRun.get(node);
    if (weight === undefined) {
      weight = this.#rest(column, node);
      column.fromRun.set(node, weight);
    }
    return weight;
  }

  #restByClass(column: Column, word: number, sampler?: WeightedSampler): number {
    const { classOf, classChance, classCount } = this.#model;
    const from = classOf[word] ?? 0;
    const known = column.fromClass[from] ?? -1;
    if (known >= 0 && !sampler) return known;
    let sum = 0;
    for (let to = 0; to < classCount; to++) {
      const weight = (classChance[from * classCount + to] ?? 0) * (column.byClass[to] ?? 0);
      sampler?.add(to, weight);
      sum += weight;
    }
    sum *= column.scale * (column.candidates.afterHyphen ? UNHYPHENATED : 1);
    column.fromClass[from] = sum;
    return sum;
  }

  #runSampler(column: Column, node: number): WeightedSampler {
    let sampler = column.runSamplers.get(node);
    if (!sampler) {
      sampler = new WeightedSampler();
      this.#rest(column, node, sampler);
      column.runSamplers.set(node, sampler);
    }
    return sampler;
  }

  #drawByClass(column: Column, word: number, random: Random): number {
    const from = this.#model.classOf[word] ?? 0;
    let classes = column.classSamplers[from];
    if (!classes) {
      classes = new WeightedSampler();
      this.#restByClass(column, word, classes);
      column.classSamplers[from] = classes;
    }
    if (column.wordSamplers.length === 0) this.#sortByClass(column);
    return column.wordSamplers[classes.draw(random())]?.draw(random()) ?? UNKNOWN;
  }

  #sortByClass({ candidates, after, afterUnknown, wordSamplers }: Column): void {
    const { classOf, wordChance, classCount } = this.#model;
    for (let i = 0; i < classCount; i++) wordSamplers.push(new WeightedSampler());
    for (const word of [...candidates.words, UNKNOWN]) {
      const rest = word === UNKNOWN ? afterUnknown : (after[word - candidates.bucket.first] ?? 0);
      wordSamplers[classOf[word] ?? 0]?.add(word, (wordChance[word] ?? 0) * rest);
    }
  }
}
