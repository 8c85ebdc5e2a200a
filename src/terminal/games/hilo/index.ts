// Hi-Lo in the terminal.
import type { Setup } from '../../../core/game.ts';
import { nameOf } from '../../../core/seats.ts';
import { hilo } from '../../../games/hilo/index.ts';
import { HIGHEST, type HiLoMove, type HiLoView, LOWEST, QUIT, readGuess } from '../../../games/hilo/rules.ts';
import { NOT_A_GUESS } from '../../../games/hilo/wording.ts';
import { askSeats } from '../../questions.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { hiloScene } from './scene.ts';

export const hiloTerminal: TerminalGame<Setup, HiLoView, HiLoMove> = {
  game: hilo,
  command: {
    description: 'find a number from 1 to 100',
    examples: ['hilo', 'hilo --players 3', 'hilo --bots 1 --level easy'],
    rig: "fix the first games' numbers: 42,7",
  },
  menu: [{ label: 'Hi-Lo', about: 'find the number in few guesses', names: ['hilo', 'hi-lo'] }],
  odds: { options: [], load: () => import('./odds.ts') },
  setup: async (context) => ({ seats: await askSeats(context, 1) }),
  scene: hiloScene,
  words({ view, seats }, lines, resumed) {
    const range = resumed && !view.over ? [`The number is from ${view.low} to ${view.high}.`] : [];
    return [...lines, ...range, ...(view.turn === null || seats.length === 1 ? [] : [`${nameOf(seats, view.turn)}:`])];
  },
  async turn(prompt, { t }) {
    const move = readGuess(await prompt.ask({ prompt: `Your guess (${LOWEST}-${HIGHEST}, or ${QUIT} to stop): ` }));
    return move ? prompt.play(move) : prompt.refuse(t(NOT_A_GUESS));
  },
};
