// The record of one game: its setup, then each move with who made it and the chance that it met. It holds the secret.
import * as v from 'valibot';
import type { Outcome } from './chance.ts';
import type { Move, Setup } from './game.ts';
import type { TableMove } from './moves.ts';

/** The most steps in one game: 300 people with three tries each at 200 words, and the steps between. */
export const MAX_STEPS = 200_000;

/**
 * The edition of the rules that new games are played by. A record names its own, so it replays as it was played.
 * In edition 1, which a record with none was played by, a solution has only one spelling, a ligature shows from the
 * start, the show's first seat guesses first, its finalist is ahead of any who are level, and undo passes over a rename.
 */
export const EDITION = 2;

/**
 * Who sends a move: the host, who may also move for any seat; `auto`, which is a computer player, a clock or a room
 * standing in for its host; the holder of one seat; or a member, with the seat that they play for if it is their turn.
 */
export type Sender = 'host' | 'auto' | number | { readonly member: number; readonly seat?: number | undefined };

export interface Step<M extends Move = Move> {
  readonly move: M | TableMove;
  /** Missing from the steps of a version 1 saved game. */
  readonly by?: Sender | undefined;
  readonly chance?: readonly Outcome[] | undefined;
}

export interface GameRecord<S extends Setup = Setup, M extends Move = Move> {
  readonly edition?: number | undefined;
  readonly setup: S;
  /** What chance did when the game started. */
  readonly chance?: readonly Outcome[] | undefined;
  readonly steps: readonly Step<M>[];
}

const outcomes = v.optional(v.array(v.union([v.number(), v.string()])));
const member = v.object({ member: v.number(), seat: v.optional(v.number()) });
const sender = v.optional(v.union([member, v.picklist(['host', 'auto']), v.number()]));

/** The shape of a record. Its setup and moves are checked by playing them. */
export const recordSchema = v.object({
  edition: v.optional(v.picklist([1, EDITION])),
  setup: v.unknown(),
  chance: outcomes,
  steps: v.array(v.object({ move: v.unknown(), by: sender, chance: outcomes })),
});

/** A step or a record from storage, not yet checked. */
export type StoredStep = Omit<Step, 'move'> & { readonly move: unknown };
export type StoredRecord = Omit<GameRecord, 'setup' | 'steps'> & {
  readonly setup: unknown;
  readonly steps: readonly StoredStep[];
};
