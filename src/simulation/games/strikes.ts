// What a simulation of Three Strikes counts, and the ways to play it that `strikesOdds` has figures for.
import type { Match } from '../../core/match.ts';
import { digitAt, POSITIONS } from '../../games/strikes/price.ts';
import { type StrikesMove, type StrikesView, won } from '../../games/strikes/rules.ts';
import type { SimulatedGame } from './simulated-game.ts';

/** The one player who is shown the secret, to measure how much of Three Strikes is luck alone. */
function knowsPrice(match: Match): StrikesMove {
  const { hand } = match.view as StrikesView;
  if (hand === null) return { type: 'pick' };
  const price = Number(match.backstage().answer.slice(1));
  return { type: 'place', position: POSITIONS.find((position) => digitAt(price, position) === hand) as number };
}

export const POLICIES = { best: 'hard', consistent: 'medium', memoryless: 'easy', knowsPrice } as const;

export const strikes: SimulatedGame<StrikesView> = {
  options: { oneStrike: false },
  usualGames: 10_000,
  usualPlayers: ['hard'],
  policies: POLICIES,
  measure: () => ({ name: 'digits placed', heading: 'Digits' }),
  feats: () => ['wins'],
  score: (view) => ({ value: view.placed, wins: won(view) }),
};
