// The odds and the coach of Three Strikes, against independent figures and against brute force.

import { describe, expect, test } from 'vitest';
import { place, play, rigged } from '../../../test/support/play.ts';
import { anyOf, seededChance } from '../../core/chance.ts';
import { englishCoach } from '../../core/english.ts';
import { Match } from '../../core/match.ts';
import { seatsFor } from '../../core/seats.ts';
import { strikesCoach } from './coach.ts';
import { strikes } from './index.ts';
import { digitsLitOdds, strikesOdds } from './odds.ts';

const coach = englishCoach(strikesCoach());
const near = (value) => expect.closeTo(value, 11);

test('the odds of the game', () => {
  expect(strikesOdds()).toEqual({
    best: near(0.159639630599),
    consistent: near(0.146472913144),
    memoryless: near(0.082380883488),
    knowsPrice: near(0.375),
  });
});

test('the odds with one strike chip', () => {
  expect(strikesOdds({ oneStrike: true })).toMatchObject({ best: near(0.382058859611), memoryless: near(0.2265625) });
});

test('the odds of each count of digits lit are those of the medium player, as it really plays', () => {
  const [odds, counts, games] = [digitsLitOdds(false), Array(6).fill(0), 4000];
  const chance = seededChance('digits lit');
  for (let game = 0; game < games; game++) {
    const match = new Match(strikes, { seats: seatsFor(1) }, chance);
    while (!match.view.over) match.send(coach.play(match.view, 'medium', chance));
    counts[match.view.placed]++;
  }
  expect(odds[5]).toEqual(near(0.146472913144));
  // Four standard errors.
  for (const [lit, share] of odds.entries()) expect(Math.abs(counts[lit] / games - share)).toBeLessThan(0.026);
});

test.each([
  [false, 0.159639630599],
  [true, 0.382058859611],
])('before the first pick (one strike: %s), the chance is that of the best play', (oneStrike, chance) => {
  const advice = coach.advise(rigged(strikes, '54307', { oneStrike }).view);
  expect(advice).toMatchObject({ move: { type: 'pick' }, chance: near(chance), positions: [] });
});

test('a zero never leads, so any other first digit is likeliest to', () => {
  const advice = (chip) => coach.advise(play(rigged(strikes, `54307,${chip}`), 'pick'));
  expect(advice(0).positions.map(({ right }) => right)).toEqual([0, 0.25, 0.25, 0.25, 0.25]);
  expect(advice(7).positions.map(({ right }) => right)).toEqual([9, 8, 8, 8, 8].map((n) => near(n / 41)));
  expect(advice(7).move).toEqual(place(4));
  expect(advice(7).hints[0]).toMatch(/^Try the 7 in position 4\..*22%.*20%/);
});

describe('against brute force over every price', () => {
  const PRICES = Array.from({ length: 90_000 }, (_, i) => [...`${10_000 + i}`].reverse().map(Number)).filter(
    (digits) => new Set(digits).size === 5,
  );

  const fitting = ({ panel, misses, hand }) =>
    PRICES.filter(
      (price) =>
        price.includes(hand) &&
        panel.every((digit, at) => digit === null || price[at] === digit) &&
        misses.every(({ digit, position }) => price.includes(digit) && price[position] !== digit),
    );

  const memo = new Map();

  /** The wins among a list of prices, with no use of symmetry. */
  function wins(prices, unlit, struck, oneStrike) {
    if (prices.length === 0 || struck === 3) return 0;
    if (unlit.length === 0) return prices.length;
    const key = [prices, unlit, struck, oneStrike].join('/');
    if (!memo.has(key)) memo.set(key, drawing(prices, unlit, struck, oneStrike));
    return memo.get(key);
  }

  function drawing(prices, unlit, struck, oneStrike) {
    const chips = oneStrike ? 1 : 3 - struck;
    let sum = chips * wins(prices, unlit, struck + 1, oneStrike);
    for (let digit = 0; digit < 10; digit++) {
      const holding = prices.filter((price) => unlit.some((at) => price[at] === digit));
      const possible = unlit.filter((at) => holding.some((price) => price[at] === digit));
      sum += Math.max(0, ...possible.map((at) => winsAt(holding, digit, at, unlit, struck, oneStrike)));
    }
    return sum / (chips + unlit.length);
  }

  function winsAt(prices, digit, at, unlit, ...rest) {
    const [right, wrong] = [true, false].map((is) => prices.filter((price) => (price[at] === digit) === is));
    return wins(right, unlit.toSpliced(unlit.indexOf(at), 1), ...rest) + wins(wrong, unlit, ...rest);
  }

  test("each position's chances are right", () => {
    const chance = seededChance('brute force');
    let searched = 0;
    for (let game = 0; searched < 25; game++) {
      const match = new Match(strikes, { seats: seatsFor(1), oneStrike: game % 2 === 0 }, chance);
      while (!match.view.over) {
        const view = play(match, 'pick');
        if (view.hand === null) continue;
        const prices = fitting(view);
        const { positions } = coach.advise(view);
        const unlit = positions.map(({ position }) => position);
        const small = prices.length <= 14 && prices.length > 2;
        searched += Number(small);
        for (const { position, right, win } of positions) {
          expect(right).toBeCloseTo(prices.filter((price) => price[position] === view.hand).length / prices.length, 12);
          if (!small) continue;
          expect(win * prices.length).toBeCloseTo(
            winsAt(prices, view.hand, position, unlit, view.strikes, view.oneStrike),
            10,
          );
        }
        expect(coach.play(view, 'hard', chance)).toEqual(coach.advise(view).move);
        play(match, place(anyOf(chance, unlit)));
      }
    }
  });
});

test('easy forgets its misses, and medium remembers them and the rule of the zero', () => {
  const view = play(rigged(strikes, '54307,4,0,0'), 'pick', place(3), 'pick', place(0), 'pick');
  const chance = seededChance('levels');
  const tried = (level) => new Set(Array.from({ length: 100 }, () => coach.play(view, level, chance).position));
  expect([tried('easy'), tried('medium')]).toEqual([new Set([0, 1, 2, 4]), new Set([1, 2])]);
});

test.each([
  ['5', [place(4)], { skill: 'best', luck: 'good', played: '5 in position 4', best: '5 in position 4' }],
  ['5', [place(0)], { skill: 'fine', luck: null, best: '5 in position 4' }],
  ['0', [place(2)], { skill: 'best', best: '0 in position 2' }],
  ['0', [place(4)], { skill: 'mistake', luck: null, why: expect.stringContaining('could not belong') }],
  ['5,5', [place(0), 'pick', place(0)], { skill: 'mistake' }],
  ['5,X', [place(4), { type: 'pick' }], { skill: null, luck: 'bad', why: 'The chance of a strike was 3 in 7.' }],
])('the verdict after the chips %s and %j', (chips, moves, verdict) => {
  const match = rigged(strikes, `54307,${chips}`);
  const before = play(match, 'pick', ...moves.slice(0, -1));
  expect(coach.judge(before, moves.at(-1), play(match, moves.at(-1)))).toMatchObject(verdict);
});
