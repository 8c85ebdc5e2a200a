import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../words/languages.ts';
import { lettersAndDigits } from '../words/letters.ts';
import { puzzleRefusal, puzzleSchema } from '../words/puzzle.ts';
import { DEFAULT_PACK, loadPack, PACKS } from './catalogue.ts';

const general = PACKS.filter(({ id }) => id !== 'mix' && id !== 'kids');
const mixed = await loadPack(DEFAULT_PACK);
const kids = await loadPack('kids');
const all = [...mixed, ...kids];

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
  test('hold at least 800 puzzles in at least 10 categories', () => {
    expect(all.length).toBeGreaterThanOrEqual(800);
    expect(new Set(all.map(({ category }) => category)).size).toBeGreaterThanOrEqual(10);
  });

  test.each(PACKS)('$id is as large as the catalogue says', async ({ id, size }) => {
    expect(await loadPack(id)).toHaveLength(size);
  });

  test('the default is every pack for general play', async () => {
    expect(mixed).toEqual((await Promise.all(general.map(({ id }) => loadPack(id)))).flat());
  });

  test('no two puzzles have the same solution', () => {
    const keys = all.map(({ text }) => lettersAndDigits(text).toLowerCase().replace(/^the/, ''));
    expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
  });

  test('every puzzle is clean, playable, short enough for a board, and has a category', () => {
    for (const puzzle of all) {
      expect(v.parse(puzzleSchema, puzzle)).toEqual(puzzle);
      expect(puzzleRefusal(puzzle.text, LANGUAGES.en)).toBeNull();
      expect(puzzle.text).toMatch(/^[A-Za-z ',?-]{4,44}$/);
      expect(puzzle.category).toBeTruthy();
    }
  });

  test('nothing is unfit for a school class', () => {
    expect('Two beers').toMatch(UNFIT);
    expect(all.filter((puzzle) => UNFIT.test(Object.values(puzzle).join(' ')))).toEqual([]);
  });

  test('young children get short puzzles, with clues that do not give them away', () => {
    for (const { text, clue } of kids) {
      expect(text.length).toBeLessThanOrEqual(13);
      expect(clue.toLowerCase()).not.toContain(text.toLowerCase());
    }
  });

  test('an unknown pack is refused by name', async () => {
    await expect(loadPack('constructor')).rejects.toThrow('no built-in pack called "constructor"');
  });
});
