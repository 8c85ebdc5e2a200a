// Toss-up alone.
import { expect, test } from 'vitest';
import { answer, play, puzzles, refused, rigged, said } from '../../../test/support/play.ts';
import { practice } from './index.ts';

const start = (...texts) => rigged(practice, '', { puzzles: puzzles(...texts) });
const right = (match) => play(match, answer(match.backstage().answer));

/** Answers every word rightly, and gives them in the order that they came. */
function finish(match) {
  const words = [];
  while (!match.view.over) words.push(right(match).last.word.text);
  return words;
}

test('a word that is got at once is done, and its reply says correct', () => {
  const match = start('planet', 'comet');
  expect(right(match)).toMatchObject({ got: 1, total: 100 });
  expect(said(match)).toContain('correct');
  expect(finish(match)).toEqual(['comet']);
  expect(said(match)).toContain('You got 2 of 2 words, for 200 points.');
});

test.each([
  ['is given up', ['pass']],
  ['is missed three times', [answer('x'), answer('y'), answer('z')]],
  ['needs over a third of its tiles', ['turn', 'turn', 'turn', answer('planet')]],
])('a word that %s comes back after a few others, and scores no more', (_, moves) => {
  const match = start('planet', 'aa', 'bb', 'cc', 'dd');
  const { total } = play(match, ...moves);
  expect(said(match)).toContain('This word will come back.');
  expect(finish(match)).toEqual(['aa', 'bb', 'cc', 'planet', 'dd']);
  expect(match.view).toMatchObject({ got: 5, total: total + 400, revise: [{ text: 'planet' }] });
});

test('a word that needs just a third of its tiles does not come back', () => {
  expect(play(start('planet'), 'turn', 'turn', answer('planet')).over).toBe(true);
});

test('a wrong answer never says correct, and a third of the tiles never turn', () => {
  const match = start('cat');
  play(match, answer('cow'));
  expect(said(match)).toBe('That is not it. 2 tries left.');
  play(match, 'turn', 'turn');
  expect(refused(match, 'turn')).toBe('No more tiles can turn.');
});
