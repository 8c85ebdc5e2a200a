// Typed solutions, the host's verdicts, and the private tries of those who are waiting.
import { describe, expect, test } from 'vitest';
import { buy, call, enrol, play, puzzles, refused, rigged, said, solve } from '../../../test/support/play.ts';
import { seatsFor } from '../../core/seats.ts';
import { plainBoard } from '../../words/board.ts';
import { wheel } from './index.ts';

const start = (texts, setup = {}) =>
  rigged(wheel, '10,10,10', { seats: seatsFor(2), rounds: texts.length, puzzles: puzzles(...texts), ...setup });
const accept = (seat) => ({ type: 'judge', right: true, seat });

test.each([
  ['necessary', 'cs', 'neccesary', 'wrong'],
  ['horse', 'hs', 'shores', 'wrong'],
  ['necessary', 'cs', 'necessary', 'solved'],
  ['necessary', 'cs', 'neeary', 'solved'],
  ['horse', 'hs', 'ore', 'solved'],
  ['horse', 'hs', 'roe', 'wrong'],
  ['der Zaun (m.)', '', 'der Zaun', 'solved'],
  ['Brücke (f.)', '', 'Bruecke', 'solved'],
  ['die Straße', 's', 'die Strasse', 'solved'],
])('with blanks to fill, "%s" after "%s" typed as "%s" is %s', (text, letters, typed, result) => {
  const match = start([text], { language: 'de' });
  play(match, ...[...letters].flatMap((letter) => ['spin', call(letter)]));
  expect(play(match, { ...solve(typed), blanks: true }).last.type).toBe(result);
});

test('without blanks, the missing letters alone are wrong', () => {
  expect(play(start(['horse']), 'spin', call('h'), solve('orse')).last.type).toBe('wrong');
});

test('a ligature starts hidden, and its first letter finds it', () => {
  const match = start(['cœur'], { language: 'fr' });
  expect(plainBoard(match.view.board)).toBe('_ _ _ _');
  expect(plainBoard(play(match, 'spin', call('c'), buy('o')).board)).toBe('c œ _ _');
});

describe('the host', () => {
  test('accepts a near miss for the team that typed it, not the one whose turn it has become', () => {
    const match = start(['necessary', 'other']);
    play(match, 'pass', 'spin', call('s'), solve('neccesary'));
    expect(match.view.turn).toBe(0);
    expect(play(match, accept(1)).players).toMatchObject([{ total: 0 }, { total: 20, wrong: 0 }]);
    expect(said(match)).toContain('Player 2 wins round 1');
  });

  test('can accept the wrong solution that ended the game, with the money that it had', () => {
    const match = start(['necessary'], { seats: seatsFor(1) });
    expect(play(match, 'spin', call('s'), solve('a'), solve('b'), solve('c')).over).toBe(true);
    expect(play(match, accept(0))).toMatchObject({
      over: true,
      recap: [{ winner: 0, banked: 20 }],
      players: [{ total: 20 }],
    });
  });

  test('cannot judge a seat that the game has moved on from', () => {
    const match = start(['necessary']);
    play(match, solve('no'), 'spin');
    expect(refused(match, accept(0))).toContain('moved on');
    expect(refused(match, { type: 'judge', right: false, seat: 0 })).toContain('moved on');
  });

  test('can correct a bank after the last round', () => {
    const match = start(['cat']);
    play(match, solve('cat'), { type: 'score', seat: 1, money: 0, total: 5 });
    expect(said(match)).toContain('Player 2 wins game!');
  });

  test('is told when a skip brings a puzzle round again', () => {
    const match = start(['cat', 'dog']);
    play(match, 'drop', 'next');
    expect(said(match)).not.toContain('used up');
    play(match, 'drop', 'next');
    expect(said(match)).toContain('The list is used up');
  });
});

describe('a private try', () => {
  const tryIt = (match, member, text, deal = match.view.deal) => match.send({ type: 'try', deal, text }, { member });

  function tried() {
    const match = start(['cat', 'dog']);
    play(match, enrol(0, 1, 1));
    expect([tryIt(match, 2, 'cat'), tryIt(match, 3, 'cow')]).toEqual([null, null]);
    return match;
  }

  test('looks the same to its maker, right or wrong, until the round ends', () => {
    const match = tried();
    expect(match.ownView(2)).toEqual(match.ownView(3));
    expect(match.tally()).toEqual({ tried: 2, right: null, leaders: [] });
    play(match, 'drop');
    expect([2, 3].map((id) => match.ownView(id).view.tries)).toEqual([
      [{ text: 'cat', mark: 'right' }],
      [{ text: 'cow', mark: 'wrong' }],
    ]);
    expect(match.tally()).toMatchObject({ right: 1, leaders: [{ name: 'Pupil 2', score: 1 }] });
  });

  test('is one of three, at the puzzle that its maker saw', () => {
    const match = tried();
    expect(['a', 'b', 'c'].map((text) => tryIt(match, 2, text))).toEqual([
      null,
      null,
      expect.stringContaining('all your tries'),
    ]);
    play(match, 'drop', 'next');
    expect(tryIt(match, 3, 'cat', 1)).toBe('That word is over.');
  });

  test('outlives an undo, and an undo that would lose one is refused', () => {
    const match = tried();
    play(match, 'pass');
    tryIt(match, 1, 'cap');
    play(match, 'undo');
    expect(match.sheets[0].attempts.map(({ text }) => text)).toEqual(['cat', 'cow', 'cap']);
    play(match, 'drop', 'next');
    tryIt(match, 1, 'dog');
    expect(refused(match, 'undo')).toContain('answered since');
  });

  test("shares its sheet with a member's own turn at solving", () => {
    const match = tried();
    match.send(solve('kat'), { member: 1, seat: 0 });
    play(match, accept(0));
    expect(match.sheets[0].attempts.at(-1)).toEqual({ member: 1, text: 'kat', mark: 'right' });
  });
});
