// A move that everyone sees: who may make it, that a repeat counts once, and who has the go after it.
import { isDeepStrictEqual } from 'node:util';
import type { Game, Move, View } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { isContestantMove, isMove, readMove } from '../../core/moves.ts';
import type { Sender, Step } from '../../core/record.ts';
import { nextMove } from '../../packs/queue.ts';
import type { Countdown, Seen } from '../../rooms/protocol.ts';
import { Refusal, refusal } from '../errors.ts';
import { HOST, type PatchEntry, type Who } from './entries.ts';
import { inOrder, listOf } from './plan.ts';
import type { Room } from './room.ts';
import { type Attendance, nextUp, seatOf } from './teams.ts';

export interface MoveRequest extends Seen {
  readonly who: Who;
  /** A repeat has the same one. */
  readonly id: string;
  readonly move: unknown;
}

/** The game that a request is for, if its maker may move in it at all. Throws a Refusal. */
export function matchFor(room: Room, { who, gameNumber }: MoveRequest): Match {
  if (who !== HOST && (room.member(who)?.team ?? null) === null) throw refusal('room.joinToPlay');
  if (!room.match) throw refusal('room.noGame');
  if (gameNumber !== room.facts.gameNumber) throw refusal('room.movedOn');
  return room.match;
}

/** Gives the entry for a client's move, or null if the client has made it already. Rejects with a Refusal. */
export async function answer(
  room: Room,
  request: MoveRequest,
  present: Attendance,
  countdown: Countdown | null,
): Promise<PatchEntry | null> {
  const { who, id } = request;
  if (room.granted([who, id])) return null;
  const match = matchFor(room, request);
  const move = readMove(match.game, request.move);
  if (!isMove(move)) throw new Refusal(move);
  if (request.step !== match.step && !onlyTimePassed(match, request.step)) {
    if (madeAlready(match, request, move)) return null;
    throw refusal('room.movedOn');
  }
  // The room alone says who its members are.
  if (move.type === 'enrol') throw refusal('error.malformed');
  const sender = who === HOST ? 'host' : asSender(room, who, move);
  return { ...play(room, sender, await completed(room, move, countdown), present), receipts: [[who, id]] };
}

/** While a game's timer runs on, as when tiles turn, its steps do not make a move stale: nobody could keep up. */
function onlyTimePassed({ game, view, publicSteps }: Match, seen: number): boolean {
  const since = publicSteps.slice(seen);
  const timers = ({ by, move }: Step) => by === 'auto' && move.type !== 'next' && !endsGo(game, move, view);
  return since.length > 0 && !!game.timer?.(view) && since.every(timers);
}

/** Only its maker has a move compared with the record, which holds the text of wrong solutions. */
function madeAlready({ publicSteps }: Match, { step, who }: MoveRequest, move: Move): boolean {
  const made = publicSteps[step];
  const by = typeof made?.by === 'object' ? made.by.member : made?.by === 'host' && HOST;
  return !!made && by === who && isDeepStrictEqual({ ...made.move, ...move }, made.move);
}

/** Only the member who has the go plays for the seat. */
function asSender(room: Room, member: number, move: Move): Sender {
  const { game, view } = room.match as Match;
  if (member === room.go) return { member, seat: view.turn ?? undefined };
  const holder = room.member(room.go);
  if (holder && seatOf(room.facts, room.member(member)) === view.turn && isContestantMove(game, move))
    throw refusal('room.othersGo', { name: holder.name });
  return { member };
}

/** Adds to a move what only the room knows: the time that a pause has left, or a puzzle once the spares run out. */
export async function completed(room: Room, move: Move, countdown: Countdown | null = null): Promise<Move> {
  const { plan, played } = room.facts;
  if (move.type === 'next')
    return { ...nextMove(room.match as Match, await listOf(plan), played, inOrder(plan)), ...move };
  const running = countdown?.by === 'clock' || countdown?.by === 'timer';
  return move.type === 'pause' && running ? Object.assign({ left: countdown.ms }, move) : move;
}

/** Gives the entry that makes a move. Throws a Refusal. */
export function play(room: Room, by: Sender, move: Move, present: Attendance): PatchEntry {
  const match = room.match as Match;
  const decision = match.decide(move, by);
  if ('refusal' in decision) throw new Refusal(decision.refusal);
  const { step, view } = decision;
  const spent = endsGo(match.game, move, view) ? (room.go ?? undefined) : undefined;
  const kept = spent === undefined && view.turn === match.view.turn ? room.go : null;
  const again = move.type === 'undo' ? lastToPlay(room, view.turn, present) : null;
  const go = again ?? kept ?? nextUp(room, view.turn, present, spent);
  return { kind: 'patch', steps: [step], go, spent, at: Date.now() };
}

/** A go is one whole action, whoever makes it: a spin with its letter, or a chip with its place. */
function endsGo(game: Game, move: Move, after: View): boolean {
  return (isContestantMove(game, move) || move.type === 'skip' || move.type === 'judge') && !game.midTurn(after);
}

/** The member who last played for a seat, if present. An undo gives them their go again. */
function lastToPlay(room: Room, seat: number | null, present: Attendance): number | null {
  const movers = (room.match as Match).publicSteps.flatMap(({ by }) => (typeof by === 'object' ? by.member : []));
  const id = movers.findLast((member) => seat !== null && seatOf(room.facts, room.member(member)) === seat);
  return id !== undefined && present.has(id) ? id : null;
}
