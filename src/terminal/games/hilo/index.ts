// The dialogue of Hi-Lo.
import type { Setup } from '../../../core/game.ts';
import { nameOf } from '../../../core/seats.ts';
import { hilo } from '../../../games/hilo/index.ts';
import { HIGHEST, type HiLoMove, type HiLoView, LOWEST, QUIT, readGuess } from '../../../games/hilo/rules.ts';
import { NOT_A_GUESS } from '../../../games/hilo/wording.ts';
import { askSeats } from '../../questions.ts';
import type { Dialogue } from '../terminal-game.ts';
import { hiloScene } from './scene.ts';

export const hiloDialogue: Dialogue<Setup, HiLoView, HiLoMove> = {
  game: hilo,
  setup: async (context) => ({ seats: await askSeats(context, 1) }),
  scene: hiloScene,
  words(view, seats, lines, resumed) {
    const range = resumed && !view.over ? [`The number is from ${view.low} to ${view.high}.`] : [];
    return [...lines, ...range, ...(view.turn === null || seats.length === 1 ? [] : [`${nameOf(seats, view.turn)}:`])];
  },
  async turn(prompt) {
    const move = readGuess(await prompt.ask(`Your guess (${LOWEST}-${HIGHEST}, or ${QUIT} to stop): `));
    return move ? prompt.play(move) : prompt.refuse(NOT_A_GUESS);
  },
};
