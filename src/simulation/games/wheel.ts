// What a simulation of the Wheel counts.
import { leaders } from '../../games/wheel/rounds.ts';
import type { WheelView } from '../../games/wheel/types.ts';
import type { SimulatedGame } from './simulated-game.ts';

export const wheel: SimulatedGame<WheelView> = {
  options: { rounds: 3 },
  usualGames: 100,
  usualPlayers: ['hard', 'medium', 'easy'],
  measure: () => ({ name: 'dollars banked', heading: 'Dollars', unit: 'USD' }),
  feats: (players) => (players > 1 ? ['wins', 'ties'] : []),
  score(view, seat) {
    const first = leaders(view);
    const leads = first.includes(seat);
    return {
      value: view.players[seat]?.total ?? 0,
      wins: leads && first.length === 1,
      ties: leads && first.length > 1,
    };
  },
};
