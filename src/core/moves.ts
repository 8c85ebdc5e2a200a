// Moves from outside, checked at the boundary; and the moves that belong to the table rather than to a game.
import * as v from 'valibot';
import { type Message, message } from '../messages/message.ts';
import { issue, parse } from '../messages/schema.ts';
import { SetupError } from './errors.ts';
import type { Game, Move, MoveReaders, Setup, View } from './game.ts';
import { type Member, memberSchema, nameSchema, seatNumber } from './seats.ts';
import { flag, whole } from './text.ts';

const MAX_CLOCK_SECONDS = 600;

export type TableMove =
  | { readonly type: 'undo' }
  | { readonly type: 'rename'; readonly seat: number; readonly name: string }
  /** Sets the turn clock; 0 turns it off. */
  | { readonly type: 'clock'; readonly seconds: number }
  /** Holds or lets go all that happens by itself. `left` is how many milliseconds the next such thing had to go. */
  | { readonly type: 'pause'; readonly on: boolean; readonly left?: number | undefined }
  /** Adds members to the game, or changes those with the same ids. */
  | { readonly type: 'enrol'; readonly members: readonly Member[] };

/** The host moves the turn on; `late` when the turn clock ran out. */
export interface Skip {
  readonly type: 'skip';
  readonly late?: boolean;
}

export const NO_SUCH_SEAT = message('seat.unknown');

/** A reader for a move of one type with the given fields. */
export function moveReader<const T extends string, E extends v.ObjectEntries>(type: T, fields: E) {
  const schema = v.object({ type: v.literal(type), ...fields }, ({ expected }) =>
    issue('move.needs', { type, field: `${expected}` }),
  );
  return (
    input: unknown,
  ): v.InferOutput<v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> } & E, undefined>> | Message => {
    const result = parse(schema, input);
    return 'output' in result ? result.output : result.reason;
  };
}

export const readSkip = moveReader('skip', { late: v.optional(flag('late')) });

const TABLE_MOVES: MoveReaders<TableMove> = {
  undo: moveReader('undo', {}),
  rename: moveReader('rename', { seat: seatNumber, name: nameSchema }),
  clock: moveReader('clock', { seconds: whole('clock.range', 0, MAX_CLOCK_SECONDS) }),
  pause: moveReader('pause', { on: flag('on'), left: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6))) }),
  enrol: moveReader('enrol', { members: v.array(memberSchema) }),
};

export function isTableMove(move: Move): move is TableMove {
  return Object.hasOwn(TABLE_MOVES, move.type);
}

/** Whether a move is a contestant's, rather than one that only the host may make. */
export function isContestantMove(game: Pick<Game, 'moves'>, move: Move): boolean {
  return Object.hasOwn(game.moves, move.type);
}

/** Whether a move is one that any member may make at any time, unseen. */
export function isPrivateMove(game: Pick<Game, 'private'>, move: Move): boolean {
  return !!game.private && Object.hasOwn(game.private.moves, move.type);
}

/** Whether a reader gave a move, and not the reason that there is none. */
export const isMove = <M extends Move>(read: M | Message): read is M => 'type' in read;

function readerFor<M extends Move>(readers: MoveReaders<M> | undefined, type: string) {
  return readers && Object.hasOwn(readers, type) ? readers[type] : undefined;
}

/** Reads anything as a move of `game`, with its text cleaned, or says why it is not one. */
export function readMove<M extends Move>(game: Game<Setup, View, M>, input: unknown): M | TableMove | Message {
  const type = (input as Partial<Move> | null | undefined)?.type;
  const read =
    typeof type === 'string' &&
    (readerFor(game.moves, type) ??
      readerFor(game.hostMoves, type) ??
      readerFor(game.private?.moves as MoveReaders<M>, type) ??
      readerFor(TABLE_MOVES, type));
  return read ? read(input) : message('move.unknown', { game: game.title });
}

/** Whether the game has this move, and allows it now. */
export function allows(game: Game, view: View, move: Move): boolean {
  return (Object.hasOwn(game.hostMoves, move.type) || isContestantMove(game, move)) && !game.refusal(view, move);
}

export const canSkip = (game: Game, view: View): boolean => view.turn !== null && allows(game, view, { type: 'skip' });

/** Reads anything as a setup of `game`, or throws a SetupError that says why it is not one. */
export function readSetup<S extends Setup>(game: Game<S>, input: unknown): S {
  const result = parse(game.setup, input);
  if ('reason' in result) throw new SetupError(result.reason);
  return result.output;
}

/** A schema for a setup with the given fields. */
export function setupSchema<E extends v.ObjectEntries>(fields: E) {
  return v.object(fields, ({ path, expected }) =>
    path ? issue('setup.needsField', { field: `${expected}` }) : issue('setup.needsObject'),
  );
}
