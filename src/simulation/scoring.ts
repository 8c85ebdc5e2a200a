// What is counted when a simulated game ends.
import type { View } from '../core/game.ts';
import type { HiLoView } from '../games/hilo/rules.ts';
import type { GameName } from '../games/index.ts';
import type { ShowView } from '../games/show/rules.ts';
import { showStandings } from '../games/show/standings.ts';
import { type StrikesView, won } from '../games/strikes/rules.ts';
import { leaders } from '../games/wheel/rounds.ts';
import type { WheelView } from '../games/wheel/types.ts';

/** What can happen to a player in a game. A tie for first place is not a win. */
export type Feat = 'wins' | 'ties' | 'cars';

export interface Scoring<V extends View = View> {
  readonly measure: 'digits placed' | 'guesses' | 'dollars banked';
  /** The feats worth reporting for this many players. */
  feats(players: number): readonly Feat[];
  score(view: V, seat: number): { readonly value: number } & { readonly [F in Feat]?: boolean };
}

const strikes: Scoring<StrikesView> = {
  measure: 'digits placed',
  feats: () => ['wins'],
  score: (view) => ({ value: view.placed, wins: won(view) }),
};

const hilo: Scoring<HiLoView> = {
  measure: 'guesses',
  feats: (players) => (players > 1 ? ['wins'] : []),
  score: ({ count, order, winner }, seat) => ({
    value: Math.ceil((count - seat) / order.length),
    wins: winner === seat,
  }),
};

const wheel: Scoring<WheelView> = {
  measure: 'dollars banked',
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

const show: Scoring<ShowView> = {
  measure: 'dollars banked',
  feats: (players) => (players > 1 ? ['wins', 'cars'] : ['cars']),
  score(view, seat) {
    const seats = view.wheel?.players.map(() => ({ name: '' })) ?? [];
    const row = showStandings(view, seats).find((standing) => standing.seat === seat);
    return { value: row?.total ?? 0, wins: row?.place === 1, cars: Boolean(row?.car) };
  },
};

export const SCORING: Readonly<Record<GameName, Scoring>> = { show, wheel, strikes, hilo };
