// The points to which undo can return, and how it says what it took back.
import { type Message, message } from '../messages/message.ts';
import type { Game, Setup, State, View } from './game.ts';
import { nameOf, type Seat } from './seats.ts';

/** How things stood before a move, and the view after it. */
export interface BeforeMove<V extends View> {
  readonly state: State<V>;
  readonly after: V;
  readonly chanceMark: number;
  /** Its place in the record. */
  readonly index: number;
}

interface BeforeRename {
  readonly seats: readonly Seat[];
  readonly renamed: number;
}

export type UndoPoint<V extends View> = (BeforeMove<V> | BeforeRename) & { readonly earlier: UndoPoint<V> | null };

/** `seats` are as they stand before the undo. */
export function tookBack<V extends View>(game: Game<Setup, V>, point: UndoPoint<V>, seats: readonly Seat[]): Message {
  if ('seats' in point)
    return message('undo.rename', { name: nameOf(seats, point.renamed), old: nameOf(point.seats, point.renamed) });
  const { action, lines } = game.narrate(point.after, seats);
  const event = action ?? lines[0];
  return event ? message('undo.event', { event }) : message('undo.move');
}
