// A tally turned into rates and averages, each with its 95% confidence interval.

import { nameOfBot } from './bot.ts';
import { SIMULATED, type SimulatedName } from './games/index.ts';
import type { Feat } from './games/simulated-game.ts';
import type { Plan } from './plan.ts';
import type { PlayerTally, Tally } from './tally.ts';

/** The standard deviations that hold 95% of a normal distribution. */
const Z = 1.959964;

export type Interval = readonly [low: number, high: number];

export interface Rate {
  readonly count: number;
  readonly rate: number;
  /** Wilson's score interval. */
  readonly interval: Interval;
}

export interface Average {
  readonly mean: number;
  /** The normal interval; null for a single game. */
  readonly interval: Interval | null;
}

/** A player has `wins` where there is something to win, `ties` at the Wheel, and `cars` in the show. */
export type PlayerResult = { readonly [F in Feat]?: Rate } & {
  readonly name: string;
  readonly average: Average;
  /** How many games ended on each value of the measure, least first. */
  readonly histogram: readonly { readonly value: number; readonly games: number }[];
};

export interface Simulation {
  readonly game: SimulatedName;
  readonly games: number;
  readonly seed: string;
  readonly moves: number;
  /** What each player's `average` and `histogram` count. */
  readonly measure: string;
  readonly players: readonly PlayerResult[];
}

export function rateOf(count: number, games: number): Rate {
  const centre = (count + Z ** 2 / 2) / (games + Z ** 2);
  const half = (Z * Math.sqrt((count * (games - count)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return { count, rate: count / games, interval: [count > 0 ? centre - half : 0, count < games ? centre + half : 1] };
}

export function averageOf(histogram: PlayerResult['histogram']): Average {
  const sum = (of: (value: number) => number) =>
    histogram.reduce((all, { value, games }) => all + of(value) * games, 0);
  const games = sum(() => 1);
  const mean = sum((value) => value) / games;
  const half = Z * Math.sqrt(sum((value) => (value - mean) ** 2) / (games - 1) / games);
  return { mean, interval: games > 1 ? [Math.max(0, mean - half), mean + half] : null };
}

/** The players' names, numbered where two are the same. */
function namesOf({ players }: Plan): string[] {
  const names = players.map((entrant) => (typeof entrant === 'function' ? nameOfBot(entrant) : entrant));
  const upTo = (name: string, end: number) => names.slice(0, end).filter((other) => other === name).length;
  return names.map((name, i) => (upTo(name, names.length) > 1 ? `${name} ${upTo(name, i + 1)}` : name));
}

export function resultOf(plan: Plan, { games, moves, players: tallies }: Tally): Simulation {
  const { measure, feats } = SIMULATED[plan.game];
  const players = namesOf(plan).map((name, i) => {
    const tally = tallies[i] as PlayerTally;
    const histogram = Array.from(tally.values, ([value, games]) => ({ value, games })).sort(
      (a, b) => a.value - b.value,
    );
    const rates = Object.fromEntries(
      feats(tallies.length, plan.options).map((feat) => [feat, rateOf(tally[feat], games)]),
    );
    return { name, ...rates, average: averageOf(histogram), histogram };
  });
  return { game: plan.game, games, seed: plan.seed, moves, measure: measure(plan.options).name, players };
}
