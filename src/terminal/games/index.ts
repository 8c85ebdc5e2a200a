// Each game's part of the terminal, in the order of the help and the menu.

import { hiloTerminal } from './hilo/index.ts';
import { showTerminal } from './show/index.ts';
import { strikesTerminal } from './strikes/index.ts';
import type { TerminalGame } from './terminal-game.ts';
import { tossUpTerminal } from './tossup/index.ts';
import { wheelTerminal } from './wheel/index.ts';

export const TERMINAL_GAMES: readonly TerminalGame[] = [
  showTerminal,
  wheelTerminal,
  strikesTerminal,
  hiloTerminal,
  tossUpTerminal,
];

/** The one that plays the game of that name, which is not always the name of its command. */
export const terminalGameOf = (name: string) => TERMINAL_GAMES.find(({ game }) => game.name === name);
