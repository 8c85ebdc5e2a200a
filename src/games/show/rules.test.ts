// The running order of the show.
import { expect, test } from 'vitest';
import { call, guess, place, play, puzzles, refused, said, solve } from '../../../test/support/play.ts';
import { Match } from '../../core/match.ts';
import { seatsFor } from '../../core/seats.ts';
import { Session } from '../../core/session.ts';
import { hintsByDefault } from '../index.ts';
import { show } from './index.ts';
import { showStandings } from './standings.ts';

/** Every number is 42, every spin 10 and every price 54307, and every chip is the rightmost unlit digit. */
const FACES = { number: 42, spin: 10, price: 54307 };
const chance = { roll: (die) => FACES[die.name] ?? die.face(0) };
const start = (seats = seatsFor(3), more = {}) =>
  new Match(show, { seats, rounds: 1, puzzles: puzzles('cat nap', 'spare'), ...more }, chance);
const bank = (seat, total) => ({ type: 'score', seat, money: 0, total });

test('the number decides who spins first, the Wheel who plays for the car, and it ends on a scoreboard', () => {
  const match = start();
  expect(play(match, guess(1), guess(42))).toMatchObject({ turn: null, over: false });
  expect(said(match)).toContain('Player 2 spins first.');
  expect(play(match, 'next')).toMatchObject({ turn: 1, act: { name: 'wheel' } });
  play(match, 'pass', 'spin', call('t'), solve('cat nap'));
  expect(play(match, 'next')).toMatchObject({ turn: 2, act: { name: 'finale' } });
  expect(said(match)).toBe('Player 3 plays for the car.');
  expect(play(match, ...[0, 1, 2, 3, 4].flatMap((position) => ['pick', place(position)])).over).toBe(true);
  expect(said(match)).toContain(
    'Final scores:\n1. Player 3: $10 and the $54,307 car\n2. Player 1: $0\n2. Player 2: $0',
  );
  expect(match.dealt).toEqual(['cat nap']);
});

test('each later round starts one seat on from the winner of the number', () => {
  const match = start(seatsFor(3), { rounds: 2 });
  expect(play(match, guess(1), guess(2), guess(42), 'next', solve('cat nap'), 'next').turn).toBe(0);
});

test('a tie is settled by Hi-Lo among those who are level', () => {
  const match = start();
  const view = play(match, guess(42), 'next', bank(0, 20), bank(2, 20), solve('cat nap'), 'next');
  expect(view.act).toMatchObject({ name: 'tiebreak', view: { order: [0, 2] } });
  expect(play(match, guess(1), guess(42), 'next')).toMatchObject({ turn: 2, act: { name: 'finale' } });
  expect(showStandings(match.view, match.seats).map(({ seat, place }) => `${seat}:${place}`)).toEqual([
    '2:1',
    '0:2',
    '1:3',
  ]);
});

test.each([
  ['the best-placed person plays for the car when a bot wins', seatsFor(2, 1), 1],
  ['a bot does when no person is playing', seatsFor(0, 3), 2],
])('%s', (_, seats, finalist) => {
  const view = play(start(seats), guess(42), 'next', bank(1, 5), bank(2, 90), solve('cat nap'), 'next');
  expect(view).toMatchObject({ turn: finalist, act: { name: 'finale' } });
});

test('only the moves of the act on stage are taken', () => {
  const match = start();
  expect(refused(match, 'spin')).toBe('That is not a move in Hi-Lo.');
  expect(refused(match, 'next')).toBe('That is not a move in Hi-Lo.');
  play(match, guess(42));
  expect(refused(match, guess(42))).toBe('This part of the show is over.');
  play(match, 'next');
  expect(refused(match, 'pick')).toBe('That is not a move in The Wheel.');
});

test.each([[[]], [[guess(42)]], [[guess(42), 'next', 'spin']], [[guess(42), 'next', solve('cat nap'), 'next']]])(
  'the host can end it at any point, on a scoreboard, and take that back: %j',
  (moves) => {
    const match = start();
    const before = play(match, ...moves);
    expect(play(match, 'quit')).toMatchObject({ over: true, turn: null });
    expect(said(match)).toContain('Final scores:');
    expect(play(match, 'undo')).toEqual(before);
  },
);

test('the finale can have one strike chip', () => {
  const match = start(seatsFor(1), { oneStrike: true });
  expect(play(match, guess(42), 'next', solve('cat nap'), 'next').act.view.oneStrike).toBe(true);
});

test('it cannot be rigged', () => {
  expect(() => new Session(show, { rig: '42' })).toThrow('cannot be rigged');
});

test("the Wheel's hints are off when people play against each other", () => {
  expect(['wheel', 'show', 'hilo'].map((game) => hintsByDefault(game, seatsFor(2)))).toEqual([false, false, true]);
  expect(hintsByDefault('wheel', seatsFor(1, 2))).toBe(true);
});
