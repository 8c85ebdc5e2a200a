// Reads what `fetch.sh` gathered for one language, as runs of words in the solver's terms.
import { existsSync, readFileSync } from 'node:fs';
import { Alphabet } from '../../../src/solver/alphabet.ts';
import { LONGEST_WORD } from '../../../src/solver/format.ts';
import { LANGUAGES, type LanguageCode } from '../../../src/words/languages.ts';
import { capital } from '../../../src/words/letters.ts';
import { ownLines } from '../files.ts';

export interface Phrase {
  /** In capitals. A word that is marked by an apostrophe starts with one. */
  readonly words: readonly string[];
  /** The places of the words that follow a hyphen. */
  readonly hyphens: readonly number[];
}

export interface Sources {
  readonly alphabet: Alphabet;
  readonly elides: boolean;
  /** Words with their share of running text. An entry with an apostrophe is two words. */
  readonly shares: readonly { readonly phrase: Phrase; readonly share: number }[];
  /** Pairs that are common on the web, and words from there. Neither comes with a count. */
  readonly pairs: readonly Phrase[];
  readonly spellings: readonly Phrase[];
  /** The words that the web's pairs have in small letters, which are therefore not only names. */
  readonly plain: ReadonlySet<string>;
  /** The names of everyday things, and their keywords. */
  readonly things: readonly Phrase[];
  /** Gives null for a text with a digit, a symbol or a foreign letter. */
  phraseOf(text: string): Phrase | null;
}

/** Their keys are looked up once, and not for every word. */
const ACCENTED = 'ÀÁÂÃÄÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝĎĚŇŐŤŮŰЁΪΫ';

const ELIDING = ['fr', 'it', 'pt', 'el'];

function phraseReader(alphabet: Alphabet, elides: boolean): Sources['phraseOf'] {
  const capitals = new Map<string, string>();
  // Romanian is often typed with a cedilla where it has a comma.
  const mended = (letter: string) =>
    alphabet.language.code === 'ro' && 'ŞŢ'.includes(letter) ? alphabet.keyOf(letter) : letter;
  const learn = (character: string) => {
    const usable = character < '\u0500' && alphabet.keyOf(character);
    const letter = (usable && mended(capital(character, alphabet.language))) || '?';
    capitals.set(character, letter);
    return letter;
  };
  return (text) => {
    const pieces = text
      .normalize('NFKC')
      .replace(/[’ʼ]/g, "'")
      .split(/([ '-])/);
    const [words, hyphens]: [string[], number[]] = [[], []];
    for (let at = 0; at < pieces.length; at += 2) {
      const word = Array.from(pieces[at] ?? '', (character) => capitals.get(character) ?? learn(character)).join('');
      if (word === '' || word.includes('?') || word.length >= LONGEST_WORD) return null;
      if (pieces[at - 1] === '-') hyphens.push(words.length);
      words.push(pieces[elides ? at + 1 : at - 1] === "'" ? `'${word}` : word);
    }
    return { words, hyphens };
  };
}

/** Old Latin books join ae and oe, and schools do not. */
const unjoined = (text: string) => text.replace(/æ/gi, 'ae').replace(/œ/gi, 'oe');

function thingsIn(path: string): string[] {
  const entries: Record<string, Record<string, string[]>> = JSON.parse(readFileSync(path, 'utf8')).annotations
    .annotations;
  const pictures = Object.entries(entries).filter(([character]) => /\p{Extended_Pictographic}/u.test(character));
  return pictures.flatMap(([, names]) => Object.values(names).flat());
}

export function readSources(folder: string, code: LanguageCode): Sources {
  const alphabet = new Alphabet(LANGUAGES[code], ACCENTED);
  const elides = ELIDING.includes(code);
  const phraseOf = phraseReader(alphabet, elides);
  const path = (name: string) => `${folder}/${code}.${name}`;
  const lines = (name: string) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8').split('\n') : []);
  const phrases = (texts: readonly string[]) => texts.flatMap((text) => phraseOf(text) ?? []);
  const [pairs, spellings] = [lines('pairs.txt'), lines('spellings.txt')];
  const small = new Set(pairs.flatMap((pair) => pair.split(/[ '’]/).filter((word) => /^\p{Ll}/u.test(word))));
  const things = code === 'la' ? ownLines('languages/latin.txt').join(' ').split(' ') : thingsIn(path('things.json'));
  return {
    alphabet,
    elides,
    phraseOf,
    shares: lines('words.tsv').flatMap((line) => {
      const [text = '', share] = line.split('\t');
      const phrase = phraseOf(text);
      return phrase ? [{ phrase, share: Number(share) }] : [];
    }),
    pairs: phrases(code === 'la' ? pairs.map(unjoined) : pairs),
    spellings: phrases(spellings.filter((word) => code === 'de' || /^\p{Ll}/u.test(word))),
    // German writes every noun with a capital, so its names cannot be told by that.
    plain: new Set(code === 'de' ? [] : phrases([...small]).flatMap(({ words }) => words)),
    things: phrases(things),
  };
}
