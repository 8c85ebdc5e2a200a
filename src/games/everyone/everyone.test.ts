// Games that every member plays at their own pace.
import { expect, test } from 'vitest';
import { answer, enrol, guess, play, puzzles, rigged } from '../../../test/support/play.ts';
import { reportOf } from '../../words/report.ts';
import { gameNamed } from '../index.ts';

const begin = { type: 'begin' };

function room(name, members, setup = {}) {
  const match = rigged(gameNamed(name), '', setup);
  play(match, enrol(...Array.from({ length: members }, () => 0)));
  return match;
}

function halve(match, member) {
  const view = () => match.ownView(member).view.view;
  expect(match.send(begin, { member })).toBeNull();
  while (!view().over) match.send(guess((view().low + view().high) >> 1), { member });
  return view();
}

test('each member has luck of their own, and every finished game is in the histogram', () => {
  const match = room('everyone-hilo', 20);
  const games = [...match.members.keys(), 1].map((member) => halve(match, member));
  expect(new Set(games.map(({ number }) => number)).size).toBeGreaterThan(10);
  const histogram = [0, 1, 2, 3, 4, 5, 6, 7].map((bar) => games.filter(({ count }) => count === bar).length);
  expect(match.tally()).toMatchObject({ playing: 20, finished: 20, histogram });
});

test('moves that are decided together, before any is stored, each have luck of their own', () => {
  const match = room('everyone-hilo', 20);
  const steps = [...match.members.keys()].map((member) => match.decide(begin, { member }).step);
  expect(new Set(steps.map(({ chance }) => chance[0])).size).toBeGreaterThan(10);
});

test('a game must be begun, cannot be begun again to dodge a bad one, and stops when the host ends it', () => {
  const match = room('everyone-strikes', 1, { oneStrike: true });
  const send = (move) => match.send(move, { member: 1 });
  expect([send({ type: 'pick' }), send(begin), send(begin)]).toEqual([
    'Start your game first.',
    null,
    'Your game has already started.',
  ]);
  expect(match.ownView(1).view.view.oneStrike).toBe(true);
  play(match, 'finish');
  expect(send({ type: 'pick' })).toBe('The game is over.');
});

test("practice is a race, and its report goes by each pupil's first go at a word", () => {
  const match = room('everyone-practice', 2, { puzzles: puzzles('cat', 'dog') });
  for (const move of [begin, answer('cat'), answer('dog')]) match.send(move, { member: 1 });
  for (const move of [begin, answer('kat'), { type: 'pass' }, answer('dog'), answer('cat')])
    match.send(move, { member: 2 });
  expect(match.tally()).toMatchObject({ finished: 2, progress: [2, 2] });
  const { pupils, missed } = reportOf(match.sheets, match.members.values());
  expect(pupils.map(({ cells }) => cells.map(({ mark }) => mark))).toEqual([
    ['right', 'right'],
    ['wrong', 'right'],
  ]);
  expect(missed).toMatchObject([{ word: { text: 'cat' }, mistakes: [{ text: 'kat', count: 1 }] }]);
  play(match, 'finish');
  expect(match.ownView(2).view.revise).toEqual([{ text: 'cat' }]);
});
