// `primetime` alone: a menu of everything. A game returns to it; any other command takes over from it.
import { homedir } from 'node:os';
import { cleanText } from '../../core/text.ts';
import { openSave } from '../../games/index.ts';
import { TERMINAL_GAMES, terminalGameOf } from '../../terminal/games/index.ts';
import type { MenuEntry, TerminalGame } from '../../terminal/games/terminal-game.ts';
import { askFile, askMenu } from '../../terminal/menu/dialogue.ts';
import { type MenuItem, titleScene } from '../../terminal/menu/scene.ts';
import { millionaireDialogue } from '../../terminal/millionaire/dialogue.ts';
import { withTerminal } from '../../terminal/open.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { FileError } from '../errors.ts';
import { readSaveFile } from '../save-file.ts';
import { CREDIT, playOn } from './play.ts';

/** The arguments of the command to run once the menu has closed: none to quit, or undefined to stay. */
type Next = readonly string[] | undefined;

interface Item extends MenuItem {
  choose(terminal: Terminal): Promise<unknown> | Next;
}

const REFUSALS = ['ListError', 'FileError', 'UsageError'];
const A_SAVE = 'Type the name of a saved game, or drag it here.';
const A_LIST = 'Drag your word list here, or type its name. For a built-in pack, type kids.';

function withFile(title: string, help: string, use: (file: string, terminal: Terminal) => Promise<unknown> | Next) {
  return async (terminal: Terminal) => {
    await terminal.present({ scene: titleScene(title), lines: [], words: [] });
    const file = await askFile(terminal, 'File: ', help);
    return file && use(file.replace(/^~(?=[/\\])/, homedir), terminal);
  };
}

const carryOn = withFile('Carry on', A_SAVE, (save, terminal) => {
  const game = terminalGameOf(readSaveFile(save, openSave).game.name);
  if (!game) throw new FileError(`${save}: That game is played in the browser; open it there.`);
  return playOn(terminal, game, { save });
});
const review = withFile('Review', A_SAVE, (file) => readSaveFile(file, openSave) && ['review', '--', file]);

const item = (label: string, about: string, names: string, choose: Item['choose']) => ({
  label,
  about,
  names: names.split(' '),
  choose,
});

function choiceOf(game: TerminalGame, { label, command, asksForList, flags = {} }: MenuEntry): Item['choose'] {
  if (command) return () => command;
  if (!asksForList) return (terminal) => playOn(terminal, game, flags);
  return withFile(label, A_LIST, (pack, terminal) => playOn(terminal, game, { ...flags, pack }));
}

/** The games' own entries in one section of the menu. */
function gameItems(section?: MenuEntry['section']): Item[] {
  return TERMINAL_GAMES.flatMap((game) =>
    game.menu
      .filter((entry) => entry.section === section)
      .map((entry) => ({ ...entry, choose: choiceOf(game, entry) })),
  );
}

const ITEMS: readonly Item[] = [
  ...gameItems(),
  item('Millionaire', 'count the years to a million', 'millionaire', millionaireDialogue),
  ...gameItems('further'),
  item('Open in the browser', 'the studio, for a screen or a projector', 'browser serve', () => ['serve', '--open']),
  item('Play with phones', 'a room on this network, joined by QR code', 'phones', () => ['serve', '--lan', '--open']),
  item('Carry on a saved game', 'from a file, where it stopped', 'resume', carryOn),
  item('Review a saved game', "each move beside the coach's", 'review', review),
  item('Puzzle packs', 'the built-in lists', 'packs', () => ['packs']),
  ...gameItems('tools'),
  item('Quit', '', 'q quit exit -1', () => []),
];

async function browse(terminal: Terminal): Promise<string[]> {
  for (;;) {
    const { choose } = await askMenu(terminal, ITEMS);
    terminal.clear();
    try {
      const next = await choose(terminal);
      terminal.clear();
      if (Array.isArray(next)) return next;
    } catch (error) {
      if (!(error instanceof Error && REFUSALS.includes(error.name))) throw error;
      terminal.say([cleanText(error.message)], 'refusal');
    }
  }
}

export async function menu(plain: boolean, run: (args: readonly string[]) => Promise<unknown>): Promise<void> {
  const args = await withTerminal(plain, browse);
  if (args?.length) await run(args);
  else process.stdout.write(CREDIT);
}
