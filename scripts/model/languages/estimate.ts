// Turns one language's evidence into a packed model: words in classes, and the pairs that their classes do not foretell.

import { sum } from '../../../src/core/sum.ts';
import { Alphabet } from '../../../src/solver/alphabet.ts';
import { FIRST_WORD, type PackedModel, packChances, packNumbers, packWords } from '../../../src/solver/format.ts';
import type { LanguageCode } from '../../../src/words/languages.ts';
import { addAt, addTo } from '../counts.ts';
import { spellingChances } from '../spelling.ts';
import { numbered } from '../vocabulary.ts';
import { CLASSES } from './classes.ts';
import type { Evidence } from './evidence.ts';
import type { Settings, Size } from './settings.ts';
import { weightOf } from './words.ts';

/** By each word's place in the evidence. The three words without a spelling have classes of their own, after the rest. */
interface ClassLayer {
  /** A word's chance, and its chance within its class. */
  readonly overall: readonly number[];
  readonly inClass: readonly number[];
  readonly follows: readonly (readonly number[])[];
}

const normalised = (counts: readonly number[]) => {
  const total = sum(counts) || 1;
  return counts.map((count) => count / total);
};
const perClass = (initial = 0) => Array<number>(CLASSES).fill(initial);

/** A word with more than this share of running text is a joining word, on which a phrase seldom ends. */
const JOINING = 1e-3;

function classLayer({ words, classOf, pairs, things }: Evidence, settings: Settings, size: Size): ClassLayer {
  const kept = words.slice(0, size.words);
  const overall = normalised(kept.map((word) => weightOf(word, settings)));
  const [mass, closing, running] = [perClass(1e-9), perClass(1e-11), perClass()];
  for (const [place, { text, web }] of kept.entries()) {
    addAt(mass, classOf[place], overall[place]);
    addAt(closing, classOf[place], (overall[place] ?? 0) * ((text || web) < JOINING ? 1 : settings.joiningEnds));
    addAt(running, classOf[place], text || web);
  }
  const [starts, ends, seen] = [perClass(), perClass(), perClass()];
  for (const run of things) {
    addAt(starts, classOf[run[0] ?? 0], 1 / things.length);
    if (run.length > 1) addAt(ends, classOf[run.at(-1) ?? 0]);
    if (run.length > 1) for (const place of run) addAt(seen, classOf[place]);
  }
  const counts = mass.map(() => mass.map((share) => share * settings.classStrength));
  for (const { first, second, web, things } of pairs) {
    addAt(
      counts[classOf[first] ?? 0],
      classOf[second],
      Math.min(web, 1) + settings.thingsInClasses * Math.min(things, 1),
    );
  }
  // Each row goes on with the end, an unknown word, and the start, which never comes again.
  const row = (next: readonly number[], end: number) => [
    ...normalised(next).map((share) => share * (1 - end)),
    ...[end, settings.unknown * (1 - end), 1e-9],
  ];
  const endOf = (own: number) =>
    ((ends[own] ?? 0) + (settings.endStrength * 0.4 * (closing[own] ?? 0)) / (mass[own] ?? 1)) /
    ((seen[own] ?? 0) + settings.endStrength);
  const opening = mass.map(
    (share, own) => share + settings.thingsStart * (starts[own] ?? 0) + settings.textStart * (running[own] ?? 0),
  );
  return {
    overall,
    inClass: overall.map((share, place) => share / (mass[classOf[place] ?? 0] ?? 1)),
    follows: [...counts.map((next, own) => row(next, endOf(own))), row(mass, 0.4), row(mass, 0.4), row(opening, 1e-9)],
  };
}

/** The web's pairs have no counts, but each must be common enough to have been listed. */
function likelyPairs({ pairs, classOf }: Evidence, layer: ClassLayer, settings: Settings, size: Size) {
  const { overall, inClass, follows } = layer;
  const scored = pairs.flatMap((pair) => {
    const { first, second, web, things, text } = pair;
    const [before, after] = [overall[first], overall[second]];
    if (!before || !after) return [];
    const byClass = (follows[classOf[first] ?? 0]?.[classOf[second] ?? 0] ?? 0) * (inClass[second] ?? 0);
    const listed = settings.pair * ((before * after) / 1e-9) ** settings.pairPower * Math.min(web, 3);
    const joint = listed + settings.thingsPair * Math.sqrt(things) + text;
    const chance = joint / (before + settings.pairStrength);
    return [{ ...pair, chance, worth: before * chance * Math.log(1 + chance / byClass) ** 2 }];
  });
  const kept = scored.sort((a, b) => b.worth - a.worth).slice(0, size.pairs);
  const totals = new Map<number, number>();
  for (const { first, chance } of kept) addTo(totals, first, chance);
  return kept.map((pair) => ({ ...pair, chance: pair.chance / (1 + (totals.get(pair.first) ?? 0)) }));
}

function commonestKeys(written: readonly string[], overall: readonly number[], alphabet: Alphabet): string {
  const shares = new Map<string | null, number>();
  for (const [place, word] of written.entries()) {
    for (const letter of word.replace("'", '')) addTo(shares, alphabet.keyOf(letter), overall[place] ?? 0);
  }
  return [...alphabet.keys].sort((a, b) => (shares.get(b) ?? 0) - (shares.get(a) ?? 0)).join('');
}

export function estimate(evidence: Evidence, settings: Settings, size: Size): PackedModel {
  const layer = classLayer(evidence, settings, size);
  const written = evidence.words.slice(0, size.words).map((word) => word.written);
  const words = packWords(written);
  const alphabet = new Alphabet(evidence.sources.alphabet.language, words.characters);
  const { ids, words: byId } = numbered(written);
  const places = new Map(written.map((word, place) => [word, place]));
  const inOrder = byId.slice(FIRST_WORD).map((word) => places.get(word) ?? 0);
  const idOf = (place: number) => ids.get(written[place] ?? '') ?? 0;
  const children = likelyPairs(evidence, layer, settings, size)
    .map((pair) => ({ ...pair, first: idOf(pair.first), second: idOf(pair.second) }))
    .sort((a, b) => a.first - b.first || a.second - b.second);
  const childCounts = Array<number>(byId.length + children.length).fill(0);
  for (const { first } of children) addAt(childCounts, first);
  const hyphens = children.flatMap(({ hyphenated }, at) => (hyphenated ? byId.length + at : []));
  return {
    language: alphabet.language.code as LanguageCode,
    commonest: commonestKeys(written, layer.overall, alphabet),
    elides: evidence.sources.elides,
    words,
    classes: packNumbers([CLASSES, CLASSES + 1, CLASSES + 2, ...inOrder.map((place) => evidence.classOf[place] ?? 0)]),
    wordChances: packChances([1, 1, 1, ...inOrder.map((place) => layer.inClass[place] ?? 0)]),
    classChances: packChances(layer.follows.flat()),
    childCounts: packNumbers(childCounts),
    childWords: packNumbers(
      children.map(
        ({ first, second }, at) => second - (children[at - 1]?.first === first ? (children[at - 1]?.second ?? 0) : 0),
      ),
    ),
    childChances: packChances(children.map(({ chance }) => chance)),
    hyphens: packNumbers(hyphens.map((node, at) => node - (hyphens[at - 1] ?? 0))),
    spelling: packChances(spellingChances(written, alphabet)),
    unfit: evidence.unfit,
  };
}
