// A class's report, worked out from the record of each kind of game.
import { expect, test } from 'vitest';
import { Match } from '../core/match.ts';
import { gameNamed } from '../games/index.ts';
import { lessonOf } from './lesson.ts';

const puzzles = ['cat', 'horse', 'sheep'].map((text) => ({ text }));
const enrol = (id, name) => [{ type: 'enrol', members: [{ id, name, seat: 0 }] }, 'auto'];
const host = (type, rest = {}) => [{ type, ...rest }, 'host'];
const by = (member, type, rest = {}) => [{ type, ...rest }, { member }];

function reportAfter(name, steps) {
  const match = new Match(gameNamed(name), { seats: [{ name: 'Class' }], puzzles, rounds: 3 });
  for (const [move, sender] of [enrol(1, 'Ann'), enrol(2, 'Bo'), ...steps])
    expect(match.play(typeof move === 'function' ? move(match) : move, sender)).toBeNull();
  const { report } = lessonOf(match.game, JSON.parse(JSON.stringify(match.record)));
  return {
    pupils: report.pupils.map(({ name, got, asked }) => `${name} ${got}/${asked}`),
    missed: report.missed.map(({ word, got, asked }) => `${word.text} ${got}/${asked}`),
  };
}

const answer = (member, round, text) => by(member, 'answer', { round, text });
const nextWord = [host('reveal'), host('next')];

test('at Toss-up a blank is a miss, but not for a word from before the pupil came', () => {
  const steps = [answer(1, 1, 'cat'), ...nextWord, enrol(3, 'Late'), answer(1, 2, 'horse'), ...nextWord];
  expect(reportAfter('tossup', [...steps, answer(3, 3, 'sheep'), host('reveal')])).toEqual({
    pupils: ['Ann 2/3', 'Bo 0/3', 'Late 1/1'],
    missed: ['sheep 1/2'],
  });
});

test('a word that nobody tried is the hardest, unless the host ended the game on it', () => {
  const steps = [answer(1, 1, 'cat'), ...nextWord, ...nextWord];
  expect(reportAfter('tossup', [...steps, host('finish')]).missed).toEqual(['horse 0/1']);
  expect(reportAfter('tossup', [...steps, host('reveal')]).missed).toEqual(['horse 0/1', 'sheep 0/1']);
});

test('an answer that the host accepts counts as right', () => {
  const steps = [answer(1, 1, 'kitten'), host('reveal'), host('accept', { round: 1, text: 'kitten' })];
  expect(reportAfter('tossup', steps).pupils[0]).toBe('Ann 1/1');
});

test("in everyone's practice, a word that a pupil has not reached is no miss", () => {
  const steps = [by(1, 'begin'), by(2, 'begin'), by(1, 'answer', { text: 'cat' }), by(1, 'pass'), by(2, 'pass')];
  expect(reportAfter('everyone-practice', [...steps, host('finish')])).toEqual({
    pupils: ['Ann 1/2', 'Bo 0/1'],
    missed: ['horse 0/1', 'cat 1/2'],
  });
});

test.each([
  ['wheel', []],
  ['show', [[(match) => ({ type: 'guess', number: Number(match.backstage().answer) }), 'host'], host('next')]],
])('private tries count at the %s', (name, opening) => {
  const tries = [by(1, 'try', { deal: 1, text: 'cat' }), by(2, 'try', { deal: 1, text: 'cot' })];
  expect(reportAfter(name, [...opening, ...tries, host('judge', { right: true }), host('next')])).toEqual({
    pupils: ['Ann 1/1', 'Bo 0/1'],
    missed: ['cat 1/2'],
  });
});
