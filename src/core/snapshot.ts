// What a match shows: to everyone, to one member, and to the host alone.

import { type Message, message } from '../messages/message.ts';
import type { Reader } from '../messages/wording.ts';
import type { Game, Move, Narration, Setup, View } from './game.ts';
import type { TableMove } from './moves.ts';
import { nameOf, type Seat } from './seats.ts';
import type { Sheet } from './sheets.ts';

/** Everything that a screen needs. It is safe to send to anyone. */
export interface Snapshot<V extends View = View> {
  readonly game: string;
  /** How many public steps have been made. It only grows. */
  readonly step: number;
  readonly view: V;
  readonly seats: readonly Seat[];
  /** The turn clock in seconds; 0 when it is off. */
  readonly clock: number;
  /** Nothing happens by itself until the host lets it, or a contestant moves. */
  readonly paused: boolean;
  /** The milliseconds that the clock had left when it was paused in this turn. */
  readonly left: number | null;
  readonly canUndo: boolean;
  /** Set when the latest step was the table's, so `view.last` is old news and is not to be shown again. */
  readonly notice: TableMove | null;
  /** What the latest step took back, if it was an undo. */
  readonly undone: Message | null;
}

/** What only one member may see. */
export interface OwnView<Own = unknown> {
  /** How many private moves they have made. Their next one names it, so that a repeat counts once. */
  readonly step: number;
  readonly view: Own;
}

/** What only the host may see. */
export interface Backstage {
  readonly answer: string;
  /** The move that `view.last` came of, with the text of a wrong solution; null after an undo. */
  readonly move: Move | null;
  /** What the members have typed for the word in play. */
  readonly sheet: Sheet | null;
}

function announce(notice: TableMove, { seats, undone }: Snapshot): Message {
  if (notice.type === 'rename')
    return message('table.renamed', { number: notice.seat + 1, name: nameOf(seats, notice.seat) });
  if (notice.type === 'clock') return message('table.clock', { seconds: notice.seconds });
  if (notice.type === 'pause') return message(notice.on ? 'table.paused' : 'table.resumed');
  return undone ?? message('undo.move');
}

/** Tells of the latest step. */
export function narration<V extends View>(game: Game<Setup, V>, snapshot: Snapshot<V>): Narration {
  const { notice, view, seats } = snapshot;
  return notice ? { lines: [announce(notice, snapshot)] } : game.narrate(view, seats);
}

/** A narration in full, in words. */
export function worded<Text>({ action, lines }: Narration, word: (message: Message) => Text): Narration<Text> {
  return { ...(action && { action: word(action) }), lines: lines.map((line) => word(line)) };
}

/** Those who pass one keyboard round, to whom each person's move is their own. */
export const everyPerson =
  (seats: readonly Seat[]): Reader =>
  (seat) =>
    !seats[seat]?.bot;
