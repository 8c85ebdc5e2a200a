// The games' commands: from the flags to a session.
import manifest from '../../../package.json' with { type: 'json' };
import { readSave, Session } from '../../core/session.ts';
import { cleanText } from '../../core/text.ts';
import { defaultPack } from '../../packs/catalogue.ts';
import type { TerminalGame } from '../../terminal/games/terminal-game.ts';
import { withTerminal } from '../../terminal/open.ts';
import { playSession } from '../../terminal/play-session.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { checkAgainstSave, checkFlags, type GameFlags, givenOptions, packName } from '../game-flags.ts';
import { puzzleSource } from '../puzzle-source.ts';

export const CREDIT = `Written by ${manifest.author}.\n`;

export async function playOn(terminal: Terminal, terminalGame: TerminalGame, flags: GameFlags): Promise<void> {
  const { game } = terminalGame;
  const { seed, rig, inOrder, save, language } = flags;
  checkFlags(flags);
  const given = givenOptions(game, flags);
  const pack = packName(flags.pack ?? (game.puzzles?.typed === false ? defaultPack(language ?? 'en') : undefined));
  const saver = save === undefined ? undefined : new (await import('../saver.ts')).Saver(save);
  const saved = saver?.load((text) => Session.restore(game, readSave(text)));
  if (saved) checkAgainstSave(flags, given, saved);
  const session = saved ?? new Session(game, { seed, rig, pack, inOrder });
  const list = puzzleSource(session, { ...flags, pack: flags.pack ?? session.options.pack }, terminal);
  // A list that cannot be used is refused before anyone has answered a question.
  if (!saved && (flags.pack || (pack && language))) await list();
  if (saved) terminal.say([cleanText(`Carrying on from ${save}.`)]);
  const options = { ...flags, typed: !session.options.pack };
  const keep = () => saver && terminal.saveFirst(() => saver.save(session));
  await playSession(terminalGame, { terminal, session, options, given, list, save: keep });
}

export async function play(terminalGame: TerminalGame, flags: GameFlags): Promise<void> {
  await withTerminal(!!flags.plain, (terminal) => playOn(terminal, terminalGame, flags));
  if (terminalGame.command.credit) process.stdout.write(CREDIT);
}
