// A room in use on this server. It does one job at a time, and shows nothing that is not stored.
import type { Coach } from '../core/coach.ts';
import { Audience, dismiss, type Hub, type Line, type Mover, type News, type Viewer } from './audience.ts';
import { Farewell, REMOVED, Refusal } from './errors.ts';
import type { Limits, Timing } from './limits.ts';
import { Replica } from './replica.ts';
import { choresOf } from './room/chores.ts';
import { keyOf } from './room/keys.ts';
import { type Entry, HOST, type Room, WATCHER, type Who } from './room/room.ts';
import { Schedule } from './schedule.ts';
import type { Store } from './store/store.ts';

/** What a live room needs of its server. */
export interface Backing {
  readonly id: string;
  readonly hub: Hub;
  readonly store: Store;
  readonly limits: Limits;
  readonly timing: Timing;
  addresses(): readonly string[];
  coachFor(game: string): Promise<Coach>;
  /** Tells the other servers, if there are any, how a room stands. */
  announce(room: LiveRoom): void;
  forget(room: LiveRoom): void;
  report(error: unknown): void;
}

type Decide = (room: Room) => Entry | null | Promise<Entry | null>;

/** How often a change is tried when other servers keep writing first. */
const ATTEMPTS = 100;
/** A class that connects all at once is announced in a few rosters, and not in one for each phone. */
const GATHER_MS = 25;
/** All but one of the servers with a room leave its chores this long to that one. */
const DEFER_MS = 400;
/** The heartbeats for which a room that nobody uses stays in memory. */
const LINGER = 10;

export class LiveRoom {
  readonly code: string;
  readonly audience: Audience;
  readonly #server: Backing;
  readonly #replica: Replica;
  readonly #schedule = new Schedule(() => this.#doChore());
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #unused = 0;
  #gathering: NodeJS.Timeout | undefined;
  #ended: Refusal | undefined;

  constructor(code: string, server: Backing) {
    this.code = code;
    this.#server = server;
    this.#replica = new Replica(server.store, code);
    this.audience = new Audience(server.hub, code);
  }

