// The server's end of Socket.IO: its types, and how a client is sent away.
import type { Server, Socket } from 'socket.io';
import type { Requests, ServerEvents } from '../rooms/protocol.ts';
import { RoomEndedError, reasonFor } from './errors.ts';
import type { Who } from './room/entries.ts';

/** How a room stands on one server: the number of its latest entry and, if that is news, who is connected there. */
export type News = readonly [code: string, last: number, here?: readonly Who[]];

type Incoming = Record<keyof Requests, (input: unknown, reply: unknown) => void>;
type BetweenServers = { news(server: string, news: readonly News[]): void; closed(code: string): void };

export type SocketServer = Server<Incoming, ServerEvents, BetweenServers>;
export type ClientSocket = Socket<Incoming, ServerEvents, BetweenServers>;
/** The connection under Socket.IO, which carries every packet, well formed or not. */
export type EngineSocket = ClientSocket['conn'];

/** Tells a client why its connection ends, and ends it. It will try again unless the error is a RoomEndedError. */
export function dismiss(socket: ClientSocket, error: unknown): void {
  socket.emit('end', error instanceof RoomEndedError ? error.ending : 'offline', reasonFor(error));
  socket.disconnect(true);
}
