// What a screen plays at. The game is on this device or in a room on a server, and the screens are the same.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Move } from '../../core/game.ts';
import type { TableMove } from '../../core/moves.ts';
import type { SavedGame } from '../../core/session.ts';
import type { Backstage, OwnView, Snapshot } from '../../core/snapshot.ts';
import type { Message } from '../../messages/message.ts';
import { download } from '../widgets/download.ts';

export interface TableState {
  readonly snapshot: Snapshot;
  /** Changes with each new game at this table. */
  readonly number: number;
  readonly hints: boolean;
  /** When the turn clock or the game's own timer runs out, as a time from `Date.now`; null if neither is running. */
  readonly deadline: number | null;
  /** Present in the host view alone. */
  readonly backstage: Backstage | null;
  /** Where several play at once: this player's private view, and the counts that anyone may see. */
  readonly own?: OwnView | null;
  readonly tally?: unknown;
}

/** Each command gives null, or why it was refused. */
export interface Table {
  /** `seen` is the step that the move's maker saw. If the game has moved on since, any but a private move is refused. */
  send(move: Move | TableMove, seen?: number): Promise<Message | null>;
  /** Starts another game with the same players. */
  again(): Promise<Message | null>;
  setHints(on: boolean): void;
  /** The saved game, which holds the secret. Only a host has it. */
  saved(): Promise<SavedGame>;
  /** Has a waiting computer player move now. */
  hurry?(): void;
  /** Shows the report on a class's game, where there is one. */
  readonly showReport?: (() => void) | undefined;
  /** The screen of the private host view. */
  readonly hostView: string;
}

/** The file opens again here, and in the terminal with `--save`. */
export async function downloadGame(table: Table): Promise<void> {
  const saved = await table.saved();
  download(saved.game, 'json', JSON.stringify(saved));
}

/** Follows anything that reports its state to subscribers. */
export function useFeed<T>(feed: { subscribe(listener: (state: T) => void): () => void }, first: T): T {
  const [state, setState] = useState(first);
  useLayoutEffect(() => feed.subscribe(setState), [feed]);
  return state;
}
