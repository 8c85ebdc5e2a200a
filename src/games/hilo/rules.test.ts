// The rules of Hi-Lo, one by one.

import { expect, test } from 'vitest';
import { guess, play, refused, rigged, said } from '../../../test/support/play.ts';
import { SetupError } from '../../core/errors.ts';
import { seatsFor } from '../../core/seats.ts';
import { Session } from '../../core/session.ts';
import { english } from '../../messages/wording.ts';
import { hilo } from './index.ts';
import { readGuess } from './rules.ts';
import { againstPar } from './wording.ts';

test.each([
  [41, '41 is too low.'],
  [1, '1 is too low.'],
  [43, '43 is too high.'],
  [100, '100 is too high.'],
  [0, '0 is out of range.'],
  [-2, '-2 is out of range.'],
  [101, '101 is out of range.'],
  [42, '42 is correct! You found it after 1 guess.'],
])('a guess of %i counts, and is answered: %s', (number, reply) => {
  const match = rigged(hilo, '42');
  expect(play(match, guess(number))).toMatchObject({ count: 1, over: number === 42 });
  expect(said(match)).toBe(reply);
});

test.each([1, 100])('%i can be the number', (number) => {
  expect(play(rigged(hilo, `${number}`), guess(number))).toMatchObject({ over: true, winner: 0, number });
});

test('guessing goes on until the number is hit, and then no further', () => {
  const match = rigged(hilo, '42');
  expect(play(match, ...Array(60).fill(guess(7)))).toMatchObject({ over: false, count: 60, number: null });
  play(match, guess(42));
  expect(said(match)).toContain('after 61 guesses');
  expect(refused(match, guess(42))).toBe('The game is over.');
});

test('the view keeps the latest guesses, oldest first', () => {
  const numbers = Array.from({ length: 30 }, (_, i) => i + 1);
  expect(play(rigged(hilo, '42'), ...numbers.map(guess)).guesses.map(({ number }) => number)).toEqual(numbers.slice(6));
});

test('the range closes in, and a guess outside it never opens it again', () => {
  expect(play(rigged(hilo, '42'), ...[50, 25, 70, 10, 0, 101].map(guess))).toMatchObject({ low: 26, high: 49 });
});

test('only whole numbers count, and -1 quits and counts too', () => {
  const match = rigged(hilo, '42');
  const moves = ['abc', '5.5', '0', '101', '-7', '-1'].map(readGuess);
  expect(moves.slice(0, 2)).toEqual([null, null]);
  expect(play(match, ...moves.slice(2))).toMatchObject({ over: true, winner: null, count: 4, number: 42 });
  expect(said(match)).toBe('You quit after 4 guesses.\nThe number was 42.');
});

test.each([
  [' 7 ', guess(7)],
  ['+7', guess(7)],
  ['007', guess(7)],
  ['-0', guess(0)],
  ['-01', { type: 'quit' }],
  ['', null],
  ['1e1', null],
  ['0x10', null],
  ['4 2', null],
])('"%s" is read as %j', (text, move) => expect(readGuess(text)).toEqual(move));

test.each(['', '-'])('a 400-digit number is out of range, with the sign "%s"', (sign) => {
  const match = rigged(hilo, '42');
  play(match, readGuess(sign + '9'.repeat(400)));
  expect(said(match)).toBe('A huge number is out of range.');
});

test('a move that is not a whole guess is refused and not counted', () => {
  const match = rigged(hilo, '42');
  for (const number of [5.5, '5', Number.NaN, 1e12]) expect(refused(match, guess(number))).toContain('whole number');
  expect(refused(match, guess(-1), 0)).toContain('quits');
});

test('the count starts again with each game', () => {
  const session = new Session(hilo, { rig: '42,7' });
  play(session.start({ seats: seatsFor(1) }), guess(50), guess(42));
  expect(play(session.start({ seats: seatsFor(1) }), guess(7))).toMatchObject({ count: 1, over: true });
});

test('several players guess the same number in turn, and whoever hits it wins', () => {
  const match = rigged(hilo, '42', { seats: seatsFor(3) });
  expect([guess(1), guess(500), 'skip', guess(2)].map((move) => play(match, move).turn)).toEqual([1, 2, 0, 1]);
  expect(play(match, guess(42))).toMatchObject({ winner: 1, count: 4 });
  expect(said(match)).toContain('Player 2 found it');
});

test("a lone player's turn cannot be skipped", () => {
  expect(refused(rigged(hilo, '42'), 'skip')).toContain('nobody');
});

test('par is seven', () => {
  expect([5, 7, 8].map((count) => english(againstPar(count)))).toEqual(['2 under par', 'On par', '1 over par']);
});

test.each(['0', '101', '4.5', 'x', '42,,7', '-1'])('the rig "%s" is impossible', (rig) => {
  expect(() => new Session(hilo, { rig })).toThrow(SetupError);
});
