// The client's end of a socket to a room's server.
import { io, type Socket } from 'socket.io-client';
import { MessageError } from '../messages/error.ts';
import type { Reply, Requests, ServerEvents, Ticket } from './protocol.ts';

/** A request was refused, or the server could not be reached. */
export class RoomError extends MessageError {
  override name = 'RoomError';
}

/** How long a connection may take to open or to answer before it is taken for dead. */
export const ANSWER_MS = 5000;
export const RETRY_MS = 1000;

export type Name = keyof Requests;
export type Input<N extends Name> = Parameters<Requests[N]>[0];
export type Output<N extends Name> = ReturnType<Requests[N]>;
type Outgoing = Record<Name, (input: unknown, answer: (reply: never) => void) => void>;
export type RoomSocket = Socket<ServerEvents, Outgoing>;

/** As much of a browser's window as is used here. In Node none of it is there. */
export const page = globalThis as Partial<EventTarget> & { location?: { href: string } };

/** `url` is the app's address; in a page it is the page's own, whatever path a proxy serves it under. */
export function dial(url: string | undefined, ticket?: Ticket): RoomSocket {
  const { origin, pathname } = new URL('socket.io', url ?? page.location?.href);
  return io(origin, {
    path: pathname,
    auth: { ...ticket },
    transports: ['websocket'],
    forceNew: true,
    timeout: ANSWER_MS,
    reconnection: ticket !== undefined,
    reconnectionDelay: 250,
    reconnectionDelayMax: RETRY_MS,
  });
}

export function unwrap<T extends object>(reply: Reply<T>): T {
  if ('refusal' in reply) throw new RoomError(reply.refusal);
  return reply;
}

/** Six random bits for each character. A page on plain HTTP has no `randomUUID`. */
export function randomText(length: number): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(length))))
    .slice(0, length)
    .replace(/\+/g, '-')
    .replace(/\//g, '_');
}
