// The answer being typed. Node's readline does the editing, and the screen draws the result.
import { createInterface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';

/** Keys beyond this many characters are ignored. */
export const MAX_TYPED = 1000;

/** An answer being typed, split at the cursor. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

export const EMPTY: Draft = { before: '', after: '' };

export const textOf = ({ before, after }: Draft) => before + after;

/** A key by its name, with `^` for Ctrl. */
export const nameOf = ({ name, ctrl }: Key) => `${ctrl ? '^' : ''}${name}`;

export const isEnter = (key: Key) => key.name === 'return' || key.name === 'enter';

/** The character that a key types, if it types one. */
export function typedBy({ sequence = '', ctrl, meta }: Key): string {
  return ctrl || meta || sequence < ' ' || (sequence >= '\x7f' && sequence < '\xa0') ? '' : sequence;
}

/** Each answer gets a new one, so that no key can bring back part of an earlier secret. */
export class LineEditor {
  readonly #readline = createInterface({ input: new PassThrough(), terminal: true, historySize: 0 });

  get draft(): Draft {
    const { line, cursor } = this.#readline;
    return { before: line.slice(0, cursor), after: line.slice(cursor) };
  }

  press(key: Key): void {
    this.#readline.write(this.#readline.line.length < MAX_TYPED ? typedBy(key) : '', key);
  }

  replace(text: string): void {
    for (const name of ['e', 'u']) this.press({ ctrl: true, name });
    this.#readline.write(text);
  }
}
