// The counts of a run of games. They are whole numbers, so runs add up to the same in any order.
import type { Feat, Score } from './games/simulated-game.ts';

export type PlayerTally = Record<Feat, number> & {
  /** How many games ended on each value. */
  readonly values: Map<number, number>;
};

export interface Tally {
  games: number;
  moves: number;
  readonly players: readonly PlayerTally[];
}

export function emptyTally(players: number): Tally {
  const none = () => ({ wins: 0, ties: 0, cars: 0, values: new Map() });
  return { games: 0, moves: 0, players: Array.from({ length: players }, none) };
}

export function addScore(tally: PlayerTally, { value, wins, ties, cars }: Score): void {
  if (wins) tally.wins++;
  if (ties) tally.ties++;
  if (cars) tally.cars++;
  tally.values.set(value, (tally.values.get(value) ?? 0) + 1);
}

export function addTally(total: Tally, part: Tally): void {
  total.games += part.games;
  total.moves += part.moves;
  part.players.forEach(({ wins, ties, cars, values }, i) => {
    const player = total.players[i] as PlayerTally;
    player.wins += wins;
    player.ties += ties;
    player.cars += cars;
    for (const [value, games] of values) player.values.set(value, (player.values.get(value) ?? 0) + games);
  });
}
