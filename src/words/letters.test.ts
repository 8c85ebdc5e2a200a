// Text as a puzzle, in each language.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buy, call, play, puzzles, rigged, solve } from '../../test/support/play.ts';
import { cleanText } from '../core/text.ts';
import { lay } from '../games/wheel/board.ts';
import { wheel } from '../games/wheel/index.ts';
import { LANGUAGE_CODES, LANGUAGES } from './languages.ts';
import { hidesSomething, keyOf, sameSolution } from './letters.ts';

const start = (language, text) => rigged(wheel, '10', { language, rounds: 1, puzzles: puzzles(text) });
const shown = (board) => board.map((tile) => tile ?? '_').join('');
const solves = (language, text, attempt) => play(start(language, text), solve(attempt)).last.type === 'solved';

/** The board after one letter, bought or called as the language has it. */
function after(language, text, letter) {
  const match = start(language, text);
  const vowel = LANGUAGES[language].vowels.includes(keyOf(letter, LANGUAGES[language]));
  play(match, { type: 'score', seat: 0, money: 10, total: 0 }, ...(vowel ? [buy(letter)] : ['spin', call(letter)]));
  expect(match.view.last.found).toBe(match.view.board.filter((tile) => keyOf(tile ?? '', LANGUAGES[language])).length);
  return shown(match.view.board);
}

test.each([
  ['en', 'péremption', 'E', '_é_e______'],
  ['en', 'pe\u0301remption', 'e', '_é_e______'],
  ['en', 'año', 'n', '_ñ_'],
  ['en', 'ISO9000', 'S', '_S_9000'],
  ['en', 'Low-Level', 'l', 'L__-L___l'],
  ['fr', 'péremption', 'é', '_é_e______'],
  ['fr', 'Ça, garçon', 'c', 'Ç_, ___ç__'],
  ['es', 'año', 'N', '___'],
  ['es', 'AÑO ñu', 'ñ', '_Ñ_ ñ_'],
  ['es', '¿Qué pingüino?', 'u', '¿_u_ ____ü___?'],
  ['de', 'Straße', 's', 'S_____'],
  ['de', 'Straße', 'ß', '____ß_'],
  ['de', 'GROẞ', 'ß', '___ẞ'],
  ['de', 'Käse', 'a', '_ä__'],
  ['de', 'Auf\u200clage', 'g', '_____g_'],
  ['it', "Perché l'è", 'e', "_e___é _'è"],
  ['pt', 'coração', 'a', '___a_ã_'],
  ['pl', 'Łódź lody', 'l', '____ l___'],
  ['pl', 'Łódź lody', 'ó', '_ó__ ____'],
  ['tr', 'iki', 'İ', 'i_i'],
  ['tr', 'iki', 'I', '___'],
  ['tr', 'Işık iç', 'ı', 'I_ı_ __'],
  ['tr', 'kâğıt', 'a', '_â___'],
  ['ru', 'Ёлка, ель', 'е', 'Ё___, е__'],
  ['ru', 'мой мир', 'и', '___ _и_'],
  ['ru', 'за\u0301мок', 'а', '_а\u0301___'],
  ['el', 'Σοφός', 'σ', 'Σ___ς'],
  ['el', 'Σοφός', 'ο', '_ο_ό_'],
  ['el', 'Μαΐου', 'ι', '__ΐ__'],
  ['en', 'I 👨‍👩‍👧 you', 'y', '_ 👨‍👩‍👧 y__'],
  ['en', '\u200ecat\u200f\u2060', 'c', 'c__'],
])('in %s, "%s" after %s shows %s', (language, text, letter, board) => {
  expect(after(language, text, letter)).toBe(board);
});

test.each([
  ['en', 'péremption', 'peremption', true],
  ['fr', 'péremption', 'PEREMPTION', true],
  ['fr', 'cœur', 'coeur', true],
  ['en', "the lion's cave", 'The lion’s cave ', true],
  ['en', 'Ready, set, go!', 'ready set go', true],
  ['en', 'Low-Level', 'lowlevel', true],
  ['en', 'ISO9000', 'iso 9000', true],
  ['en', 'ISO9000', 'iso', false],
  ['en', 'cat', 'cats', false],
  ['de', 'Straße', 'STRASSE', true],
  ['de', 'Straße', 'strase', false],
  ['de', 'Käse', 'kase', true],
  ['es', 'año', 'ano', false],
  ['es', 'canción', 'CANCION', true],
  ['it', 'città', "citta'", true],
  ['pt', 'coração', 'coracao', true],
  ['pl', 'Łódź', 'ŁÓDŹ', true],
  ['pl', 'Łódź', 'Lodz', false],
  ['tr', 'iki', 'İKİ', true],
  ['tr', 'iki', 'IKI', false],
  ['ru', 'ёлка', 'ЕЛКА', true],
  ['ru', 'мой', 'мои', false],
  ['el', 'σοφός', 'ΣΟΦΟΣ', true],
])('in %s, "%s" solved as "%s" is %s', (language, text, attempt, right) => {
  expect(solves(language, text, attempt)).toBe(right);
});

describe.each(LANGUAGE_CODES)('%s', (code) => {
  const language = LANGUAGES[code];
  const keys = [...language.keys];

  test('each key reveals itself in both cases, and no two keys are the same solution', () => {
    for (const key of keys) {
      const lower = key.toLocaleLowerCase(code);
      expect([keyOf(key, language), keyOf(lower, language)]).toEqual([key, key]);
      expect(keys.filter((other) => sameSolution(lower, other, language))).toEqual([key]);
    }
    expect(keys).toEqual(expect.arrayContaining([...language.vowels]));
  });

  test('markup, formulas and digits show as text, and an escape sequence loses its escape', () => {
    const [letter] = keys;
    expect(shown(start(code, `</${letter}> & =1+1 \x1b[2;3${letter}`).view.board)).toBe('</_> & =1+1 [2;3_');
  });

  test('any text that is accepted hides a tile, shows in full once every key is called, and solves itself', () => {
    const unit = fc.oneof(
      fc.constantFrom(...keys, ' ', '\u0301', '\u0308', '\u200d', '\ufe0f', 'ß', 'ı', 'ǅ', 'ﬁ'),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    );
    const property = fc.property(fc.string({ unit, maxLength: 8 }).map(cleanText), (text) => {
      expect(lay(text, '', language).board.includes(null)).toBe(hidesSomething(text, language));
      expect(shown(lay(text, language.keys, language).board)).toBe(text);
      expect(sameSolution(text, text, language)).toBe(true);
    });
    fc.assert(property, { numRuns: Number(process.env.TEXT_RUNS ?? 200) });
  });
});
