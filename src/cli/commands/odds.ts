// `primetime odds`: the exact odds of a game, worked out when they are asked for.

import { terminalGameOf } from '../../terminal/games/index.ts';
import type { TerminalGame } from '../../terminal/games/terminal-game.ts';
import { print, printJson } from '../../terminal/report.ts';
import { styleOf } from '../../terminal/style.ts';
import { givenOptions } from '../game-flags.ts';

export async function odds(name: string, flags: { json?: boolean; plain?: boolean }): Promise<void> {
  const terminalGame = terminalGameOf(name) as TerminalGame;
  const { report } = await (terminalGame.odds as NonNullable<TerminalGame['odds']>).load();
  const { figures, blocks } = report(styleOf(process.stdout, flags.plain), givenOptions(terminalGame.game, flags));
  if (flags.json) printJson(figures);
  else print(blocks);
}
