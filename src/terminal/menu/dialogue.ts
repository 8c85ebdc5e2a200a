// The dialogue of the menu.
import { MAX_TYPED } from '../input/editor.ts';
import { askUntil, Unfit, wholeNumberIn } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { type MenuItem, menuScene } from './scene.ts';

/** The item chosen, by its number or by one of its names. At a keyboard, Enter alone takes the first. */
export async function askMenu<T extends MenuItem>(terminal: Terminal, items: readonly T[]): Promise<T> {
  const words = ['Primetime', ...items.map(({ label, about }, at) => `${at + 1}. ${label}${about && `: ${about}`}`)];
  await terminal.present({ scene: menuScene(items), lines: [], words });
  const how = `Type a number from 1 to ${items.length}, or q to quit.`;
  const question = {
    prompt: 'Choose: ',
    choices: items.length,
    emptyMoves: true,
    keys: ['↑↓ move', 'Enter choose', 'q quit'],
  };
  return askUntil(
    terminal,
    question,
    () => [how],
    (answer) => {
      const numbered = items[answer === '' && terminal.interactive ? 0 : wholeNumberIn(answer) - 1];
      return numbered ?? items.find(({ names }) => names.includes(answer.toLowerCase())) ?? new Unfit(how);
    },
  );
}

/** A path as it is typed, pasted or dragged onto a terminal; empty to go back. */
export function askFile(terminal: Terminal, prompt: string, help: string): Promise<string> {
  terminal.say([help]);
  return askUntil(
    terminal,
    { prompt, keys: ['Enter back'] },
    () => [help],
    (answer) => {
      if (answer.length > MAX_TYPED) return new Unfit('That is too long for the name of a file.');
      const quoted = /^(["'])(.*)\1$/.exec(answer)?.[2];
      return quoted ?? (answer.startsWith('/') ? answer.replace(/\\(.)/g, '$1') : answer);
    },
  );
}
