// This server's screens in one room, and what each is sent: only what has changed for it, and only what it may see.
import type { Reply, Update } from '../rooms/protocol.ts';
import { RoomEndedError, refusal } from './errors.ts';
import type { Limits } from './limits.ts';
import type { Presence } from './presence.ts';
import { type Facts, HOST, WATCHER, type Who } from './room/entries.ts';
import { publicPlan } from './room/plan.ts';
import type { Room } from './room/room.ts';
import { type RosterKey, rosterFor, rosterKey, waitingIn, youAre } from './room/views.ts';
import type { Schedule } from './schedule.ts';
import { type ClientSocket, dismiss, type SocketServer } from './sockets.ts';

export interface Viewer {
  readonly socket: ClientSocket;
  readonly who: Who;
  /** The hash of its token. */
  readonly key: string;
  readonly backstage: boolean;
  /** The heartbeats for which play has waited for it and it has sent nothing. */
  silence: number;
  /** The heartbeats for which it has not taken what it was sent. */
  backlog: number;
  /** The parts of the state that are for it alone, as it was last sent them. */
  readonly sent: Sent;
  /** How many private moves its own view had then. */
  ownSteps: number;
}

/** A move's maker, whose update rides on the acknowledgement. */
export interface Mover {
  readonly viewer: Viewer;
  reply(reply: Reply<{ update: Update }>): void;
}

/** How a room stood when its screens were last told of it. */
interface Told extends Pick<Room, 'facts' | 'match' | 'go'> {
  /** Whether play waits for everyone. */
  readonly everyone: boolean;
  readonly presence: number;
  /** The steps that everyone sees, and all of them. */
  readonly step: number;
  readonly steps: number;
  readonly due: number;
}

/** Parts of a state, each as JSON. */
type Sent = Partial<Record<keyof Update, string>>;

/** The heartbeats of silence after which a phone is asked if it is awake, and after which it is dropped. */
const PING = 2;
const ASLEEP = 5;
/** The heartbeats after which a connection that does not read is dropped, since all that it is sent stays in memory. */
const STUCK = 10;

const isEmpty = (update: Update) => Object.keys(update).length === 0;

/** The parts that differ from those sent, which are then noted as sent. */
function unsent(parts: Update, sent: Sent): Update {
  const news: Record<string, unknown> = {};
  for (const name of Object.keys(parts) as (keyof Update)[]) {
    const text = JSON.stringify(parts[name]);
    if (text !== sent[name]) news[name] = parts[name];
    sent[name] = text;
  }
  return news;
}

export class Broadcaster {
  readonly viewers = new Set<Viewer>();
  readonly #sockets: SocketServer;
  readonly #presence: Presence;
  readonly #schedule: Schedule;
  #told: Partial<Told> = {};
  readonly #sent: Sent = {};

  constructor(sockets: SocketServer, presence: Presence, schedule: Schedule) {
    this.#sockets = sockets;
    this.#presence = presence;
    this.#schedule = schedule;
  }

  /** Throws a Refusal if there is no space for it. */
  add(
    socket: ClientSocket,
    { who, key, backstage }: Pick<Viewer, 'who' | 'key' | 'backstage'>,
    limits: Limits,
  ): Viewer {
    const same = [...this.viewers].filter((viewer) => viewer.who === who);
    if (who === WATCHER && same.length >= limits.watchers) throw refusal('room.tooManyWatchers');
    // The oldest is the likeliest to be a dead connection that has not been noticed.
    if (who !== WATCHER && same.length >= limits.connectionsPerToken)
      dismiss((same[0] as Viewer).socket, refusal('room.tooManyWindows'));
    const viewer = {
      socket,
      who,
      key,
      backstage: backstage && who === HOST,
      silence: 0,
      backlog: 0,
      sent: {},
      ownSteps: 0,
    };
    this.viewers.add(viewer);
    return viewer;
  }

  /** Whether the game has moved on from what the screens show. */
  behind({ match, go }: Room): boolean {
    return match !== this.#told.match || (match?.step ?? 0) !== this.#told.step || go !== this.#told.go;
  }

