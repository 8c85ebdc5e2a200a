// What a game is: a few pure functions over a secret and one public view.
import type * as v from 'valibot';
import type { Chance, Roll } from './chance.ts';
import type { Seat } from './seats.ts';

export interface Setup {
  readonly seats: readonly Seat[];
}

export interface Move {
  readonly type: string;
}

/** All that the contestants know. It is safe to show to anyone. */
export interface View {
  /** The seat that may move, or null when the game is over or waits for the host's `next`. */
  readonly turn: number | null;
  readonly over: boolean;
  /** What just happened. Screens narrate and animate from it. */
  readonly last: { readonly type: string };
}

export interface State<V extends View = View, Secret = unknown> {
  readonly secret: Secret;
  readonly view: V;
}

export interface Narration {
  /** What was done, for those who did not do it: `Robo calls T.` */
  readonly action?: string;
  /** What came of it: `2 found. Total: $40` */
  readonly lines: readonly string[];
}

/** For each type of move, what makes a clean move of an object from outside, or says why it cannot. */
export type MoveReaders<M extends Move> = Readonly<Record<string, (input: Record<string, unknown>) => M | string>>;

export interface Game<S extends Setup = Setup, V extends View = View, M extends Move = Move, Secret = unknown> {
  readonly name: string;
  readonly title: string;
  /** How to play, in a few sentences. */
  readonly rules: readonly string[];
  readonly setup: v.GenericSchema<unknown, S>;
  /** The moves of the contestant whose turn it is. */
  readonly moves: MoveReaders<M>;
  /** The moves that only the host may make. */
  readonly hostMoves: MoveReaders<M>;

  start(setup: S, chance: Chance): State<V, Secret>;
  /** Why a move cannot be made now, or null. It reads only the view, so it cannot give the secret away. */
  refusal(view: V, move: M): string | null;
  /** The state after a move that was not refused. */
  play(state: State<V, Secret>, move: M, chance: Chance): State<V, Secret>;

  /** Puts `view.last` into words. */
  narrate(view: V, seats: readonly Seat[]): Narration;
  /** The answer now in play, for the host's eyes. */
  answer(state: State<V, Secret>): string;
  /** Whether the contestant is halfway through an action, holding a spin or a chip. */
  midTurn(view: V): boolean;
  /** How many milliseconds a stage takes to show `view.last`. Bots and the turn clock wait for it. */
  showTime(view: V): number;
  /** Reads the entries of a rig. Throws a SetupError for an impossible one. */
  readRig(entries: readonly string[]): Roll[];
  /** Why the coach cannot help with this game, if it cannot. */
  coachRefusal?(view: V): string | null;
  /** The texts of the puzzles dealt so far, oldest first. */
  dealt?(state: State<V, Secret>): readonly string[];
}

export const GAME_OVER = 'The game is over.';
