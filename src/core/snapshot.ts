// What a match shows: to everyone, and to the host alone.
import type { Game, Move, Narration, Setup, View } from './game.ts';
import type { TableMove } from './moves.ts';
import { nameOf, type Seat } from './seats.ts';
import { count } from './text.ts';

/** Everything that a screen needs. It is safe to send to anyone. */
export interface Snapshot<V extends View = View> {
  readonly game: string;
  /** How many steps have been made. It only grows. */
  readonly step: number;
  readonly view: V;
  readonly seats: readonly Seat[];
  /** The turn clock in seconds; 0 when it is off. */
  readonly clock: number;
  readonly canUndo: boolean;
  /** Set when the latest step was the table's, so `view.last` is old news and is not to be shown again. */
  readonly notice: TableMove | null;
}

/** What only the host may see. */
export interface Backstage {
  readonly answer: string;
  /** The latest move as it was made, with the text of a wrong solution. */
  readonly move: Move | null;
}

function announce(notice: TableMove, seats: readonly Seat[]): string {
  if (notice.type === 'undo') return 'The host took back the last move.';
  if (notice.type === 'rename') return `Seat ${notice.seat + 1} is now called ${nameOf(seats, notice.seat)}.`;
  return notice.seconds ? `The turn clock allows ${count(notice.seconds, 'second')}.` : 'The turn clock is off.';
}

/** Puts the latest step into words. */
export function describe<V extends View>(game: Game<Setup, V>, { notice, view, seats }: Snapshot<V>): Narration {
  return notice ? { lines: [announce(notice, seats)] } : game.narrate(view, seats);
}
