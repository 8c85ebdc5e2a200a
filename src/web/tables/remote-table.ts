// A table whose game is in a room on a server.
import type { Seat } from '../../core/seats.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { RoomConnection } from '../../rooms/client.ts';
import type { RoomState } from '../../rooms/protocol.ts';
import type { Table, TableState } from './table.ts';

/** A table for one of the room's games, so that a move meant for it never lands in the next. */
export function remoteTable(connection: RoomConnection, { code, gameNumber }: RoomState): Table {
  return {
    send: (move, step) => connection.send(move, { gameNumber, step }),
    again: () => connection.act({ type: 'start' }),
    setHints: (on) => void connection.act({ type: 'hints', on }),
    saved: () => connection.save(),
    hostView: `backstage/${code}`,
  };
}

/** When the turn clock or the game's own timer runs out. The room counts from when its state arrived, so call this then. */
export const deadlineOf = ({ due }: RoomState) =>
  due?.by === 'clock' || due?.by === 'timer' ? Date.now() + due.ms : null;

/** Null in the lobby. */
export function remoteState(room: RoomState, deadline: number | null): TableState | null {
  const { snapshot, gameNumber, plan, backstage, own, tally } = room;
  return snapshot && { snapshot, number: gameNumber, hints: plan.hints, deadline, backstage, own, tally };
}

/** A player's own game, as if it were the table's and they its only seat. Its steps are their private moves. */
export function ownState(state: TableState, { game, view }: Pick<Snapshot, 'game' | 'view'>, seat: Seat): TableState {
  const table = { clock: 0, paused: false, left: null, canUndo: false, notice: null, undone: null };
  const snapshot = { ...table, game, view, step: state.own?.step ?? 0, seats: [seat] };
  return { snapshot, number: state.number, hints: state.hints, deadline: null, backstage: null };
}
