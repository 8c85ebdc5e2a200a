// The record of one game: its setup, then each move with the chance that it met. It holds the secret.
import * as v from 'valibot';
import type { Outcome } from './chance.ts';
import type { Move, Setup } from './game.ts';
import type { TableMove } from './moves.ts';

/** The most steps in one game: about a hundred times those of a long evening. */
export const MAX_STEPS = 100_000;

export interface Step<M extends Move = Move> {
  readonly move: M | TableMove;
  readonly chance?: readonly Outcome[] | undefined;
}

export interface GameRecord<S extends Setup = Setup, M extends Move = Move> {
  readonly setup: S;
  /** What chance did when the game started. */
  readonly chance?: readonly Outcome[] | undefined;
  readonly steps: readonly Step<M>[];
}

const outcomes = v.optional(v.array(v.union([v.number(), v.string()])));

/** The shape of a record. Its setup and moves are checked by playing them. */
export const recordSchema = v.object({
  setup: v.unknown(),
  chance: outcomes,
  steps: v.array(v.object({ move: v.unknown(), chance: outcomes })),
});

/** A step or a record from storage, not yet checked. */
export type StoredStep = { readonly move: unknown; readonly chance?: readonly Outcome[] | undefined };
export type StoredRecord = Omit<GameRecord, 'setup' | 'steps'> & {
  readonly setup: unknown;
  readonly steps: readonly StoredStep[];
};
