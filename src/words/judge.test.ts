// The one judge of typed answers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markOf } from './judge.ts';
import { LANGUAGE_CODES, LANGUAGES } from './languages.ts';

test.each([
  ['en', 'necessary', 'neccesary', 'wrong'],
  ['en', 'horse', 'shores', 'wrong'],
  ['de', 'die Straße', 'die Strasse', 'right'],
  ['de', 'Brücke', 'Bruecke', 'right'],
  ['de', 'ÄPFEL', 'aepfel', 'right'],
  ['de', 'Brücke', 'Brucke', 'nearly'],
  ['de', 'Frauen', 'Fraün', 'wrong'],
  ['tr', 'gül', 'guel', 'wrong'],
  ['de', 'der Zaun (m.)', 'der Zaun', 'right'],
  ['de', 'der Zaun (m.)', 'der Zaun m', 'right'],
  ['de', 'der Zaun (m.)', 'der Zaun (f.)', 'wrong'],
  ['en', '(to) run [verb]', 'run', 'right'],
  ['en', '(to) run [verb]', 'to run', 'right'],
  ['en', 'colo(u)r', 'color', 'right'],
  ['en', 'a (b) (c) (d) (e) (f) (g)', 'a', 'right'],
  ['en', '(aside)', '', 'wrong'],
  ['en', '(aside)', 'aside', 'right'],
  ['fr', 'cœur', 'coeur', 'right'],
  ['fr', 'élève', 'eleve', 'nearly'],
  ['fr', 'élève', 'ÉLÈVE', 'right'],
  ['es', 'año', 'ano', 'wrong'],
])('in %s, "%s" typed as "%s" is %s', (language, answer, typed, mark) => {
  expect(markOf(typed, answer, LANGUAGES[language])).toBe(mark);
});

test('in any alphabet a word is right as itself, with or without a note, and wrong with a letter more', () => {
  const words = fc.constantFrom(...LANGUAGE_CODES).chain((code) => {
    const unit = fc.constantFrom(...LANGUAGES[code].keys);
    return fc.tuple(fc.constant(LANGUAGES[code]), fc.string({ unit, minLength: 1 }), unit);
  });
  const property = fc.property(words, ([language, word, letter]) => {
    expect(markOf(word.toLocaleLowerCase(language.code), word, language)).toBe('right');
    expect(markOf(word, `${word} (1)`, language)).toBe('right');
    expect(markOf(word + letter, word, language)).toBe('wrong');
  });
  fc.assert(property);
});
