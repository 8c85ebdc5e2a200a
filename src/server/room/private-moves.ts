// Moves that members make unseen and all at once. One member's never bears on another's, so they are decided together.
import type { Move } from '../../core/game.ts';
import { isPrivateMove } from '../../core/moves.ts';
import { MAX_STEPS, type Step } from '../../core/record.ts';
import type { Message } from '../../messages/message.ts';
import { Refusal, refusal } from '../errors.ts';
import type { PatchEntry, Receipt } from './entries.ts';
import { type MoveRequest, matchFor } from './moves.ts';
import type { Room } from './room.ts';

export interface PrivateDecision {
  /** Null if every one was refused or had been made already. */
  readonly entry: PatchEntry | null;
  readonly refusals: ReadonlyMap<MoveRequest, Message>;
}

export function isPrivate({ match }: Room, { move }: MoveRequest): boolean {
  return !!match && typeof (move as Partial<Move> | null)?.type === 'string' && isPrivateMove(match.game, move as Move);
}

/** No two of the requests may be from one member. */
export function answerPrivately(room: Room, requests: readonly MoveRequest[]): PrivateDecision {
  const steps: Step[] = [];
  const receipts: Receipt[] = [];
  const refusals = new Map<MoveRequest, Message>();
  for (const request of requests) {
    const receipt = [request.who, request.id] as const;
    if (room.granted(receipt)) continue;
    try {
      steps.push(stepFor(room, request, steps.length));
      receipts.push(receipt);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.set(request, error.reason);
    }
  }
  return { entry: steps.length > 0 ? { kind: 'patch', steps, receipts } : null, refusals };
}

function stepFor(room: Room, request: MoveRequest, ahead: number): Step {
  const match = matchFor(room, request);
  if (!isPrivate(room, request)) throw refusal('room.movedOn');
  if (match.record.steps.length + ahead >= MAX_STEPS) throw refusal('move.limit');
  const decision = match.decide(request.move, { member: request.who });
  if ('refusal' in decision) throw new Refusal(decision.refusal);
  return decision.step;
}
