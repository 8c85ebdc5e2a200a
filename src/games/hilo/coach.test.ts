// The odds and the coach of Hi-Lo, against playing out every number.

import { expect, test } from 'vitest';
import { guess, play, rigged } from '../../../test/support/play.ts';
import { seededChance } from '../../core/chance.ts';
import { englishCoach } from '../../core/english.ts';
import { LEVELS, seatsFor } from '../../core/seats.ts';
import { hiloCoach } from './coach.ts';
import { hilo } from './index.ts';
import { hiloOdds } from './odds.ts';

const coach = englishCoach(hiloCoach());

/** How the game ends for each number that fits the opening guesses, when everyone then follows the coach. */
function everyEnding(players, opening = [], least = 1) {
  return Array.from({ length: 101 - least }, (_, i) => {
    const match = rigged(hilo, `${least + i}`, { seats: seatsFor(players) });
    const from = play(match, ...opening.map(guess));
    while (!match.view.over) match.send(coach.advise(match.view).move);
    return { from, ...match.view };
  });
}
const share = (endings, holds) => endings.filter(holds).length / endings.length;

test('halving takes at most 7 guesses, and 5.8 on average', () => {
  const { most, average, distribution, levels } = hiloOdds();
  expect([most, average]).toEqual([7, 5.8]);
  expect(distribution.map(({ numbers }) => numbers)).toEqual([1, 2, 4, 8, 16, 32, 37]);
  const endings = everyEnding(1);
  for (const { guesses, chance } of distribution) expect(share(endings, ({ count }) => count === guesses)).toBe(chance);
  // Guessing anywhere in range is a search in a random binary tree, whose mean depth is known.
  const harmonic = Array.from({ length: 100 }, (_, i) => 1 / (i + 1)).reduce((a, b) => a + b);
  expect(levels.easy).toBeCloseTo(2 * (1 + 1 / 100) * harmonic - 3, 10);
});

test('the coach says what to guess and why', () => {
  const match = rigged(hilo, '42');
  expect(coach.advise(match.view)).toMatchObject({ move: guess(50), chance: 1, goal: 'finding it within 7 guesses' });
  expect(coach.advise(play(match, guess(50))).hints).toEqual([
    'It is from 1 to 49, so guess 25. If it is wrong, it leaves at most 24 numbers.',
  ]);
  expect(coach.advise(play(match, guess(41), guess(43))).hints).toEqual(['Only 42 is left.']);
});

test('alone, the chance is that of making par, and then of hitting it now', () => {
  const endings = everyEnding(1, [1, 2, 10], 11);
  expect(coach.advise(endings[0].from).chance).toBe(share(endings, ({ count }) => count <= 7));
  const late = play(rigged(hilo, '99'), ...Array(7).fill(guess(90)));
  expect(coach.advise(late)).toMatchObject({ chance: 0.1, goal: 'hitting it with this guess' });
});

test.each([2, 3, 4, 5, 6])('with %i players, the chance of hitting it first is exact', (players) => {
  const { seats } = hiloOdds().races[players - 2];
  const endings = everyEnding(players);
  expect(seats).toEqual(seats.map((_, seat) => share(endings, ({ winner }) => winner === seat)));
  const later = everyEnding(players, [77], 78);
  expect(coach.advise(later[0].from).chance).toBe(share(later, ({ winner }) => winner === 1));
});

test('against one rival, three numbers are best guessed from the end', () => {
  const view = play(rigged(hilo, '2', { seats: seatsFor(2) }), guess(4));
  expect(coach.advise(view)).toMatchObject({ move: guess(1), chance: 2 / 3, goal: 'hitting it first' });
});

test.each(LEVELS)('a computer player on %s guesses only numbers that are still possible', (level) => {
  const chance = seededChance(level);
  for (let number = 1; number <= 100; number++) {
    const match = rigged(hilo, `${number}`, { seats: seatsFor(1 + (number % 6)) });
    for (let { view } = match; !view.over; view = match.view) {
      const move = coach.play(view, level, chance);
      expect(move.number >= view.low && move.number <= view.high && match.send(move) === null).toBe(true);
    }
  }
});

test.each([
  [1, [51], { skill: 'best', best: 'guess 51', luck: null }],
  [1, [40], { skill: 'fine', best: 'guess 50' }],
  [1, [10], { skill: 'mistake', why: 'It could leave 90 numbers, where halving leaves at most 50.' }],
  [1, [42], { skill: 'fine', luck: 'good' }],
  [1, [50, 60], { skill: 'mistake', why: 'It had to be from 1 to 49.' }],
  [1, [0], { skill: 'mistake' }],
  [1, [41, 43, 42], { skill: null, luck: null }],
  [2, [40, 44, 41], { skill: 'best' }],
  [2, [40, 44, 42], { skill: 'mistake', luck: 'good' }],
])('the verdict with %i playing, after %j', (players, numbers, verdict) => {
  const match = rigged(hilo, '42', { seats: seatsFor(players) });
  const before = play(match, ...numbers.slice(0, -1).map(guess));
  const move = guess(numbers.at(-1));
  expect(coach.judge(before, move, play(match, move))).toMatchObject(verdict);
});
