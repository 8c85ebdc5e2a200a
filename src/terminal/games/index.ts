// Each game's part of the terminal, in the order of the help and the menu.
import type { GameName } from '../../games/index.ts';
import { hiloTerminal } from './hilo/index.ts';
import { showTerminal } from './show/index.ts';
import { strikesTerminal } from './strikes/index.ts';
import type { TerminalGame } from './terminal-game.ts';
import { wheelTerminal } from './wheel/index.ts';

export const TERMINAL_GAMES: Readonly<Record<GameName, TerminalGame>> = {
  show: showTerminal,
  wheel: wheelTerminal,
  strikes: strikesTerminal,
  hilo: hiloTerminal,
};
