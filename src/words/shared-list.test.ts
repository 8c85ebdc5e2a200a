// A list in a link.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { hash } from '../core/hash.ts';
import { cleanText } from '../core/text.ts';
import { packList, unpackList } from './shared-list.ts';

const PACKED = readFileSync('test/fixtures/shared-list-v1.txt', 'utf8').trim();
const LIST = {
  name: 'Französisch 1',
  language: 'fr',
  puzzles: [
    { text: 'le café', clue: 'der Kaffee', category: 'Essen' },
    { text: 'la sœur', clue: 'die Schwester' },
    { text: 'demain' },
  ],
};

/** A link with a true check, around anything. */
function around(text) {
  const data = Buffer.from(deflateSync(Buffer.from(text))).toString('base64url');
  return `1.${data}.${(hash(data) >>> 0).toString(16).padStart(8, '0')}`;
}

test('a link of version 1 opens, also with the punctuation of a sentence after it', () => {
  for (const tail of ['', '.', ').']) expect(unpackList(PACKED + tail)).toEqual(LIST);
});

test('any list comes out as it went in, in characters that an address keeps', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 12 }).map((tail) => cleanText(`a${tail}`));
  const puzzle = fc.record({ text, clue: text, category: text }, { requiredKeys: ['text'] });
  const puzzles = fc.uniqueArray(puzzle, { minLength: 1, selector: ({ text }) => text });
  const property = fc.property(text, puzzles, (name, puzzles) => {
    const packed = packList({ name, language: 'en', puzzles });
    expect(packed).toMatch(/^[\w.-]+$/);
    expect(unpackList(packed)).toEqual({ name, language: 'en', puzzles });
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a link that is cut anywhere, or has any character changed, is refused', () => {
  for (let at = 2; at < PACKED.length; at++) {
    const changed = PACKED.slice(0, at) + (PACKED[at] === 'a' ? 'b' : 'a') + PACKED.slice(at + 1);
    for (const packed of [PACKED.slice(0, at), changed]) expect(() => unpackList(packed)).toThrow('is damaged');
  }
});

test.each([
  ['no JSON', around('['), 'is damaged'],
  ['no words', around('["A","en",[]]'), 'is damaged'],
  ['a word that hides nothing', around('["A","en",[["1066","",""]]]'), 'is damaged'],
  ['a word twice', around('["A","en",[["cat","",""],["cat","",""]]]'), 'is damaged'],
  ['too much once unpacked', around(' '.repeat(3_000_000)), 'holds more than'],
  ['too many characters', `1.${'a'.repeat(60_000)}`, 'holds more than'],
  ['a later version', PACKED.replace('1', '2'), 'newer Primetime'],
])('a link with %s gets its sentence', (_, packed, sentence) => {
  expect(() => unpackList(packed)).toThrow(sentence);
});

test('a list that no link could open gets none', () => {
  const many = (clue) => Array.from({ length: 20_000 }, (_, i) => ({ text: `word ${i}`, clue: clue(`${i}`) }));
  expect(packList({ ...LIST, puzzles: many(() => 'x'.repeat(60)) })).toBeNull();
  expect(packList({ ...LIST, puzzles: many((i) => `${hash(i)}`) })).toBeNull();
});
