// What a simulation of the show counts.
import { type ShowView, wheelOf } from '../../games/show/rules.ts';
import { showStandings } from '../../games/show/standings.ts';
import type { SimulatedGame } from './simulated-game.ts';
import { strikes } from './strikes.ts';
import { wheel } from './wheel.ts';

export const show: SimulatedGame<ShowView> = {
  options: { ...wheel.options, ...strikes.options, opener: undefined, finale: undefined },
  usualGames: wheel.usualGames,
  usualPlayers: wheel.usualPlayers,
  measure: wheel.measure,
  feats: (players, { finale = 'strikes' }) => [
    ...(players > 1 ? ['wins' as const] : []),
    ...(finale === 'strikes' ? ['cars' as const] : []),
  ],
  score(view, seat) {
    const seats = wheelOf(view)?.players.map(() => ({ name: '' })) ?? [];
    const row = showStandings(view, seats).find((standing) => standing.seat === seat);
    return { value: row?.total ?? 0, wins: row?.place === 1, cars: Boolean(row?.car) };
  },
};
