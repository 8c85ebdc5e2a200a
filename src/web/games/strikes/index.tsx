// Three Strikes in the browser.
import { strikes } from '../../../games/strikes/index.ts';
import { type StrikesMove, type StrikesView, won } from '../../../games/strikes/rules.ts';
import { message } from '../../../messages/message.ts';
import type { Cue } from '../../widgets/synthesiser.ts';
import { END_GAME, quit } from '../common.ts';
import type { GameModule } from '../module.ts';
import { Car } from './car.tsx';
import { StrikesScreen } from './screen.tsx';

const CUES: Partial<Record<StrikesView['last']['type'], Cue>> = {
  digit: ['land'],
  placed: ['found', 2],
  missed: ['miss'],
  strike: ['bust'],
};

/** The bag shakes for this share of the time that a pick takes to show. */
const SHAKING = 0.6;

export const strikesModule: GameModule<StrikesView, StrikesMove> = {
  Poster: Car,
  Screen: StrikesScreen,
  frame: ({ oneStrike }) => ({ layout: 'strikes', title: strikes.title, rules: strikes.rules({ oneStrike }) }),
  suspense: (view) =>
    view.last.type === 'digit' || view.last.type === 'strike'
      ? { ms: strikes.showTime(view) * SHAKING, cue: ['shake'] }
      : null,
  cue: (view) => (won(view) ? ['win'] : CUES[view.last.type]),
  status: (view) => [message('stage.strikes.status', { strikes: view.strikes, placed: view.placed })],
  hostActions: () => [],
  giveUp: (_view, _seats, host) => quit(host),
  end: () => END_GAME,
};
