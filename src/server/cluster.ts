// Servers that share a store tell each other what they have written, and who is connected to them. No state crosses
// between them: each reads the store, and tells its own screens.
import { randomUUID } from 'node:crypto';
import { RoomEndedError } from './errors.ts';
import type { LiveRoom } from './live-room.ts';
import type { Who } from './room/entries.ts';
import type { News, SocketServer } from './sockets.ts';

/** The heartbeats that another server may miss before its connections count as gone. */
const MISSED = 3;
/** All but one of the servers with a room leave its timed actions this long to that one. */
const DEFER_MS = 400;

/** The other servers that have connections to one room, by their ids. */
type Peers = Map<string, { readonly here: readonly Who[]; missed: number }>;

export class Cluster {
  readonly #id = randomUUID();
  readonly #sockets: SocketServer;
  readonly #rooms: ReadonlyMap<string, LiveRoom>;
  readonly #peers = new WeakMap<LiveRoom, Peers>();

  constructor(sockets: SocketServer, rooms: ReadonlyMap<string, LiveRoom>) {
    this.#sockets = sockets;
    this.#rooms = rooms;
    sockets.on('news', (server, news) => {
      for (const item of news) this.#hear(server, item);
    });
    sockets.on('closed', (code) => rooms.get(code)?.end(new RoomEndedError('closed')));
  }

  announceClosed(code: string): void {
    this.#sockets.serverSideEmit('closed', code);
  }

  announceEntry(code: string, number: number): void {
    this.#send([[code, number]]);
  }

  announcePresence(...rooms: LiveRoom[]): void {
    this.#send(rooms.map(({ code, last, presence }) => [code, last, presence.here]));
  }

  /** How long this server waits before it does what has fallen due in a room. */
  lag(room: LiveRoom): number {
    return [...this.#peersOf(room).keys()].some((server) => server < this.#id) ? DEFER_MS : 0;
  }

  beat(): void {
    for (const room of this.#rooms.values()) {
      for (const [server, peer] of this.#peersOf(room)) if (++peer.missed > MISSED) this.#note(room, server, []);
      // Another server may have written, and died before it could say so.
      if (room.watched && !room.busy) room.refresh();
    }
    if (this.#rooms.size > 0) this.announcePresence(...this.#rooms.values());
  }

  #send(news: readonly News[]): void {
    this.#sockets.serverSideEmit('news', this.#id, news);
  }

  #hear(server: string, [code, last, here]: News): void {
    const room = this.#rooms.get(code);
    if (!room) return;
    if (last > room.last) room.refresh();
    if (!here) return;
    if (here.length > 0 && !this.#peersOf(room).has(server)) this.announcePresence(room);
    this.#note(room, server, here);
  }

  #note(room: LiveRoom, server: string, here: readonly Who[]): void {
    const peers = this.#peersOf(room);
    if (here.length > 0) peers.set(server, { here, missed: 0 });
    else peers.delete(server);
    const { changes } = room.presence;
    room.presence.setElsewhere(new Set([...peers.values()].flatMap((peer) => peer.here)));
    if (room.presence.changes !== changes) room.rosterChanged();
  }

  #peersOf(room: LiveRoom): Peers {
    const peers = this.#peers.get(room) ?? new Map();
    this.#peers.set(room, peers);
    return peers;
  }
}
