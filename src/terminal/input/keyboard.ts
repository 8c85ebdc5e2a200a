// The keys that a person presses, queued so that typing ahead loses nothing.
import { emitKeypressEvents, type Key } from 'node:readline';
import type { ReadStream } from 'node:tty';
import { type Clock, EndOfInput, OutOfTime } from '../terminal.ts';
import { type Draft, isEnter, LineEditor, nameOf, textOf, typedBy } from './editor.ts';

/** What raw mode keeps the terminal from doing by itself. */
export interface Controls {
  interrupt(): void;
  suspend?(): void;
}

export interface Typing {
  /** An empty answer makes a move, so the second half of a double tap on Enter is not taken for one. */
  readonly emptyMoves?: boolean | undefined;
  readonly clock?: Clock | undefined;
  /** The first say on each key: a text to replace the draft, or nothing for the usual editing. */
  key?(key: Key, draft: Draft): string | undefined;
  /** Called whenever the keys pressed so far have been taken in. */
  idle?(draft: Draft): void;
}

/** Two presses of Enter this many milliseconds apart are a double tap. Any closer together, they were pasted. */
const DOUBLE_TAP = { least: 50, most: 400 } as const;

interface Press extends Key {
  readonly at: number;
  /** It is an Enter, hard on the heels of one that ended some text. */
  readonly doubled: boolean;
}

export class Keyboard {
  readonly #input: ReadStream;
  readonly #controls: Controls;
  #keys: Press[] = [];
  #taken = 0;
  /** The last two keys, the latest first. */
  #recent: readonly Press[] = [];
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
    const nextTick = () => performance.now() + (typing.clock?.after() ?? Number.POSITIVE_INFINITY);
    let tickAt = nextTick();
    for (const editor = new LineEditor(); ; ) {
      const { draft } = editor;
      const key = this.#keys[this.#taken];
      if (!key) {
        this.#forget();
        if (this.#ended) throw new EndOfInput();
        typing.idle?.(draft);
        await this.#nextKey(tickAt - performance.now());
        if (performance.now() < tickAt) continue;
        if (!typing.clock?.tick()) throw new OutOfTime();
        tickAt = nextTick();
        continue;
      }
      this.#taken++;
      if (key.doubled && typing.emptyMoves) continue;
      if (isEnter(key)) return textOf(draft);
      if (nameOf(key) === '^d' && textOf(draft) === '') throw new EndOfInput();
      const replacement = typing.key?.(key, draft);
      if (replacement === undefined) editor.press(key);
      else editor.replace(replacement);
    }
  }

  /** Waits for `ms`, or for ever, and says whether a key cut it short. A key that begins an answer is kept for it. */
  async wait(ms?: number): Promise<boolean> {
    const known = this.#keys.length;
    if (this.#ended || this.#answerWaiting) return true;
    await this.#nextKey(ms);
    const key = this.#keys[known];
    if (key && nameOf(key) === '^d') throw new EndOfInput();
    if (key && known === this.#taken && !typedBy(key).trim()) this.#taken++;
    return ms === undefined && key?.doubled ? this.wait() : key !== undefined;
  }

  /** Drops what was typed ahead, unless it holds a whole answer. */
  dropStrayKeys(): void {
    if (!this.#answerWaiting) this.#forget();
  }

  async dropKeysUntilQuiet(ms: number): Promise<void> {
    do {
      this.#forget();
      await this.#nextKey(ms);
    } while (this.#keys.length > 0);
  }

  close(): void {
    this.#input.off('keypress', this.#press).off('end', this.#end);
    this.raw(false);
    this.#input.pause();
  }

  get #answerWaiting(): boolean {
    return this.#keys.findLastIndex((key) => isEnter(key) && !key.doubled) >= this.#taken;
  }

  #forget(): void {
    this.#keys = [];
    this.#taken = 0;
  }

  /** Resolves at the next key, or after `ms`. */
  async #nextKey(ms = Number.POSITIVE_INFINITY): Promise<void> {
    const timer = Number.isFinite(ms) ? setTimeout(() => this.#wake(), Math.max(0, ms)) : undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    clearTimeout(timer);
  }

  readonly #press = (_text: string | undefined, key: Key) => {
    const [previous, earlier] = this.#recent;
    if (nameOf(key) === '^c') return this.#controls.interrupt();
    if (nameOf(key) === '^z') return this.#controls.suspend?.();
    const at = performance.now();
    const gap = at - (previous?.at ?? 0);
    if (key.name === 'enter' && previous?.name === 'return') return;
    const again = isEnter(key) && !!previous && isEnter(previous) && !!earlier && !isEnter(earlier);
    const press = { ...key, at, doubled: again && gap >= DOUBLE_TAP.least && gap <= DOUBLE_TAP.most };
    this.#recent = previous ? [press, previous] : [press];
    this.#keys.push(press);
    this.#wake();
  };

  readonly #end = () => {
    this.#ended = true;
    this.#wake();
  };
}
