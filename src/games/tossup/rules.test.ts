// Toss-up on phones and at the buzzer.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answer, enrol, play, puzzles, refused, rigged, said } from '../../../test/support/play.ts';
import { due } from '../../core/pace.ts';
import { seatsFor } from '../../core/seats.ts';
import { hiddenTiles } from '../../words/board.ts';
import { tossup } from './index.ts';

const start = (texts, setup = {}) => rigged(tossup, '', { seats: seatsFor(2), puzzles: puzzles(...texts), ...setup });
const says = (match, member, text) => match.send(answer(text, match.view.round), { member });
const own = (match, member) => match.ownView(member).view;

function lesson(texts, setup = {}) {
  const match = start(texts, setup);
  play(match, enrol(0, 0, 0, 1));
  return match;
}

test('left alone, tiles turn until a third are left, the points fall from 100 to 20, and the word is shown', () => {
  const property = fc.property(fc.stringMatching(/^[a-z]{2,12}( [a-z]{1,8})?$/), (text) => {
    const match = start([text]);
    const hidden = hiddenTiles(match.view.board);
    const worth = [match.view.points];
    while (due(match).move.type === 'turn') worth.push(play(match, due(match).move).points);
    expect(hiddenTiles(match.view.board)).toBe(Math.ceil(hidden / 3));
    expect([worth[0], worth.at(-1), new Set(worth).size]).toEqual([100, 20, worth.length]);
    expect(refused(match, 'turn')).toBe('No more tiles can turn.');
    expect(play(match, due(match).move)).toMatchObject({ over: true, board: [...text] });
  });
  fc.assert(property);
});

test('the pace sets the beat, after a longer pause to read', () => {
  const waits = ['slow', 'normal', 'fast'].map((pace) => {
    const match = start(['planet'], { pace });
    const reading = due(match).after;
    play(match, 'turn');
    expect(reading).toBeGreaterThan(due(match).after);
    return due(match).after;
  });
  expect(waits).toEqual([3500, 2000, 1200]);
});

describe('on phones', () => {
  test('an answer scores by the tiles turned, and a team by the average of those who played', () => {
    const match = lesson(['planet', 'comet']);
    says(match, 1, 'Planet');
    play(match, 'turn', 'turn');
    says(match, 2, 'plant');
    says(match, 2, 'planet');
    says(match, 4, 'plenty');
    expect(match.tally()).toEqual({ answered: 3, right: 2 });
    const { teams, leaders, right } = play(match, 'reveal');
    expect([right, teams.map(({ total }) => total)]).toEqual([2, [80, 0]]);
    expect(leaders).toMatchObject([
      { name: 'Pupil 1', score: 100, place: 1, was: null },
      { name: 'Pupil 2', score: 60, place: 2 },
    ]);
  });

  test('each has three tries, a repeat costs none, and an answer belongs to its word', () => {
    const match = lesson(['planet', 'comet']);
    expect(['a', 'A!', 'b', 'c', 'planet'].map((text) => says(match, 1, text))).toEqual([
      null,
      'You have already tried that.',
      null,
      null,
      'You have used all your tries at this word.',
    ]);
    play(match, 'reveal', 'next');
    expect(match.send(answer('comet', 1), { member: 1 })).toBe('That word is over.');
    expect([says(match, 1, 'comet'), says(match, 1, 'x')]).toEqual([null, 'You already have this word.']);
  });

  test('a right answer is not sent back until it is shown', () => {
    const match = lesson(['planet']);
    says(match, 1, 'planet');
    expect(own(match, 1)).toMatchObject({ answers: [{ text: null, mark: 'right' }], points: 100, total: 100 });
    play(match, 'reveal');
    expect(own(match, 1)).toMatchObject({ answers: [{ text: 'planet' }], total: 100, revise: [] });
    expect(own(match, 2).revise).toEqual([{ text: 'planet' }]);
  });

  test.each([
    [false, 'nearly', 100],
    [true, 'wrong', null],
  ])('with exact accents %s, an answer without them is %s', (exactAccents, mark, points) => {
    const match = lesson(['élève'], { language: 'fr', exactAccents });
    says(match, 1, 'eleve');
    expect(own(match, 1)).toMatchObject({ answers: [{ mark }], points });
  });

  test('a word ends when everyone present is done, whoever is absent', () => {
    const match = lesson(['planet']);
    says(match, 1, 'planet');
    for (const text of ['a', 'b']) says(match, 2, text);
    expect(due(match, [1, 2]).move.type).toBe('turn');
    says(match, 2, 'c');
    expect(due(match, [1, 2])).toEqual({ by: 'timer', move: { type: 'reveal' }, after: 0 });
    expect(due(match, []).move.type).toBe('turn');
  });

  test('the host accepts an answer afterwards, for everyone who gave it, and can take that back', () => {
    const match = lesson(['colour']);
    for (const member of [1, 4]) says(match, member, member === 1 ? 'color' : 'Color');
    const accept = { type: 'accept', round: 1, text: 'COLOR' };
    expect(refused(match, accept)).toBe('That word is still in play.');
    expect(play(match, 'reveal', accept).teams.map(({ total }) => total)).toEqual([100, 100]);
    expect(said(match)).toBe('The host accepts another answer, for 2 players.');
    expect(play(match, 'undo').teams.map(({ total }) => total)).toEqual([0, 0]);
  });

  test('the leaders never include whoever is last, or one who was removed', () => {
    const match = start(['planet']);
    play(match, enrol(0, 0, 1));
    for (const member of [1, 2, 3]) {
      says(match, member, 'planet');
      play(match, 'turn');
    }
    play(match, { type: 'enrol', members: [{ id: 1, name: 'Gone', seat: 0, removed: true }] });
    expect(play(match, 'reveal').leaders.map(({ name }) => name)).toEqual(['Pupil 2']);
  });
});

describe('at the buzzer', () => {
  const buzz = (seat) => ({ type: 'buzz', seat });
  const judge = (right) => ({ type: 'judge', right });

  test('the tiles wait for the host, and a right answer wins the points that were showing', () => {
    const match = start(['planet', 'comet']);
    play(match, 'turn', buzz(0));
    expect([due(match), refused(match, buzz(1))]).toEqual([null, 'Another team buzzed first.']);
    play(match, judge(false), 'turn', buzz(1), judge(true));
    expect(said(match)).toBe('That is correct! Player 2 scores 60 points.\nThe answer was: planet');
    expect(play(match, 'next', 'finish').recap).toMatchObject([{ winner: 1, banked: 60 }, { winner: null }]);
    expect(tossup.standings(match.view, match.seats)[0]).toEqual({ seat: 1, place: 1, total: 60 });
  });

  test('a team has three tries, and the word is shown when none has any left', () => {
    const match = start(['planet']);
    const wrongThrice = (seat) => [1, 2, 3].flatMap(() => [buzz(seat), judge(false)]);
    play(match, ...wrongThrice(0));
    expect(refused(match, buzz(0))).toContain('all your tries');
    expect(play(match, ...wrongThrice(1)).phase).toBe('revealed');
  });
});
