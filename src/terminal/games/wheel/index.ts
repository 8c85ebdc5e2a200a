// The Wheel in the terminal.
import { wheel } from '../../../games/wheel/index.ts';
import { RULE_SET_NAMES } from '../../../games/wheel/rule-sets.ts';
import type { WheelMove, WheelSetup, WheelView } from '../../../games/wheel/types.ts';
import { DEFAULT_PACK } from '../../../packs/catalogue.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { askSetup, interval, turn, words } from './dialogue.ts';
import { wheelScene } from './scene.ts';

export const WHEEL_FLAGS = {
  rounds: { help: 'how many rounds of the Wheel' },
  rules: { help: `${RULE_SET_NAMES.join(', ')}, or a JSON file of your own (default: classic)`, file: true },
};

export const wheelTerminal: TerminalGame<WheelSetup, WheelView, WheelMove> = {
  game: wheel,
  command: {
    description: 'spin, call letters and solve the puzzle',
    examples: [
      'wheel',
      'wheel --pack animals --players 1 --bots 2',
      'wheel --pack words.xlsx --in-order --rules class',
    ],
    flags: WHEEL_FLAGS,
    rig: 'fix the first spins: 20,10,0,5,10',
  },
  menu: [
    { label: 'The Wheel', about: 'spin, call letters, solve the puzzle', names: ['wheel'] },
    {
      label: 'Beat the computer',
      about: 'the Wheel against two computer players',
      names: ['bots'],
      section: 'further',
      flags: { pack: DEFAULT_PACK, players: 1, bots: 2 },
    },
    {
      label: 'Your own words',
      about: 'the Wheel with your word list',
      names: ['list'],
      section: 'further',
      asksForList: true,
    },
  ],
  odds: { options: ['rules'], load: () => import('./odds.ts') },
  once: true,
  setup: askSetup,
  scene: wheelScene,
  words,
  turn,
  interval,
};
