// A full-screen terminal: a picture of the game, the latest lines under it, and the prompt.
import type { Key } from 'node:readline';
import { compose, type Frame, finalFrame, lasting, type Remark } from './frame.ts';
import { type Draft, EMPTY, nameOf, textOf } from './input/editor.ts';
import type { Keyboard } from './input/keyboard.ts';
import type { Screen } from './screen.ts';
import type { Style } from './style.ts';
import { type News, OutOfTime, type Question, type Terminal, type Tone } from './terminal.ts';

const FRAME_MS = 30;
/** When time cuts an answer short, the rest of its keys go nowhere, until none has come for this long. */
const STOPPED_TYPING_MS = 900;
const KEPT_REMARKS = 60;

export class FullScreenTerminal implements Terminal {
  readonly interactive = true;
  readonly #screen: Screen;
  readonly #keyboard: Keyboard;
  readonly #style: Style;
  #frame: Frame = { scene: null, progress: 1, remarks: [], question: null, draft: EMPTY, peek: false };

  constructor(screen: Screen, keyboard: Keyboard, style: Style) {
    this.#screen = screen;
    this.#keyboard = keyboard;
    this.#style = style;
    screen.onReset(() => this.#draw());
  }

  saveFirst(save: () => void): void {
    save();
  }

  async present({ scene, lines, live }: News): Promise<void> {
    // Time has moved the game on under an open question, and its earlier news makes way.
    if (this.#frame.question) this.#age();
    const duration = live ? (scene.duration ?? 0) : 0;
    this.#frame = { ...this.#frame, scene, remarks: lasting(this.#frame.remarks) };
    for (const began = Date.now(); Date.now() - began < duration; ) {
      this.#draw({ progress: (Date.now() - began) / duration });
      if (await this.#keyboard.wait(FRAME_MS)) break;
    }
    this.#frame = { ...this.#frame, progress: 1 };
    this.say(lines, scene.tone);
  }

  say(lines: readonly string[], tone: Tone = 'news'): void {
    const said = lines.map((text): Remark => ({ text, tone, fresh: true }));
    this.#frame = { ...this.#frame, remarks: [...this.#frame.remarks, ...said].slice(-KEPT_REMARKS) };
  }

  async ask(question: Question): Promise<string> {
    this.#frame = { ...this.#frame, question, peek: false };
    try {
      return await this.#keyboard.line({
        emptyMoves: question.emptyMoves,
        clock: question.clock,
        key: (key, draft) => this.#special(key, draft, question),
        idle: (draft) => this.#draw({ draft }),
      });
    } catch (error) {
      if (error instanceof OutOfTime && textOf(this.#frame.draft))
        await this.#keyboard.dropKeysUntilQuiet(STOPPED_TYPING_MS);
      throw error;
    } finally {
      this.#draw({ question: null, draft: EMPTY });
      this.#age();
    }
  }

  async pause(ms?: number): Promise<void> {
    this.#keyboard.dropStrayKeys();
    this.#draw({ question: ms === undefined ? { prompt: 'Press Enter to go on. ' } : null });
    await this.#keyboard.wait(ms);
    this.#keyboard.dropStrayKeys();
    this.#frame = { ...this.#frame, question: null };
    this.#age();
  }

  clear(): void {
    this.#frame = { ...this.#frame, scene: null, remarks: [] };
  }

  /** The last picture stays behind, in the ordinary flow of the terminal. */
  close(): void {
    this.#screen.close(finalFrame(this.#frame, this.#style, this.#screen.rows));
    this.#keyboard.close();
  }

  #special(key: Key, draft: Draft, { secret, choices }: Question): string | undefined {
    const name = nameOf(key);
    if (name === '^l') this.#screen.reset();
    if (name === 'tab' && secret) this.#frame = { ...this.#frame, peek: !this.#frame.peek };
    if (!choices || (name !== 'up' && name !== 'down')) return undefined;
    const chosen = (Number.parseInt(textOf(draft), 10) || 1) + (name === 'up' ? -1 : 1);
    return String(((chosen + choices - 1) % choices) + 1);
  }

  /** What has been said has now been read, so it fades. */
  #age(): void {
    this.#frame = { ...this.#frame, remarks: this.#frame.remarks.map((remark) => ({ ...remark, fresh: false })) };
  }

  #draw(change: Partial<Frame> = {}): void {
    this.#frame = { ...this.#frame, ...change };
    const { lines, cursor } = compose(this.#frame, this.#style, this.#screen.rows);
    this.#screen.draw(lines, cursor);
  }
}
