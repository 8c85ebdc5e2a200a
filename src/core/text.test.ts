// Users' text made safe, and the hash of a text.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hash } from './hash.ts';
import { cleanText } from './text.ts';

test.each([
  ['  two\t\r\n words ', 'two words'],
  ['no\u00a0break\u2028here', 'no break here'],
  ['\x1b[31mred\x07\x9b', '[31mred'],
  ['\ufeff\u202eright\u200e\u00ad', 'right'],
  ['e\u0301', 'é'],
  ['</div>Tom & Jerry =1+1', '</div>Tom & Jerry =1+1'],
  ['👨‍👩‍👧', '👨‍👩‍👧'],
])('%j is cleaned to %j', (text, clean) => expect(cleanText(text)).toBe(clean));

test('a pile of accents is cut short', () => {
  expect(cleanText(`x${'\u0301\u0323'.repeat(200_000)}`)).toHaveLength(9);
});

test('clean text has no control characters, and stays as it is when cleaned again', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    expect(cleanText(text)).not.toMatch(/\p{Cc}|\s\s/u);
    expect(cleanText(cleanText(text))).toBe(cleanText(text));
  });
  fc.assert(property);
});

test('the hash, on which seeds and saved games depend, never changes', () => {
  expect(['', 'a', 'Straße'].map(hash)).toMatchInlineSnapshot(`
    [
      -1421968373,
      444641715,
      -672516661,
    ]
  `);
});
