// All the rooms in use on this server: making new ones, finding one by its code, and their heartbeat.
import { SetupError } from '../core/errors.ts';
import type { Plan } from '../rooms/protocol.ts';
import { Cluster } from './cluster.ts';
import { messageOf, Refusal, RoomEndedError, refusal, StoreError } from './errors.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import { open } from './room/actions.ts';
import { isCode, keyOf, newCode, newToken } from './room/keys.ts';

export interface RegistryOptions extends Omit<RoomServices, 'cluster' | 'forget' | 'report'> {
  /** Whether other servers use the same store. */
  readonly shared: boolean;
  warn(sentence: string): void;
}

/** A fault that goes on is reported once in this long. */
const QUIET_MS = 60_000;

export class RoomRegistry {
  readonly #options: RegistryOptions;
  readonly #services: RoomServices;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #timers: NodeJS.Timeout[];
  #addresses: readonly string[];
  #warned = { sentence: '', at: 0 };

  constructor(options: RegistryOptions) {
    const { sockets, shared, timing } = options;
    this.#options = options;
    this.#addresses = options.addresses();
    this.#services = {
      ...options,
      cluster: shared ? new Cluster(sockets, this.#rooms) : null,
      addresses: () => this.#addresses,
      forget: (room) => this.#rooms.get(room.code) === room && this.#rooms.delete(room.code),
      report: (error) => this.report(error),
    };
    this.#timers = [setInterval(() => this.#beat(), timing.beatMs), setInterval(() => this.sweep(), timing.sweepMs)];
  }

  /** The room with this code. If there is none, this or the room's first job throws a RoomEndedError. */
  room(code: string): LiveRoom {
    if (!isCode(code)) throw new RoomEndedError('gone');
    const room = this.#rooms.get(code) ?? new LiveRoom(code, this.#services);
    this.#rooms.set(code, room);
    return room;
  }

  async create(plan: Partial<Plan>): Promise<{ code: string; hostToken: string }> {
    const { store, limits } = this.#options;
    if ((await store.count()) >= limits.rooms) throw refusal('room.serverFull');
    const hostToken = newToken();
    const entry = JSON.stringify(open(plan, keyOf(hostToken)));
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
    for (const room of this.#rooms.values()) room.reload();
  }

  /** Tells whoever runs the server of a fault. A refusal is none. */
  report(error: unknown): void {
    if (error instanceof Refusal || error instanceof SetupError) return;
    const sentence = error instanceof StoreError ? error.message : `A request failed: ${messageOf(error)}`;
    if (sentence === this.#warned.sentence && Date.now() - this.#warned.at < QUIET_MS) return;
    this.#warned = { sentence, at: Date.now() };
    this.#options.warn(sentence);
  }

  /** Lets each room finish what it is doing, and sends its screens away to try again. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    const rooms = [...this.#rooms.values()];
    await Promise.all(rooms.map((room) => room.stop()));
    this.#services.cluster?.announcePresence(...rooms);
  }

  #beat(): void {
    this.followNetwork();
    for (const room of this.#rooms.values()) room.beat();
    this.#services.cluster?.beat();
  }

  /** A laptop may join a network or change to another while it runs, and the QR code on the projector must follow. */
  followNetwork(): void {
    const addresses = this.#options.addresses();
    if (`${addresses}` === `${this.#addresses}`) return;
    this.#addresses = addresses;
    for (const { broadcaster } of this.#rooms.values()) broadcaster.tellAddresses(addresses);
  }
}
