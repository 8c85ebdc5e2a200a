// The built-in packs.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { english } from '../messages/wording.ts';
import { LANGUAGES } from '../words/languages.ts';
import { keyOf, lettersAndDigits } from '../words/letters.ts';
import { puzzleSchema } from '../words/puzzle.ts';
import { DEFAULT_PACK, defaultPack, loadPack, PACKS, packTitle } from './catalogue.ts';

const loaded = await Promise.all(PACKS.map(async (pack) => ({ ...pack, puzzles: await loadPack(pack.id) })));
const inLanguage = (code) =>
  loaded.flatMap(({ id, language, puzzles }) => (language === code && id !== 'mix' ? puzzles : []));
const OTHERS = ['es', 'fr', 'de', 'it', 'pt', 'pl', 'tr', 'ru', 'el'];

/** Drink, drugs, weapons, death, gambling, sex, insults and swearing. */
const UNFIT = new RegExp(
  `\\b(${[
    'beer|wine|whiske?y|vodka|rum|gin|cocktail|champagne|drunk|booze|cigar(ette)?|tobacco|drug|weed|cocaine',
    'gun|rifle|pistol|bomb|knife|kill(er|ing|ed)?|murder|dead|death|die|suicide|torture|slave|nazi|terror(ist)?',
    'casino|poker|gambl\\w+|bet|sexy?|naked|nude|kiss|breast|boob|penis|butt|bum|cock|dick|pussy|tit|bitch',
    'stupid|idiot|dumb|fat|moron|hate|hell|damn|crap|shit\\w*|fuck\\w*|piss|ass|arse|bastard|god|devil',
  ].join('|')})s?\\b`,
  'i',
);

describe('the built-in packs', () => {
  test.each(loaded)('$id is as large as the catalogue says, and has a title of its own', (pack) => {
    expect(pack.puzzles).toHaveLength(pack.size);
    expect(english(packTitle(pack))).toBe(pack.title);
    expect(PACKS.filter(({ title }) => title === pack.title)).toHaveLength(1);
  });

  test('the default holds the puzzles that shared links were dealt from, in their order', async () => {
    const digest = createHash('sha256').update(JSON.stringify(await loadPack(DEFAULT_PACK)));
    expect(digest.digest('hex').slice(0, 16)).toBe('11e7ac648e8e95a5');
  });

  test('a language starts on its own general pack, or else the English one', () => {
    expect(['en', 'de', 'el', 'sv'].map(defaultPack)).toEqual(['mix', 'de', 'el', 'mix']);
  });

  test('nothing in English is unfit for a school class', () => {
    expect('Two beers').toMatch(UNFIT);
    expect(inLanguage('en').filter((puzzle) => UNFIT.test(Object.values(puzzle).join(' ')))).toEqual([]);
  });

  test('every puzzle outside the default has a clue that does not give it away', async () => {
    const mixed = new Set(await loadPack(DEFAULT_PACK));
    for (const { text, clue } of loaded.flatMap(({ puzzles }) => puzzles).filter((puzzle) => !mixed.has(puzzle))) {
      expect(clue.toLowerCase()).not.toContain(text.toLowerCase());
    }
  });

  test('young children get short puzzles, in every language', () => {
    const forChildren = loaded.filter(({ subject }) => subject === 'kids');
    expect(forChildren.map(({ language }) => language)).toEqual(['en', ...OTHERS]);
    expect(forChildren.flatMap(({ puzzles }) => puzzles).filter(({ text }) => text.length > 13)).toEqual([]);
  });

  test('an unknown pack is refused by name', async () => {
    await expect(loadPack('constructor')).rejects.toThrow('no built-in pack called "constructor"');
  });
});

describe.each(['en', ...OTHERS])('the puzzles in %s', (code) => {
  const puzzles = inLanguage(code);

  test('are many, in at least 10 categories', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(code === 'en' ? 1000 : 100);
    expect(new Set(puzzles.map(({ category }) => category)).size).toBeGreaterThanOrEqual(10);
  });

  test('all have different solutions', () => {
    const keys = puzzles.map(({ text }) => lettersAndDigits(text).toLowerCase().replace(/^the/, ''));
    expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
  });

  test('are clean, short enough for a board, and have a category and a key for every letter', () => {
    for (const puzzle of puzzles) {
      expect(v.parse(puzzleSchema, puzzle)).toEqual(puzzle);
      expect(puzzle.text).toMatch(/^[\p{L} ',?—-]{4,44}$/u);
      expect(puzzle.text.match(/\p{L}/gu).filter((letter) => !keyOf(letter, LANGUAGES[code]))).toEqual([]);
      expect(puzzle.category).toBeTruthy();
    }
  });
});
