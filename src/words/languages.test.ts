// Each alphabet's own rules: its keys and vowels, what each key reveals, and which spellings are the same.
import { describe, expect, test } from 'vitest';
import { english } from '../messages/wording.ts';
import { markOf } from './judge.ts';
import { LANGUAGES, languageName } from './languages.ts';
import { capital, characters, keyOf } from './letters.ts';

describe.each(Object.entries(LANGUAGES))('%s', (code, language) => {
  test('has its name in the catalogue, and vowels that are keys', () => {
    expect([language.code, english(languageName(language))]).toEqual([code, language.name]);
    expect([...language.vowels].filter((vowel) => !language.keys.includes(vowel))).toEqual([]);
  });

  test('has keys that the judge tells apart, each of which reveals its small letter', () => {
    const keys = [...language.keys];
    expect(keys.map((key) => keyOf(key.toLocaleLowerCase(code), language))).toEqual(keys);
    expect(keys.map((key) => capital(key.toLocaleLowerCase(code), language))).toEqual(keys);
    const { compare } = new Intl.Collator([code, 'en'], { sensitivity: 'base' });
    expect(keys.filter((key) => keys.some((other) => other !== key && compare(key, other) === 0))).toEqual([]);
  });
});

test.each([
  ['nl', 'ijs reëel café ĳ', 'IJS REEEL CAFE I'],
  ['sv', 'räksmörgås idé müsli', 'RÄKSMÖRGÅS IDE MYSLI'],
  ['da', 'blåbærgrød Aalborg én', 'BLÅBÆRGRØD AALBORG EN'],
  ['nb', 'særlig fôr øy på', 'SÆRLIG FOR ØY PÅ'],
  ['fi', 'pöytä šakki Åland wau', 'PÖYTÄ SAKKI ÅLAND WAU'],
  ['cs', 'příliš žluťoučký kůň ďábel chléb dítě', 'PŘILIŠ ŽLUTOUČKY KUN DABEL CHLEB DITE'],
  ['ro', 'țară română înșirat ţaşi', 'ȚARĂ ROMÂNĂ ÎNȘIRAT ȚAȘI'],
  ['hu', 'árvíztűrő tükör gyöngy', 'ARVIZTÜRÖ TÜKÖR GYÖNGY'],
  ['uk', "ґава їжак єнот йод м'яч пʼять", "ҐАВА ЇЖАК ЄНОТ ЙОД М'ЯЧ ПʼЯТЬ"],
  ['la', 'amīcus Rōma poëta cælum ŭ Sȳria', 'AMICUS ROMA POETA CALUM U SYRIA'],
])('in %s, %s is revealed by %s', (code, text, keys) => {
  for (const form of ['NFC', 'NFD']) {
    const tiles = characters(text.normalize(form));
    expect(tiles.map((tile) => keyOf(tile, LANGUAGES[code]) ?? tile).join('')).toBe(keys);
  }
});

test.each([
  ['nl', 'ijsbeer', 'ĳsbeer', 'right'],
  ['nl', 'ysbeer', 'ijsbeer', 'wrong'],
  ['sv', 'har', 'här', 'wrong'],
  ['sv', 'ide', 'idé', 'nearly'],
  ['da', 'Aarhus', 'Århus', 'right'],
  ['da', 'Ålborg', 'Aalborg', 'right'],
  ['da', 'anna andersen', 'Anna Andersen', 'right'],
  ['da', 'ol', 'øl', 'wrong'],
  ['nb', 'fra amerika', 'fra Amerika', 'right'],
  ['nb', 'bat', 'båt', 'wrong'],
  ['fi', 'saa', 'sää', 'wrong'],
  ['fi', 'sakki', 'šakki', 'nearly'],
  ['cs', 'CHLEB', 'chléb', 'nearly'],
  ['cs', 'reka', 'řeka', 'wrong'],
  ['cs', 'otec honzy', 'otec Honzy', 'right'],
  ['ro', 'ştiinţă', 'știință', 'right'],
  ['ro', 'fata', 'față', 'wrong'],
  ['hu', 'kis zsófi', 'Kis Zsófi', 'right'],
  ['hu', 'örült', 'őrült', 'nearly'],
  ['hu', 'kor', 'kör', 'wrong'],
  ['uk', "м'яч", 'мʼяч', 'right'],
  ['uk', 'мяч', 'м’яч', 'right'],
  ['uk', 'грати', 'ґрати', 'wrong'],
  ['uk', 'іжак', 'їжак', 'wrong'],
  ['la', 'amicus', 'amīcus', 'nearly'],
  ['la', 'CAELUM', 'cælum', 'right'],
])('in %s, %s for %s is %s', (code, attempt, answer, mark) => {
  expect(markOf(attempt, answer, LANGUAGES[code])).toBe(mark);
});
