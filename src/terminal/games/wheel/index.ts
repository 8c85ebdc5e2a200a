// The Wheel in the terminal.
import { wheel } from '../../../games/wheel/index.ts';
import type { WheelMove, WheelSetup, WheelView } from '../../../games/wheel/types.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { askSetup, interval, turn, words } from './dialogue.ts';
import { wheelScene } from './scene.ts';

export const wheelTerminal: TerminalGame<WheelSetup, WheelView, WheelMove> = {
  game: wheel,
  command: {
    description: 'spin, call letters and solve the puzzle',
    examples: ['wheel', 'wheel --pack animals --players 1 --bots 2', 'wheel --pack words.xlsx --in-order'],
    rig: 'fix the first spins: 20,10,0,5,10',
  },
  menu: [
    { label: 'The Wheel', about: 'spin, call letters, solve the puzzle', names: ['wheel'] },
    {
      label: 'Beat the computer',
      about: 'the Wheel against two computer players',
      names: ['bots'],
      further: true,
      flags: { pack: 'mix', players: 1, bots: 2 },
    },
    {
      label: 'Your own words',
      about: 'the Wheel with your word list',
      names: ['list'],
      further: true,
      asksForList: true,
    },
  ],
  odds: { options: [], load: () => import('./odds.ts') },
  once: true,
  setup: askSetup,
  scene: wheelScene,
  words,
  turn,
  interval,
};