  get news(): News[number] {
    return [this.code, this.#replica.last, this.audience.here];
  }

  /** Runs a job after those before it, on the room as it is stored. With `fresh`, the store is asked for news first. */
  run<T>(job: (room: Room) => T | Promise<T>, fresh = false): Promise<T> {
    const result = this.#queue.then(async () => {
      if (this.#ended) throw this.#ended;
      return job(this.#replica.room && !fresh ? this.#replica.room : await this.#catchUp());
    });
    const done = () => this.#jobs--;
    this.#jobs++;
    this.#queue = result.then(done, done);
    return result;
  }

  /** Stores the entry that `decide` gives, and then shows it. If another server writes first, it decides again. */
  change(decide: Decide, { mover, fresh }: { mover?: Mover; fresh?: boolean } = {}): Promise<void> {
    return this.run(async (first) => {
      for (let room = first, attempt = 0; attempt < ATTEMPTS; attempt++, room = await this.#catchUp()) {
        const outcome = await this.#replica.write(room, decide);
        if (outcome === 'beaten') continue;
        if (outcome === 'unneeded') return;
        this.#show(this.#replica.room as Room, mover);
        this.#server.announce(this);
        return;
      }
      throw new Refusal('The room is too busy just now; try again.');
    }, fresh);
  }

  /** Lets a connection in as whoever its token says. Rejects with a Refusal. */
  admit(line: Line, token: string | undefined, backstage: boolean): Promise<Viewer> {
    return this.run((room) => {
      if (!line.connected) throw new Refusal('The connection has closed.');
      const who = token === undefined ? WATCHER : holderOf(room, keyOf(token));
      this.#makeWayFor(who);
      const viewer = { line, who, backstage: backstage && who === HOST, silence: 0, backlog: 0 };
      this.audience.add(viewer);
      this.#book(room);
      this.audience.welcome(viewer, room, this.#schedule.countdown, this.#server.addresses());
      line.on('disconnect', () => {
        this.audience.remove(viewer);
        this.#stir();
      });
      this.#stir();
      return viewer;
    }, true);
  }

  /** Deletes the room. */
  close(): Promise<void> {
    return this.run(async () => {
      await this.#server.store.remove(this.code);
      this.#replica.last++;
      this.#server.announce(this);
      this.end(new Farewell('gone', 'The host has closed the room.'));
    });
  }

  /** Takes in another server's news. */
  hear(server: string, last: number, here: readonly Who[]): void {
    if (this.audience.hear(server, here)) this.#server.announce(this);
    if (last > this.#replica.last) this.refresh();
    if (this.audience.stirred) this.#stir();
  }

  /** Asks the store for news; with `distrust`, reads the whole room again. */
  refresh(distrust = false): void {
    const forget = () => {
      this.#replica.room = null;
    };
    if (distrust) this.#queue = this.#queue.then(forget);
    this.run(() => {}, true).catch(this.#server.report);
  }

  /** The heartbeat. With `shared`, another server may have written and died before it could say so. */
  beat(shared: boolean): void {
    this.audience.beat(this.#replica.room?.go ?? null);
    if (this.#jobs > 0) return;
    this.#unused = this.audience.viewers.size > 0 ? 0 : this.#unused + 1;
    if (this.#unused > LINGER) this.end(new Refusal('The room was not ready; try again.'));
    if (this.#unused > 0) return;
    if (shared || !this.#replica.room) this.refresh();
    else if (this.#schedule.ripe) this.#doChore();
  }

  /** Stops serving the room here, and tells its screens why. */
  end(why: Refusal): void {
    this.#ended = why;
    this.#schedule.clear();
    clearTimeout(this.#gathering);
    this.#server.forget(this);
    const status = why instanceof Farewell ? why.status : 'offline';
    for (const { line } of this.audience.viewers) dismiss(line, status, why.message);
  }

  async #catchUp(): Promise<Room> {
    const { room: known, last } = this.#replica;
    if (!known) this.#schedule.clear();
    const room = await this.#replica.catchUp().catch((error) => {
      if (error instanceof Farewell) this.end(error);
      throw error;
    });
    if (room !== known || this.#replica.last !== last || this.audience.stirred) this.#show(room);
    else this.#book(room);
    return room;
  }

  #show(room: Room, mover?: Mover): void {
    this.#book(room);
    this.audience.tell(room, this.#schedule.countdown, mover);
  }

  #book(room: Room): void {
    const { id, timing } = this.#server;
    const watched = this.audience.viewers.size > 0 && !this.#ended;
    const lag = this.audience.peers.some((peer) => peer < id) ? DEFER_MS : 0;
    this.#schedule.book(watched ? choresOf(room, this.audience, timing) : [], room.at, lag);
  }

  #doChore(): void {
    this.change((room) => {
      this.#book(room);
      const chore = this.#schedule.ripe;
      // One that fails is booked anew at a later heartbeat, so a full disk is not tried without pause.
      if (chore) this.#schedule.clear();
      return chore?.perform(this.#server.coachFor) ?? null;
    }).catch(this.#server.report);
  }

  /** Somebody has come or gone. */
  #stir(): void {
    if (this.#ended) return;
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#server.announce(this);
      this.run((room) => (this.audience.stirred ? this.#show(room) : this.#book(room))).catch(this.#server.report);
    }, GATHER_MS);
  }

  #makeWayFor(who: Who): void {
    const { watchers, connectionsPerToken } = this.#server.limits;
    const same = [...this.audience.viewers].filter((viewer) => viewer.who === who);
    if (who === WATCHER && same.length >= watchers) throw new Refusal(`A room takes at most ${watchers} watchers.`);
    // The oldest is the likeliest to be a dead connection that has not been noticed.
    if (who !== WATCHER && same.length >= connectionsPerToken) {
      dismiss((same[0] as Viewer).line, 'offline', 'This place is open in too many windows; close some.');
    }
  }
}

function holderOf({ facts }: Room, key: string): Who {
  const who = key === facts.hostKey ? HOST : facts.members.find((member) => member.key === key)?.id;
  if (who === undefined) throw new Farewell('removed', REMOVED);
  return who;
}
