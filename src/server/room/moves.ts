// A move in a room: who may make it, that a repeat counts once, and who has the go after it.
import { isDeepStrictEqual } from 'node:util';
import type { Move } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { isContestantMove, readMove } from '../../core/moves.ts';
import type { Step } from '../../core/record.ts';
import { Refusal } from '../errors.ts';
import { HOST, ROOM, type Room, type StepEntry, WATCHER, type Who } from './room.ts';
import { nextUp, type Presence, seatOf } from './teams.ts';

export const NO_GAME = 'No game is on.';
export const MOVED_ON = 'The game had already moved on.';
/** A seat whose turn it never is. */
const NO_SEAT = -1;

export interface MoveRequest {
  readonly gameNumber: number;
  readonly step: number;
  readonly move: unknown;
}

/** Makes a client's move and gives its entry, or null if the client has made it already. Throws a Refusal. */
export function answer(room: Room, by: Who, request: MoveRequest, present: Presence): StepEntry | null {
  const { match, facts } = room;
  if (by === WATCHER) throw new Refusal('Join the room to play.');
  if (!match) throw new Refusal(NO_GAME);
  if (request.gameNumber !== facts.gameNumber) throw new Refusal(MOVED_ON);
  if (request.step === match.step) return play(room, by, request.move as Move, present);
  // Only its maker has a move compared with the record, which holds the text of wrong solutions.
  const made = room.movers[request.step] === by && match.record.steps[request.step]?.move;
  if (made && isDeepStrictEqual(made, readMove(match.game, request.move))) return null;
  throw new Refusal(MOVED_ON);
}

/** Makes a move in the room's match, and gives the entry that tells the room of it. Throws a Refusal. */
export function play(room: Room, by: Who, input: Move, present: Presence): StepEntry {
  const match = room.match as Match;
  const { turn } = match.view;
  const refusal = match.send(input, by === HOST || by === ROOM ? 'host' : seatFor(room, by));
  if (refusal !== null) throw new Refusal(refusal);
  const step = match.record.steps.at(-1) as Step;
  const spent = endsGo(match, step.move) ? (room.go ?? undefined) : undefined;
  const kept = spent === undefined && match.view.turn === turn ? room.go : null;
  const go = (step.move.type === 'undo' ? lastToPlay(room, present) : null) ?? kept ?? nextUp(room, present, spent);
  return { kind: 'step', go, step, by, spent, at: Date.now() };
}

/** Only the member who has the go plays for the seat. */
function seatFor(room: Room, id: number): number {
  const turn = room.match?.view.turn ?? NO_SEAT;
  if (id === room.go) return turn;
  const holder = room.member(room.go);
  if (holder && seatOf(room.facts, room.member(id)) === turn) throw new Refusal(`It is ${holder.name}'s go.`);
  return NO_SEAT;
}

/** A go is one whole action, whoever makes it: a spin with its letter, or a chip with its place. */
function endsGo({ game, view }: Match, move: Move): boolean {
  return (isContestantMove(game, move) || move.type === 'skip' || move.type === 'judge') && !game.midTurn(view);
}

/** The member who last played for the seat whose turn it is, if present. An undo gives them their go again. */
function lastToPlay(room: Room, present: Presence): number | null {
  const turn = room.match?.view.turn ?? NO_SEAT;
  const id = room.movers.findLast((by) => by > HOST && seatOf(room.facts, room.member(by)) === turn);
  return id !== undefined && present.has(id) ? id : null;
}
