// `primetime strikes`, `wheel`, `hilo` and `show`: from the flags to a session.
import manifest from '../../../package.json' with { type: 'json' };
import { readSave, Session } from '../../core/session.ts';
import { cleanText } from '../../core/text.ts';
import type { GameName } from '../../games/index.ts';
import { DEFAULT_PACK } from '../../packs/catalogue.ts';
import { hiloDialogue } from '../../terminal/games/hilo/index.ts';
import { showDialogue } from '../../terminal/games/show/index.ts';
import { strikesDialogue } from '../../terminal/games/strikes/index.ts';
import type { Dialogue } from '../../terminal/games/terminal-game.ts';
import { wheelDialogue } from '../../terminal/games/wheel/dialogue.ts';
import { withTerminal } from '../../terminal/open.ts';
import { playSession } from '../../terminal/play-session.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { checkAgainstSave, checkFlags, type GameFlags, packName } from '../game-flags.ts';
import { puzzleSource } from '../puzzle-source.ts';

const DIALOGUES: Record<GameName, Dialogue> = {
  show: showDialogue,
  wheel: wheelDialogue,
  strikes: strikesDialogue,
  hilo: hiloDialogue,
};

export const CREDIT = `Written by ${manifest.author}.\n`;

export async function playOn(terminal: Terminal, name: GameName, flags: GameFlags): Promise<void> {
  checkFlags(flags);
  const dialogue = DIALOGUES[name];
  const { seed, rig, inOrder, save } = flags;
  const pack = packName(flags.pack ?? (name === 'show' ? DEFAULT_PACK : undefined));
  const saver = save === undefined ? undefined : new (await import('../saver.ts')).Saver(save);
  const saved = saver?.load((text) => Session.restore(dialogue.game, readSave(text)));
  if (saved) checkAgainstSave(flags, saved);
  const session = saved ?? new Session(dialogue.game, { seed, rig, pack, inOrder });
  const list = puzzleSource(session, { ...flags, pack: flags.pack ?? session.options.pack }, terminal);
  // A list that cannot be used is refused before anyone has answered a question.
  if (!saved && (flags.pack || (pack && flags.language))) await list();
  if (saved) terminal.say([cleanText(`Carrying on from ${save}.`)]);
  const options = { ...flags, typed: !session.options.pack };
  await playSession(dialogue, {
    terminal,
    session,
    options,
    list,
    save: () => saver && terminal.saveFirst(() => saver.save(session)),
  });
}

export async function play(name: GameName, flags: GameFlags): Promise<void> {
  await withTerminal(!!flags.plain, (terminal) => playOn(terminal, name, flags));
  if (name === 'strikes') process.stdout.write(CREDIT);
}
