// The keys that a person presses, queued so that typing ahead loses nothing.
import { emitKeypressEvents, type Key } from 'node:readline';
import type { ReadStream } from 'node:tty';
import { EndOfInput } from '../terminal.ts';
import { type Draft, EMPTY, edit, isEnter, nameOf, textOf, typedBy } from './editor.ts';

/** What raw mode keeps the terminal from doing by itself. */
export interface Controls {
  interrupt(): void;
  suspend?(): void;
}

export interface Typing {
  /** The first say on each key: a new draft, or nothing for the usual editing. */
  key?(key: Key, draft: Draft): Draft | undefined;
  /** Called whenever the keys pressed so far have been taken in. */
  idle?(draft: Draft): void;
}

export class Keyboard {
  readonly #input: ReadStream;
  readonly #controls: Controls;
  #keys: Key[] = [];
  #taken = 0;
  #previous: Key | undefined;
  #ended = false;
  #wake = () => {};

  constructor(input: ReadStream, controls: Controls) {
    this.#input = input;
    this.#controls = controls;
    emitKeypressEvents(input);
    input.on('keypress', this.#press).on('end', this.#end).on('error', this.#end).resume();
  }

  /** In raw mode the terminal shows nothing that is typed. */
  raw(on: boolean): void {
    this.#input.setRawMode(on);
  }

  /** The next answer. Rejects with EndOfInput after Ctrl-D on an empty line. */
  async line(typing: Typing = {}): Promise<string> {
    for (let draft = EMPTY; ; ) {
      const key = this.#keys[this.#taken];
      if (!key) {
        this.#forget();
        if (this.#ended) throw new EndOfInput();
        typing.idle?.(draft);
        await this.#nextKey();
        continue;
      }
      this.#taken++;
      if (isEnter(key)) return textOf(draft);
      if (nameOf(key) === '^d' && textOf(draft) === '') throw new EndOfInput();
      draft = typing.key?.(key, draft) ?? edit(draft, key);
    }
  }

  /** Waits for `ms`, or for ever, and says whether a key cut it short. A key that begins an answer is kept for it. */
  async wait(ms?: number): Promise<boolean> {
    const known = this.#keys.length;
    if (this.#ended || this.#keys.findLastIndex(isEnter) >= this.#taken) return true;
    const timer = ms === undefined ? undefined : setTimeout(() => this.#wake(), ms);
    await this.#nextKey();
    clearTimeout(timer);
    const key = this.#keys[known];
    if (key && nameOf(key) === '^d') throw new EndOfInput();
    if (key && known === this.#taken && !typedBy(key).trim()) this.#taken++;
    return key !== undefined;
  }

  /** Drops what was typed ahead, unless it holds a whole answer. */
  dropStrayKeys(): void {
    if (this.#keys.findLastIndex(isEnter) < this.#taken) this.#forget();
  }

  close(): void {
    this.#input.off('keypress', this.#press).off('end', this.#end);
    this.raw(false);
    this.#input.pause();
  }

  #forget(): void {
    this.#keys = [];
    this.#taken = 0;
  }

  #nextKey(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  readonly #press = (_text: string | undefined, key: Key) => {
    const endsCrLf = key.name === 'enter' && this.#previous?.name === 'return';
    this.#previous = key;
    if (nameOf(key) === '^c') this.#controls.interrupt();
    else if (nameOf(key) === '^z') this.#controls.suspend?.();
    else if (!endsCrLf) {
      this.#keys.push(key);
      this.#wake();
    }
  };

  readonly #end = () => {
    this.#ended = true;
    this.#wake();
  };
}
