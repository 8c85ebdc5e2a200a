// Those connected to one room: who is present on any server, and what each of this server's screens is sent.
import type { Server, Socket } from 'socket.io';
import type { Match } from '../core/match.ts';
import type { Countdown, Reply, Requests, ServerEvents, Update, You } from '../rooms/protocol.ts';
import { REMOVED } from './errors.ts';
import { publicPlan } from './room/plan.ts';
import { type Facts, HOST, type Room, WATCHER, type Who } from './room/room.ts';
import type { Presence } from './room/teams.ts';

/** For each of a server's rooms: its code, the number of its latest entry, and who is connected to it there. */
export type News = readonly (readonly [code: string, last: number, here: readonly Who[]])[];

type Incoming = Record<keyof Requests, (input: unknown, reply: unknown) => void>;
type BetweenServers = { news(server: string, news: News): void };
export type Hub = Server<Incoming, ServerEvents, BetweenServers>;
export type Line = Socket<Incoming, ServerEvents, BetweenServers>;

export interface Viewer {
  readonly line: Line;
  readonly who: Who;
  readonly backstage: boolean;
  /** The heartbeats for which it has held the go and sent nothing. */
  silence: number;
  /** The heartbeats for which it has not taken what it was sent. */
  backlog: number;
}

/** A move's maker, whose update rides on the acknowledgement. */
export interface Mover {
  readonly viewer: Viewer;
  reply(reply: Reply<{ update: Update }>): void;
}

/** The heartbeats of silence after which a phone with the go is asked if it is awake, and after which it is dropped. */
const KNOCK = 2;
const ASLEEP = 5;
/** The heartbeats after which a connection that does not read is dropped, since all that it is sent stays in memory. */
const STUCK = 10;
/** The heartbeats that another server may miss before its connections count as gone. */
const MISSED = 3;

export function dismiss(line: Line, ...end: Parameters<ServerEvents['end']>): void {
  line.emit('end', ...end);
  line.disconnect(true);
}

const youAre = (who: Who): You => (who > HOST ? { role: 'player', id: who } : { role: who ? 'watcher' : 'host' });

export class Audience implements Presence {
  readonly #hub: Hub;
  readonly #code: string;
  readonly viewers = new Set<Viewer>();
  readonly #peers = new Map<string, { readonly here: readonly Who[]; missed: number }>();
  #present = new Set<Who>();
  /** What the screens were last sent. */
  #sent: { facts?: Facts; present?: Set<Who>; match?: Match | null; step?: number | undefined } = {};

  constructor(hub: Hub, code: string) {
    this.#hub = hub;
    this.#code = code;
  }

  has(who: Who): boolean {
    return this.#present.has(who);
  }

  /** Who is connected to this server. */
  get here(): Who[] {
    return [...new Set([...this.viewers].map(({ who }) => who))];
  }

  /** The other servers that have connections to this room. */
  get peers(): string[] {
    return [...this.#peers.keys()];
  }

  /** Whether the screens' roster is behind on who is present. */
  get stirred(): boolean {
    return this.#present !== this.#sent.present;
  }

  add(viewer: Viewer): void {
    this.viewers.add(viewer);
    if (!viewer.backstage) viewer.line.join(this.#code);
    this.#recount();
  }

  remove(viewer: Viewer): void {
    this.viewers.delete(viewer);
    this.#recount();
  }

  /** Notes who is connected to another server, and says whether that server is new to this room. */
  hear(server: string, here: readonly Who[]): boolean {
    const known = this.#peers.has(server);
    if (here.length > 0) this.#peers.set(server, { here, missed: 0 });
    else this.#peers.delete(server);
    this.#recount();
    return !known && here.length > 0;
  }

  /** Forgets silent servers. A sleeping phone's connection can look open for long, so the one with the go is tried. */
  beat(go: number | null): void {
    for (const [server, peer] of this.#peers) if (++peer.missed > MISSED) this.hear(server, []);
    for (const viewer of this.viewers) {
      viewer.silence = viewer.who === go ? viewer.silence + 1 : 0;
      viewer.backlog = viewer.line.conn.transport.writable ? 0 : viewer.backlog + 1;
      if (viewer.silence >= ASLEEP || viewer.backlog >= STUCK) viewer.line.conn.close(true);
      else if (viewer.silence === KNOCK) viewer.line.emit('knock');
    }
  }

  /** Sends a new connection the whole state. */
  welcome({ line, who, backstage }: Viewer, room: Room, due: Countdown | null, addresses: readonly string[]): void {
    const { facts, match, go } = room;
    line.emit('update', {
      code: this.#code,
      ...this.#roster(facts),
      go,
      due,
      snapshot: match?.snapshot() ?? null,
      you: youAre(who),
      backstage: (backstage && match?.backstage()) || null,
      addresses,
    });
  }

  /** Sends every screen what has changed. The room must be as it is stored. */
  tell(room: Room, due: Countdown | null, mover?: Mover): void {
    const { facts, match, go } = room;
    const sent = this.#sent;
    this.#sent = { facts, present: this.#present, match, step: match?.step };
    const moved = match !== sent.match || match?.step !== sent.step;
    let update: Update = moved ? { go, due, snapshot: match?.snapshot() ?? null } : { go, due };
    if (facts !== sent.facts || this.#present !== sent.present) {
      update = { ...update, ...this.#roster(facts) };
      for (const { line, who } of this.viewers) if (who > HOST && !room.member(who)) dismiss(line, 'removed', REMOVED);
    }
    // Each server tells its own screens from its own copy of the room, so no state crosses between servers.
    const skipped = mover && !mover.viewer.backstage ? mover : undefined;
    (skipped?.viewer.line ?? this.#hub).local.to(this.#code).emit('update', update);
    skipped?.reply({ update });
    for (const { line, backstage } of this.viewers) {
      if (backstage) line.emit('update', moved ? { ...update, backstage: match?.backstage() ?? null } : update);
    }
  }

  #roster({ plan, locked, gameNumber, members, seats }: Facts): Update {
    const teams = plan.teams.map((name, team) => ({
      name,
      seat: seats[team] ?? null,
      members: members.filter((one) => one.team === team).map(({ id, name }) => ({ id, name, present: this.has(id) })),
    }));
    return { plan: publicPlan(plan), locked, gameNumber, teams, hostPresent: this.has(HOST) };
  }

  #recount(): void {
    const present = new Set([...this.here, ...[...this.#peers.values()].flatMap(({ here }) => here)]);
    present.delete(WATCHER);
    if (present.size !== this.#present.size || [...present].some((who) => !this.has(who))) this.#present = present;
  }
}
