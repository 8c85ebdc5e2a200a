// Weighs each of a language's words by how likely it is to be in a puzzle.

import { sum } from '../../../src/core/sum.ts';
import { addTo } from '../counts.ts';
import type { Decency } from '../decency.ts';
import type { Settings } from './settings.ts';
import type { Phrase, Sources } from './sources.ts';

/** What the sources say of a word, and of its misspellings that the same keys reveal. */
export interface Word {
  readonly written: string;
  /** Its shares of running text, of the web's pairs and of the names of things. */
  text: number;
  web: number;
  things: number;
  /** The share of the commonest word with its stem, if the web has this form. */
  readonly family: number;
  readonly isName: boolean;
}

function sharesIn(phrases: readonly Phrase[]): Map<string, number> {
  const shares = new Map<string, number>();
  const each = 1 / sum(phrases.map(({ words }) => words.length));
  for (const { words } of phrases) for (const word of words) addTo(shares, word, each);
  return shares;
}

/** The frequency lists write ß as ss, and drop the apostrophe of L'. The web's pairs tell which was meant. */
function textShares({ shares, spellings }: Sources, web: ReadonlyMap<string, number>): Map<string, number> {
  const sharp = [...spellings.flatMap(({ words }) => words), ...web.keys()].filter((word) => word.includes('ß'));
  const withSharp = new Map(sharp.map((word) => [word.replaceAll('ß', 'SS'), word]));
  const onWeb = (word = '') => web.get(word) ?? 0;
  const meant = (word: string) => {
    if (onWeb(`'${word}`) > onWeb(word)) return `'${word}`;
    const other = withSharp.get(word);
    return other && onWeb(other) >= onWeb(word) ? other : word;
  };
  const text = new Map<string, number>();
  for (const { phrase, share } of shares) for (const word of phrase.words) addTo(text, meant(word), share);
  return text;
}

const stemOf = (word: string) => word.slice(0, Math.max(4, word.length - 3));

/** A spelling that is this common beside another with the same keys is a word of its own, as ÉLÈVE is beside ÉLEVÉ. */
const OWN_WORD = 0.15;

/** Every decent word, by each way that it is written. */
export function gatherWords(sources: Sources, decency: Decency): Map<string, Word> {
  const [web, things] = [sharesIn(sources.pairs), sharesIn(sources.things)];
  const text = textShares(sources, web);
  const stems = new Map<string, number>();
  for (const [word, share] of text.size > 0 ? text : web) {
    for (let end = stemOf(word).length; end <= word.length; end++) {
      stems.set(word.slice(0, end), Math.max(stems.get(word.slice(0, end)) ?? 0, Math.min(share, 1e-4)));
    }
  }
  const spelled = new Set(sources.spellings.flatMap(({ words }) => words));
  const shareOf = (word: string) => (text.get(word) ?? 0) + (web.get(word) ?? 0) + (things.get(word) ?? 0);
  const all = [...new Set([...text.keys(), ...web.keys(), ...things.keys(), ...spelled])];
  const words = new Map<string, Word>();
  const commonest = new Map<string, Word>();
  for (const written of all.filter((word) => !decency.isOffensive(word)).sort((a, b) => shareOf(b) - shareOf(a))) {
    const keys = written.replace(/[^A-Z']/g, (letter) => sources.alphabet.spelled(letter));
    const rival = commonest.get(keys);
    // CŒUR and COEUR differ in length, so each needs a place on a board of its own.
    const isOwn = rival?.written.length !== written.length || shareOf(written) > OWN_WORD * shareOf(rival.written);
    const isName = web.has(written) && sources.plain.size > 0 && !sources.plain.has(written.replace("'", ''));
    const family = spelled.has(written) ? (stems.get(stemOf(written)) ?? 0) : 0;
    const word = isOwn || !rival ? { written, isName, family, text: 0, web: 0, things: 0 } : rival;
    word.text += text.get(written) ?? 0;
    word.web += web.get(written) ?? 0;
    word.things += things.get(written) ?? 0;
    words.set(written, word);
    commonest.set(keys, rival ?? word);
  }
  return words;
}

export function weightOf({ text, web, things, family, isName }: Word, settings: Settings): number {
  const general = (text + settings.web * web) * (isName ? settings.name : 1) + settings.family * family;
  return general ** settings.power + settings.things * things ** settings.thingsPower;
}
