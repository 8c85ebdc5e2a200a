// All the rooms in use on this server: their heartbeat, their news to and from other servers, and making new ones.
import { randomUUID } from 'node:crypto';
import type { Coach } from '../core/coach.ts';
import { loadCoach } from '../games/coaches.ts';
import type { Plan } from '../rooms/protocol.ts';
import type { Hub } from './audience.ts';
import { Farewell, messageOf, NO_SUCH_ROOM, Refusal, StoreError } from './errors.ts';
import type { Limits, Timing } from './limits.ts';
import { type Backing, LiveRoom } from './live-room.ts';
import { open } from './room/actions.ts';
import { isCode, keyOf, newCode, newToken } from './room/keys.ts';
import type { Store } from './store/store.ts';

export interface StudioOptions {
  readonly hub: Hub;
  readonly store: Store;
  /** Whether other servers use the same store. */
  readonly shared: boolean;
  readonly limits: Limits;
  readonly timing: Timing;
  addresses(): readonly string[];
  warn(sentence: string): void;
}

/** A fault that goes on is reported once in this long. */
const QUIET_MS = 60_000;

export class Studio {
  readonly #options: StudioOptions;
  readonly #backing: Backing;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #coaches = new Map<string, Promise<Coach>>();
  readonly #timers: NodeJS.Timeout[];
  #addresses: readonly string[];
  #warned = { sentence: '', at: 0 };

  constructor(options: StudioOptions) {
    const { hub, shared, timing } = options;
    this.#options = options;
    this.#addresses = options.addresses();
    this.#backing = {
      ...options,
      addresses: () => this.#addresses,
      id: randomUUID(),
      coachFor: (game) => this.#coachFor(game),
      announce: (room) => shared && hub.serverSideEmit('news', this.#backing.id, [room.news]),
      forget: (room) => this.#rooms.get(room.code) === room && this.#rooms.delete(room.code),
      report: (error) => this.report(error),
    };
    hub.on('news', (server, news) => {
      for (const [code, last, here] of news) this.#rooms.get(code)?.hear(server, last, here);
    });
    this.#timers = [setInterval(() => this.#beat(), timing.beatMs), setInterval(() => this.sweep(), timing.sweepMs)];
  }

  /** The room with this code. If there is none, this or the room's first job throws a Farewell. */
  room(code: string): LiveRoom {
    if (!isCode(code)) throw new Farewell('gone', NO_SUCH_ROOM);
    const room = this.#rooms.get(code) ?? new LiveRoom(code, this.#backing);
    this.#rooms.set(code, room);
    return room;
  }

  async create(plan: Partial<Plan>): Promise<{ code: string; hostToken: string }> {
    const { store, limits } = this.#options;
    if ((await store.count()) >= limits.rooms) throw new Refusal('This server has all the rooms that it can hold.');
    const hostToken = newToken();
    const entry = JSON.stringify(await open(plan, keyOf(hostToken)));
    for (;;) {
      const code = newCode();
      if (await store.append(code, 1, entry, true)) return { code, hostToken };
    }
  }

  /** Deletes the rooms that have been idle too long. */
  async sweep(): Promise<void> {
    await this.#options.store.sweep().catch((error) => this.report(error));
    for (const room of this.#rooms.values()) room.refresh();
  }

  /** Reads every room from the store again. */
  reload(): void {
    for (const room of this.#rooms.values()) room.refresh(true);
  }

  /** Tells the server's keeper of a fault. A refusal is none. */
  report(error: unknown): void {
    if (error instanceof Refusal) return;
    const sentence = error instanceof StoreError ? error.message : `A request failed: ${messageOf(error)}`;
    if (sentence === this.#warned.sentence && Date.now() - this.#warned.at < QUIET_MS) return;
    this.#warned = { sentence, at: Date.now() };
    this.#options.warn(sentence);
  }

  /** Lets each room finish what it is doing, and sends its screens away to try again. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    const stopped = new Refusal('The server has stopped. The room is saved, and will go on when it is back.');
    const leave = async (room: LiveRoom) => {
      await room.run(() => {}).catch(() => {});
      room.end(stopped);
      this.#backing.announce(room);
    };
    await Promise.all([...this.#rooms.values()].map(leave));
  }

  #beat(): void {
    const { hub, shared } = this.#options;
    this.#followNetwork();
    for (const room of this.#rooms.values()) room.beat(shared);
    if (!shared || this.#rooms.size === 0) return;
    const news = [...this.#rooms.values()].map((room) => room.news);
    hub.serverSideEmit('news', this.#backing.id, news);
  }

  /** A laptop may join a network or change to another while it runs, and the QR code on the projector must follow. */
  #followNetwork(): void {
    const addresses = this.#options.addresses();
    if (`${addresses}` === `${this.#addresses}`) return;
    this.#addresses = addresses;
    for (const { audience } of this.#rooms.values()) {
      for (const { line } of audience.viewers) line.emit('update', { addresses });
    }
  }

  #coachFor(game: string): Promise<Coach> {
    const coach = this.#coaches.get(game) ?? loadCoach(game);
    this.#coaches.set(game, coach);
    coach.catch(() => this.#coaches.delete(game));
    return coach;
  }
}
