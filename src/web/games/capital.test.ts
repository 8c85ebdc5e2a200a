// Tiles in capitals.
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../words/languages.ts';
import { capital } from './capital.ts';

test.each([
  ['de', 'größe', 'GRÖßE'],
  ['tr', 'ılık iz', 'ILIK İZ'],
  ['en', "it's 4", "IT'S 4"],
  ['el', 'ή καφές ΐ Ά', 'Η ΚΑΦΕΣ Ϊ Α'],
  ['fr', 'cœur été', 'CŒUR ÉTÉ'],
  ['ru', 'ёж й', 'ЁЖ Й'],
])('in %s, %s is %s, with a tile for a tile', (language, text, capitals) => {
  expect([...text].map((letter) => capital(letter, language)).join('')).toBe(capitals);
});

test('in every alphabet, a small letter becomes its key', () => {
  for (const { code, keys } of Object.values(LANGUAGES))
    expect([...keys].map((key) => capital(key.toLocaleLowerCase(code), code)).join('')).toBe(keys);
});
