// What a dialogue talks to: a transcript of plain lines, or a full-screen stage.
import type { Seat } from '../core/seats.ts';
import type { HiLoView } from '../games/hilo/rules.ts';
import type { Growth } from '../games/millionaire/index.ts';
import type { ShowView } from '../games/show/rules.ts';
import type { StrikesView } from '../games/strikes/rules.ts';
import type { WheelView } from '../games/wheel/types.ts';

export interface MenuItem {
  readonly label: string;
  readonly about: string;
}

type Playing<Kind, V> = { readonly kind: Kind; readonly view: V; readonly seats: readonly Seat[] };

/** What a stage can draw. */
export type Subject =
  | Playing<'hilo', HiLoView>
  | Playing<'strikes', StrikesView>
  | Playing<'wheel', WheelView>
  | Playing<'show', ShowView>
  | { readonly kind: 'millionaire'; readonly growth: Growth }
  | { readonly kind: 'menu'; readonly items: readonly MenuItem[] }
  | { readonly kind: 'lobby'; readonly title: string };

/** Something that has happened. A stage draws `subject` with `lines` under it; a transcript prints `words`. */
export interface News {
  readonly subject: Subject;
  readonly lines: readonly string[];
  readonly words: readonly string[];
  /** It happened just now, so a stage acts it out. */
  readonly live?: boolean;
}

export type Tone = 'news' | 'good' | 'bad' | 'refusal' | 'hint';

export interface Question {
  readonly prompt: string;
  /** The answer is masked, and never printed. */
  readonly secret?: boolean;
  /** The arrow keys step through the numbers from 1 to this. */
  readonly choices?: number;
  /** Reminders of what else can be typed. */
  readonly keys?: readonly string[];
}

export interface Terminal {
  /** Whether a person is typing, rather than a pipe. */
  readonly attended: boolean;
  present(news: News): Promise<void>;
  say(lines: readonly string[], tone?: Tone): void;
  /** Rejects with EndOfInput when there will be no more answers. */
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

/** Runs a dialogue until it ends, or the input does. */
export async function untilInputEnds<T>(dialogue: Promise<T>): Promise<T | undefined> {
  try {
    return await dialogue;
  } catch (error) {
    if (error instanceof EndOfInput) return undefined;
    throw error;
  }
}
