// Hi-Lo in the browser.
import { hilo } from '../../../games/hilo/index.ts';
import type { HiLoMove, HiLoView } from '../../../games/hilo/rules.ts';
import type { Cue } from '../../widgets/synthesiser.ts';
import { END_GAME, quit, SKIP_TURN, toPlay } from '../common.ts';
import type { GameModule } from '../module.ts';
import { Arrows } from './arrows.tsx';
import { HiLoScreen } from './screen.tsx';

const CUES: Partial<Record<HiLoView['last']['type'], Cue>> = {
  low: ['up'],
  high: ['down'],
  outside: ['miss'],
  correct: ['win'],
  skipped: ['down'],
};

export const hiloModule: GameModule<HiLoView, HiLoMove> = {
  Poster: Arrows,
  Screen: HiLoScreen,
  frame: () => ({ layout: 'hilo', title: hilo.title, rules: hilo.rules({}) }),
  cue: ({ last }) => CUES[last.type],
  status: ({ turn }, seats) => toPlay(turn, seats),
  hostActions: () => [SKIP_TURN],
  giveUp: (_view, _seats, host) => quit(host),
  end: () => END_GAME,
};
