// What a simulation of the Wheel counts.
import { leaders } from '../../games/wheel/rounds.ts';
import { type RuleSetInput, ruleSetOf } from '../../games/wheel/rule-sets.ts';
import type { WheelView } from '../../games/wheel/types.ts';
import type { SimulatedGame } from './simulated-game.ts';

const HEADINGS: Readonly<Record<string, string>> = { USD: 'Dollars', points: 'Points', stars: 'Stars' };

export const wheel: SimulatedGame<WheelView> = {
  options: { rounds: 3, rules: undefined },
  usualGames: 100,
  usualPlayers: ['hard', 'medium', 'easy'],
  measure({ rules }) {
    const { unit } = ruleSetOf(rules as RuleSetInput | undefined);
    const heading = HEADINGS[unit] ?? 'Money';
    return { name: `${heading.toLowerCase()} banked`, heading, unit };
  },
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