  /** Sends a new connection the whole state. */
  welcome(viewer: Viewer, room: Room, constants: Update): void {
    const { facts, match } = room;
    viewer.socket.emit('update', {
      ...constants,
      ...settings(facts),
      ...rosterFor(facts, this.#presence, rosterKey(room, viewer.who)),
      waiting: waitingIn(room),
      due: this.#schedule.countdown,
      snapshot: match?.snapshot() ?? null,
      own: null,
      tally: null,
      backstage: null,
      ...unsent({ you: youAre(room, viewer.who), ...privateParts(room, viewer) }, viewer.sent),
    });
  }

  /** Sends every screen what has changed for it. */
  tell(room: Room, mover?: Mover): void {
    const { facts, match, go } = room;
    const told = this.#told;
    const [step, steps] = [match?.step ?? 0, match?.record.steps.length ?? 0];
    const waiting = waitingIn(room);
    const everyone = waiting?.for === 'everyone';
    this.#told = {
      facts,
      go,
      everyone,
      presence: this.#presence.changes,
      match,
      step,
      steps,
      due: this.#schedule.dueAt,
    };
    const newFacts = facts !== told.facts;
    const newRoster = newFacts || this.#presence.changes !== told.presence;
    const moved = match !== told.match || step !== told.step;
    const common: Update = {
      ...unsent({ waiting, ...(newFacts && settings(facts)) }, this.#sent),
      ...((moved || this.#schedule.dueAt !== told.due) && { due: this.#schedule.countdown }),
      ...(moved && { snapshot: match?.snapshot() ?? null }),
    };
    if (newFacts) this.#dismissDeparted(room);
    // Screens that are sent the same are sent it together, so that it is encoded once.
    const groups = new Map<RosterKey, { update: Update; ids: string[] }>();
    for (const viewer of this.viewers) {
      const key = newRoster ? rosterKey(room, viewer.who) : null;
      const group = groups.get(key) ?? {
        update: newRoster ? { ...common, ...rosterFor(facts, this.#presence, key) } : common,
        ids: [],
      };
      groups.set(key, group);
      const movedPrivately = viewer.who > HOST ? ownSteps(room, viewer) !== viewer.ownSteps : steps !== told.steps;
      const parts = moved || newFacts || movedPrivately ? privateParts(room, viewer) : {};
      const own = unsent(newFacts ? { ...parts, you: youAre(room, viewer.who) } : parts, viewer.sent);
      if (viewer === mover?.viewer) mover.reply({ update: { ...group.update, ...own } });
      else if (isEmpty(own)) group.ids.push(viewer.socket.id);
      else viewer.socket.emit('update', { ...group.update, ...own });
    }
    for (const { update, ids } of groups.values()) this.#send(ids, update);
  }

  /** Acknowledges a private move, with its maker's own view. */
  acknowledge(room: Room, { viewer, reply }: Mover): void {
    reply({ update: unsent(privateParts(room, viewer), viewer.sent) });
  }

  tellAddresses(addresses: readonly string[]): void {
    for (const { socket } of this.viewers) socket.emit('update', { addresses });
  }

  /** A sleeping phone's connection can look open for long, so those that play waits for are tried. */
  beat(): void {
    for (const viewer of this.viewers) {
      const { conn } = viewer.socket;
      const awaited = this.#told.everyone ? viewer.who > HOST : viewer.who === this.#told.go;
      viewer.silence = awaited ? viewer.silence + 1 : 0;
      viewer.backlog = conn.transport.writable ? 0 : viewer.backlog + 1;
      if (viewer.silence >= ASLEEP || viewer.backlog >= STUCK) conn.close(true);
      else if (viewer.silence === PING) viewer.socket.emit('ping');
    }
  }

  #send(ids: string[], update: Update): void {
    // To Socket.IO, no sockets would mean all of them.
    if (ids.length > 0 && !isEmpty(update)) this.#sockets.local.to(ids).emit('update', update);
  }

  #dismissDeparted(room: Room): void {
    for (const { socket, who, key } of this.viewers) {
      if (who > HOST && !room.member(who)) dismiss(socket, new RoomEndedError(room.fateOf(key)));
    }
  }
}

const settings = (facts: Facts): Update => ({
  plan: publicPlan(facts),
  admission: facts.admission,
  gameNumber: facts.gameNumber,
});

const ownSteps = ({ match }: Room, { who }: Viewer) => match?.privateSteps(who).length ?? 0;

/** What a game shows to some screens and not to others. */
function privateParts(room: Room, viewer: Viewer): Update {
  const { match } = room;
  const { who, backstage } = viewer;
  viewer.ownSteps = ownSteps(room, viewer);
  if (who > HOST) return { own: match?.ownView(who) ?? null };
  return { tally: match?.tally() ?? null, ...(backstage && { backstage: match?.backstage() ?? null }) };
}
