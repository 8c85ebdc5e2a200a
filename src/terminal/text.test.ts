// Numbers and lists in English.
import { expect, test } from 'vitest';
import { count, dollars, listed } from './text.ts';

test('numbers and lists read as English', () => {
  expect([count(1, 'try', 'tries'), count(1200, 'game'), dollars('1012570.6400')]).toEqual([
    '1 try',
    '1,200 games',
    '$1,012,570.6400',
  ]);
  expect([[], [1], [1, 2], [1, 2, 3]].map((items) => listed(items))).toEqual(['', '1', '1 and 2', '1, 2 and 3']);
});
