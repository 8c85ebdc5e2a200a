// What a dialogue talks to: a transcript of plain lines, or a full screen.
import type { Scene } from './scene.ts';

/** Something that has happened. A full screen draws `scene` with `lines` under it; a transcript prints `words`. */
export interface News {
  readonly scene: Scene;
  readonly lines: readonly string[];
  readonly words: readonly string[];
  /** It happened just now, so a full screen animates it. */
  readonly live?: boolean;
}

export type Tone = 'news' | 'good' | 'bad' | 'refusal' | 'hint';

/** What time does while a question is open. Only a full screen keeps time: a listener or a pipe has as long as it needs. */
export interface Clock {
  /** The milliseconds until the next tick; nothing while no clock runs. */
  after(): number | undefined;
  /** Gives false if the question no longer stands. */
  tick(): boolean;
}

export interface Question {
  readonly prompt: string;
  /** The answer is masked, and never printed. */
  readonly secret?: boolean;
  /** An empty answer makes a move. */
  readonly emptyMoves?: boolean;
  /** The arrow keys step through the numbers from 1 to this. */
  readonly choices?: number;
  readonly clock?: Clock;
  /** Reminders of what else can be typed. */
  readonly keys?: readonly string[];
}

export interface Terminal {
  /** Whether a person is typing, rather than a pipe. */
  readonly interactive: boolean;
  /** Runs `save` before anything more is shown. */
  saveFirst(save: () => void): void;
  present(news: News): Promise<void>;
  say(lines: readonly string[], tone?: Tone): void;
  /** Rejects with EndOfInput when there will be no more answers, and with OutOfTime if its clock ends it. */
  ask(question: Question): Promise<string>;
  /** Gives people time to read: so many milliseconds, or until a key. A pipe never waits. */
  pause(ms?: number): Promise<void>;
  /** Starts from nothing. */
  clear(): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

export class EndOfInput extends Error {
  override name = 'EndOfInput';
}

export class OutOfTime extends Error {
  override name = 'OutOfTime';
}
