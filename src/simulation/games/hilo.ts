// What a simulation of Hi-Lo counts.
import type { HiLoView } from '../../games/hilo/rules.ts';
import type { SimulatedGame } from './simulated-game.ts';

export const hilo: SimulatedGame<HiLoView> = {
  options: {},
  usualGames: 10_000,
  usualPlayers: ['hard'],
  measure: () => ({ name: 'guesses', heading: 'Guesses' }),
  feats: (players) => (players > 1 ? ['wins'] : []),
  score: ({ count, order, winner }, seat) => ({
    value: Math.ceil((count - seat) / order.length),
    wins: winner === seat,
  }),
};
