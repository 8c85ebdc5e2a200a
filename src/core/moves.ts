// Moves from outside, checked at the boundary; and the moves that belong to the table rather than to a game.
import * as v from 'valibot';
import { SetupError } from './errors.ts';
import type { Game, Move, MoveReaders, Setup, View } from './game.ts';
import { MAX_SEATS, nameSchema } from './seats.ts';
import { flag, whole } from './text.ts';

export const MAX_CLOCK_SECONDS = 600;

export type TableMove =
  | { readonly type: 'undo' }
  | { readonly type: 'rename'; readonly seat: number; readonly name: string }
  /** Sets the turn clock; 0 turns it off. */
  | { readonly type: 'clock'; readonly seconds: number };

/** The host moves the turn on; `late` when the turn clock ran out. */
export interface Skip {
  readonly type: 'skip';
  readonly late?: boolean;
}

export const NO_SUCH_SEAT = 'There is no such seat.';
export const seatNumber = whole('A seat', 0, MAX_SEATS - 1);

/** A reader for a move of one type with the given fields. */
export function moveReader<const T extends string, E extends v.ObjectEntries>(type: T, fields: E) {
  const schema = v.object({ type: v.literal(type), ...fields }, (issue) => `A ${type} move needs ${issue.expected}.`);
  return (
    input: unknown,
  ): v.InferOutput<v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> } & E, undefined>> | string => {
    const result = v.safeParse(schema, input);
    return result.success ? result.output : result.issues[0].message;
  };
}

export const readSkip = moveReader('skip', { late: v.optional(flag('late')) });

const TABLE_MOVES: MoveReaders<TableMove> = {
  undo: moveReader('undo', {}),
  rename: moveReader('rename', { seat: seatNumber, name: nameSchema }),
  clock: moveReader('clock', { seconds: whole('The turn clock, in seconds,', 0, MAX_CLOCK_SECONDS) }),
};

const FIRST_ISSUE = { abortEarly: true };

export function isTableMove(move: Move): move is TableMove {
  return move.type === 'undo' || move.type === 'rename' || move.type === 'clock';
}

/** Whether a move is a contestant's, rather than one that only the host may make. */
export function isContestantMove(game: Pick<Game, 'moves'>, move: Move): boolean {
  return Object.hasOwn(game.moves, move.type);
}

function readerFor<M extends Move>(readers: MoveReaders<M>, type: unknown) {
  return typeof type === 'string' && Object.hasOwn(readers, type) ? readers[type] : undefined;
}

/** Reads anything as a move of `game`, with its text cleaned, or says why it is not one. */
export function readMove<M extends Move>(game: Game<Setup, View, M>, input: unknown): M | TableMove | string {
  const type = (input as Partial<Move> | null | undefined)?.type;
  const read = readerFor(game.moves, type) ?? readerFor(game.hostMoves, type) ?? readerFor(TABLE_MOVES, type);
  return read ? read(input as Record<string, unknown>) : `That is not a move in ${game.title}.`;
}

/** Reads anything as a setup of `game`, or throws a SetupError that says why it is not one. */
export function readSetup<S extends Setup>(game: Game<S>, input: unknown): S {
  const result = v.safeParse(game.setup, input, FIRST_ISSUE);
  if (!result.success) throw new SetupError(result.issues[0].message);
  return result.output;
}

/** A schema for a setup with the given fields. */
export function setupSchema<E extends v.ObjectEntries>(fields: E) {
  return v.object(fields, ({ path, expected }) => `The game's setup needs ${path ? expected : 'to be an object'}.`);
}
