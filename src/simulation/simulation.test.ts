// Simulation: its agreement with the exact odds, its statistics, and users' bots.
import { describe, expect, test } from 'vitest';
import { SetupError } from '../core/errors.ts';
import { hiloOdds } from '../games/hilo/odds.ts';
import { strikesOdds } from '../games/strikes/odds.ts';
import { BotError } from './bot.ts';
import { simulate } from './index.ts';
import { averageOf, rateOf } from './results.ts';

function expectWithin([low, high], exact) {
  expect(exact).toBeGreaterThan(low);
  expect(exact).toBeLessThan(high);
}

// One honest interval in twenty misses, so these hold for their seed and not for every seed.
const seed = 'odds';

describe.each([false, true])('Three Strikes (one strike: %s)', (oneStrike) => {
  test.each(Object.entries(strikesOdds({ oneStrike })))('%s agrees with its exact figure', async (policy, exact) => {
    const { players } = await simulate({ game: 'strikes', games: 8000, seed, oneStrike, players: [policy] });
    expectWithin(players[0].wins.interval, exact);
  });
});

test.each(Object.entries(hiloOdds().levels))('Hi-Lo on %s agrees with its exact average', async (level, exact) => {
  const { players } = await simulate({ game: 'hilo', games: 10_000, seed, players: [level] });
  expectWithin(players[0].average.interval, exact);
  expect(players[0].wins).toBeUndefined();
});

test('intervals match the textbook', () => {
  const near = (...values) => values.map((value) => expect.closeTo(value, 4));
  expect(rateOf(81, 263).interval).toEqual(near(0.2553, 0.3662));
  expect(rateOf(0, 20).interval).toEqual(near(0, 0.1611));
  const histogram = [4, 6].map((value) => ({ value, games: 50 }));
  expect(averageOf(histogram)).toEqual({ mean: 5, interval: near(4.803, 5.197) });
  expect(averageOf([{ value: 3, games: 1 }])).toEqual({ mean: 3, interval: null });
});

test('the players change seats, and one of them wins each game', async () => {
  const seats = [];
  const watcher = (view, { coach }) => {
    if (view.count < 3) seats.push(view.turn);
    return coach();
  };
  const { players } = await simulate({ game: 'hilo', games: 6, seed, players: [watcher, 'easy', 'easy'] });
  expect(seats).toEqual([0, 2, 1, 0, 2, 1]);
  expect(players.map(({ name }) => name)).toEqual(['watcher', 'easy 1', 'easy 2']);
  expect(players.reduce((wins, player) => wins + player.wins.count, 0)).toBe(6);
});

test('a seed is drawn if none is given, and gives the same result again', async () => {
  const first = await simulate({ game: 'hilo', games: 200, players: ['easy'] });
  expect(await simulate({ game: 'hilo', games: 200, players: ['easy'], seed: first.seed })).toEqual(first);
});

test('a tie at the Wheel is not a win', async () => {
  const quitter = () => ({ type: 'giveUp' });
  const { players } = await simulate({
    game: 'wheel',
    games: 3,
    players: [quitter, quitter],
    puzzles: [{ text: 'a' }],
  });
  expect(players[1]).toMatchObject({ wins: { count: 0 }, ties: { count: 3 }, histogram: [{ value: 0, games: 3 }] });
});

test('a bot can ask why a move would be refused, and has chance that follows the seed', async () => {
  const answers = [];
  const asker = (_, { refusal, random, coach }) => {
    answers.push(
      [{ type: 'place', position: 0 }, { type: 'undo' }, { type: 'quit' }, { type: 'pick' }].map(refusal),
      random(),
    );
    return coach('easy');
  };
  for (const _ of [1, 2]) await simulate({ game: 'strikes', games: 1, seed, players: [asker] });
  const notAMove = 'That is not a move in Three Strikes.';
  expect(answers[0]).toEqual(['Pick a chip first.', notAMove, notAMove, null]);
  expect(answers.slice(0, answers.length / 2)).toEqual(answers.slice(answers.length / 2));
});

test.each([
  ['throws', () => null.x, /^In game 1, your bot threw TypeError/],
  ['returns nothing', () => {}, 'returned nothing, which was refused: That is not a move in Hi-Lo.'],
  ['makes a bad move', () => ({ type: 'guess', number: 2.5 }), '{"type":"guess","number":2.5}, which was refused'],
  ['plays the host', () => ({ type: 'quit' }), 'Only the host'],
  ['is async', async () => null.x, 'cannot be async'],
  ['changes the view', (view) => view.guesses.push(1), 'threw TypeError'],
  ['gets nowhere', () => ({ type: 'guess', number: 0 }), 'Game 1 had not ended after 2,000 moves; check that your bot'],
])('a bot that %s is told so', async (_, bot, message) => {
  const simulation = simulate({ game: 'hilo', players: [bot] });
  await expect(simulation).rejects.toThrow(BotError);
  await expect(simulation).rejects.toThrow(message);
});

test.each([
  [{ game: 'chess' }, 'The game is one of'],
  [{ game: 'hilo', games: 0 }, 'number of games'],
  [{ game: 'hilo', players: [] }, '1 to 6 players'],
  [{ game: 'hilo', players: ['best'] }, 'choose easy, medium or hard'],
  [{ game: 'strikes', players: ['easy', 'hard'] }, 'one player'],
  [{ game: 'wheel', puzzles: [{ text: '42' }] }, 'no English letters'],
])('%j cannot be run', async (options, message) => {
  await expect(simulate(options)).rejects.toThrow(SetupError);
  await expect(simulate(options)).rejects.toThrow(message);
});
