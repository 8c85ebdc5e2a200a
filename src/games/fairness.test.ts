// Prices, chips, spins and numbers are even: Pearson's chi-square, on games that each have their own seed.
import { expect, test } from 'vitest';
import { place, puzzles } from '../../test/support/play.ts';
import { below, secureChance, seededChance } from '../core/chance.ts';
import { Match } from '../core/match.ts';
import { seatsFor } from '../core/seats.ts';
import { hilo } from './hilo/index.ts';
import { strikes } from './strikes/index.ts';
import { PRICES } from './strikes/price.ts';
import { wheel } from './wheel/index.ts';

const seats = seatsFor(1);
const numbers = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

/** How many standard deviations the draws' chi-square is from even, by the Wilson-Hilferty approximation. */
function deviations(sides, each, draw) {
  const cells = new Map();
  for (const face of sides) cells.set(face, { seen: 0, expected: each + (cells.get(face)?.expected ?? 0) });
  for (let i = 0; i < sides.length * each; i++) cells.get(draw(seededChance(`fair ${i}`))).seen++;
  const chiSquare = [...cells.values()].reduce((sum, { seen, expected }) => sum + (seen - expected) ** 2 / expected, 0);
  const variance = 2 / (9 * (cells.size - 1));
  return Math.abs((Math.cbrt(chiSquare / (cells.size - 1)) - 1 + variance) / Math.sqrt(variance));
}

/** One honest run in a thousand lies further out. */
const LIMIT = 3.3;

const prices = numbers(10_000, 99_999).filter((price) => new Set(`${price}`).size === 5);

test('the measure catches a loaded die', () => {
  expect(deviations(numbers(0, 21), 1000, (chance) => below(chance, 100) % 22)).toBeGreaterThan(LIMIT);
});

test('the die of prices has each of the 27,216 once', () => {
  expect(prices).toHaveLength(27_216);
  expect(numbers(0, PRICES.sides - 1).map(PRICES.face)).toEqual(prices);
  expect(numbers(0, 100_001).filter(PRICES.has)).toEqual(prices);
});

test('prices are even', () => {
  expect(deviations(prices, 5, (chance) => new Match(strikes, { seats }, chance).record.chance[0])).toBeLessThan(LIMIT);
});

test.each([
  { bag: 'the full bag', chips: [], sides: [5, 4, 3, 0, 7, 'X', 'X', 'X'] },
  { bag: 'a bag less a strike and a lit digit', chips: ['X', 4], sides: [5, 3, 0, 7, 'X', 'X'] },
  { bag: 'a bag with a misplaced digit back in it', chips: [7], sides: [5, 4, 3, 0, 7, 'X', 'X', 'X'] },
  { bag: 'the one-strike bag after a strike', chips: ['X'], sides: [5, 4, 3, 0, 7, 'X'], oneStrike: true },
])('chips are even in $bag', ({ chips, sides, oneStrike }) => {
  const draw = (chance) => {
    const fixed = [54307, ...chips];
    const match = new Match(strikes, { seats, oneStrike }, { roll: (die) => fixed.shift() ?? chance.roll(die) });
    for (const _ of chips) for (const move of [{ type: 'pick' }, place(3)]) match.send(move);
    match.send({ type: 'pick' });
    return match.view.hand ?? 'X';
  };
  expect(deviations(sides, 1500, draw)).toBeLessThan(LIMIT);
});

test('spins are even from 0 to 21', () => {
  const spin = (chance) => {
    const match = new Match(wheel, { seats, rounds: 1, puzzles: puzzles('T') }, chance);
    match.send({ type: 'spin' });
    return match.view.wedge;
  };
  expect(deviations(numbers(0, 21), 700, spin)).toBeLessThan(LIMIT);
});

test("Hi-Lo's numbers are even from 1 to 100, and unrelated to the game before", () => {
  const number = (chance) => new Match(hilo, { seats }, chance).record.chance[0];
  expect(deviations(numbers(1, 100), 300, number)).toBeLessThan(LIMIT);
  const pair = (chance) => (number(chance) % 10) * 10 + (number(chance) % 10);
  expect(deviations(numbers(0, 99), 200, pair)).toBeLessThan(LIMIT);
});

test('unseeded chance is even too', () => {
  const chance = secureChance();
  // It cannot be seeded, so the limit is one that an honest source passes all but once in a billion runs.
  expect(deviations(numbers(0, 21), 500, () => below(chance, 22))).toBeLessThan(6.2);
});
