// A room in use on this server. It does one job at a time: it decides on an entry, stores it, and only then shows it.
import { Mutex } from 'async-mutex';
import type { Bots } from './bots.ts';
import { Broadcaster, type Mover, type Viewer } from './broadcaster.ts';
import type { Cluster } from './cluster.ts';
import { type Refusal, RoomEndedError, reasonFor, refusal } from './errors.ts';
import type { Limits, Timing } from './limits.ts';
import { Presence } from './presence.ts';
import { Replica } from './replica.ts';
import { WATCHER } from './room/entries.ts';
import { answer, type MoveRequest } from './room/moves.ts';
import { answerPrivately, isPrivate, type PrivateDecision } from './room/private-moves.ts';
import type { Room } from './room/room.ts';
import { type Decide, timedActions } from './room/timed-actions.ts';
import { Schedule } from './schedule.ts';
import { type ClientSocket, dismiss, type SocketServer } from './sockets.ts';
import type { Store } from './store/store.ts';

/** What a live room needs of its server. */
export interface RoomServices {
  readonly sockets: SocketServer;
  readonly store: Store;
  /** Null for a server that has its store to itself. */
  readonly cluster: Cluster | null;
  readonly bots: Bots;
  readonly limits: Limits;
  readonly timing: Timing;
  addresses(): readonly string[];
  forget(room: LiveRoom): void;
  report(error: unknown): void;
}

/** How often a change is tried when other servers keep writing first. */
const ATTEMPTS = 100;
/** The heartbeats for which a room that nobody uses stays in memory. */
const LINGER = 10;
/** News of comings and goings is gathered for longer in a larger room, where it is both commoner and dearer to send. */
const rosterDelay = (screens: number) => 20 + 3 * screens;
/** How long private moves are gathered before the host and the projector are told their count. */
const TALLY_MS = 150;

export class LiveRoom {
  readonly code: string;
  readonly presence: Presence;
  readonly broadcaster: Broadcaster;
  readonly #services: RoomServices;
  readonly #replica: Replica;
  readonly #schedule = new Schedule(() => this.#doWhatIsDue());
  readonly #queue = new Mutex();
  /** The moves that wait in the queue, so that private ones can be stored together. */
  readonly #moves = new Map<MoveRequest, Mover>();
  #gathering: { readonly timer: NodeJS.Timeout; readonly until: number } | undefined;
  #thinking = false;
  #unused = 0;
  #ended: Refusal | undefined;

  constructor(code: string, services: RoomServices) {
    this.code = code;
    this.#services = services;
    this.#replica = new Replica(services.store, code);
    this.presence = new Presence(services.timing);
    this.broadcaster = new Broadcaster(services.sockets, this.presence, this.#schedule);
  }

  /** The number of the latest entry that this server has had. */
  get last(): number {
    return this.#replica.last;
  }

  get watched(): boolean {
    return this.broadcaster.viewers.size > 0;
  }

  get busy(): boolean {
    return this.#queue.isLocked();
  }

  /** Runs a job after those before it, on the room as it is stored. With `fresh`, the store is asked for news first. */
  read<T>(job: (room: Room) => T | Promise<T>, fresh = false): Promise<T> {
    return this.#queue.runExclusive(async () => job(await this.#room(fresh)));
  }

  /** Stores the entry that `decide` gives, and then shows it. */
  change(decide: Decide): Promise<void> {
    return this.read(async (room) => this.#show(await this.#write(room, decide)));
  }

  /** The same for members' comings and goings, which a whole class may make at once: they are shown together. */
  changeRoster(decide: Decide): Promise<void> {
    return this.read(async (before) => {
      const known = before.facts.joined;
      const { facts } = await this.#write(before, decide);
      if (facts.joined > known) this.presence.joined(facts.joined);
      this.rosterChanged();
    }, true);
  }

  /** The mover is answered as soon as the move is stored. */
  move(request: MoveRequest, mover: Mover): Promise<void> {
    this.#moves.set(request, mover);
    const play = async () => {
      if (!this.#moves.has(request)) return;
      const room = await this.#room();
      if (isPrivate(room, request)) return this.#movePrivately(room);
      const decide: Decide = (room) => answer(room, request, this.presence, this.#schedule.countdown);
      this.#show(await this.#write(room, decide), mover);
    };
    return this.#queue.runExclusive(() => play().finally(() => this.#moves.delete(request)));
  }

  /** Lets a connection in as the holder of a key, or with none as a watcher. Rejects with a Refusal. */
  enter(socket: ClientSocket, key: string, backstage: boolean): Promise<Viewer> {
    return this.read((room) => {
      if (!socket.connected) throw refusal('room.notIn');
      const who = key ? room.holderOf(key) : WATCHER;
      if (who === undefined) throw new RoomEndedError(room.fateOf(key));
      const viewer = this.broadcaster.add(socket, { who, key, backstage }, this.#services.limits);
      this.presence.connected(who);
      this.#book(room);
      this.broadcaster.welcome(viewer, room, { code: this.code, addresses: this.#services.addresses() });
      socket.on('disconnect', () => {
        this.broadcaster.viewers.delete(viewer);
        this.presence.disconnected(who);
        this.rosterChanged();
      });
      this.rosterChanged();
      return viewer;
    }, true);
  }

  /** Deletes the room. */
  close(): Promise<void> {
    return this.read(async () => {
      await this.#services.store.remove(this.code);
      this.#services.cluster?.announceClosed(this.code);
      this.end(new RoomEndedError('closed'));
    });
  }

  rosterChanged(): void {
    this.#showWithin(rosterDelay(this.broadcaster.viewers.size));
  }

  /** Asks the store for news. */
  refresh(): void {
    this.read(() => {}, true).catch(this.#services.report);
  }

  /** Reads the whole room from the store again. */
  reload(): void {
    void this.#queue.runExclusive(() => this.#replica.forget());
    this.refresh();
  }

  beat(): void {
    this.broadcaster.beat();
    if (this.busy) return;
    this.#unused = this.watched ? 0 : this.#unused + 1;
    if (this.#unused > LINGER) this.end(refusal('room.busy'));
    else if (this.watched && (!this.#replica.room || this.#schedule.due)) this.#doWhatIsDue();
  }

  /** Finishes what is in hand, and sends the screens away to try again. */
  stop(): Promise<void> {
    return this.#queue.runExclusive(() => this.end(refusal('room.stopped')));
  }

  /** Stops serving the room here, and tells its screens why. */
  end(why: Refusal): void {
    this.#ended = why;
    this.#schedule.clear();
    clearTimeout(this.#gathering?.timer);
    this.#services.forget(this);
    for (const { socket } of this.broadcaster.viewers) dismiss(socket, why);
  }

  async #room(fresh = false): Promise<Room> {
    if (this.#ended) throw this.#ended;
    const { room: known, last } = this.#replica;
    if (known && !fresh) return known;
    if (!known) this.#schedule.clear();
    const room = await this.#replica.catchUp().catch((error) => {
      if (error instanceof RoomEndedError) this.end(error);
      throw error;
    });
    if (!known || this.broadcaster.behind(room)) this.#show(room);
    else if (this.last !== last) this.#showWithin(TALLY_MS);
    return room;
  }

  /** Gives the room as the entry leaves it. If another server writes first, it decides again. */
  async #write(first: Room, decide: Decide): Promise<Room> {
    for (let room = first, attempt = 0; attempt < ATTEMPTS; attempt++, room = await this.#room(true)) {
      const entry = await decide(room);
      if (!entry) return room;
      const written = await this.#replica.write(room, entry);
      if (!written) continue;
      this.#services.cluster?.announceEntry(this.code, this.last);
      return written;
    }
    throw refusal('room.busy');
  }

  /** Stores the first waiting private move of every member in one entry, and answers each of them alone. */
  async #movePrivately(first: Room): Promise<void> {
    const batch = new Map<number, [MoveRequest, Mover]>();
    for (const [request, mover] of this.#moves) {
      if (batch.has(request.who) || !isPrivate(first, request)) continue;
      batch.set(request.who, [request, mover]);
      this.#moves.delete(request);
    }
    const requests = [...batch.values()].map(([request]) => request);
    try {
      let decision: PrivateDecision | undefined;
      const room = await this.#write(first, (room) => {
        decision = answerPrivately(room, requests);
        return decision.entry;
      });
      for (const [request, mover] of batch.values()) {
        const refusal = decision?.refusals.get(request);
        if (refusal) mover.reply({ refusal });
        else this.broadcaster.acknowledge(room, mover);
      }
      this.#showWithin(TALLY_MS);
    } catch (error) {
      for (const [, mover] of batch.values()) mover.reply({ refusal: reasonFor(error) });
      throw error;
    }
  }

  #show(room: Room, mover?: Mover): void {
    this.#book(room);
    this.broadcaster.tell(room, mover);
  }

  #showWithin(ms: number): void {
    const until = performance.now() + ms;
    if (this.#ended || (this.#gathering && this.#gathering.until <= until)) return;
    clearTimeout(this.#gathering?.timer);
    const show = () => {
      this.#gathering = undefined;
      this.#services.cluster?.announcePresence(this);
      this.read((room) => this.#show(room)).catch(this.#services.report);
    };
    this.#gathering = { timer: setTimeout(show, ms), until };
  }

  #book(room: Room): void {
    const { timing, cluster } = this.#services;
    const actions = this.watched && !this.#ended ? timedActions(room, this.presence, timing) : [];
    this.#schedule.book(actions, room.at, cluster?.lag(this) ?? 0);
  }

  #doWhatIsDue(): void {
    if (this.#thinking) return;
    this.change((room) => {
      this.#book(room);
      const action = this.#schedule.due;
      if (!action) return null;
      if ('think' in action) return this.#think(action.think);
      // One that fails is booked anew at a later heartbeat, so a full disk is not tried without pause.
      this.#schedule.clear();
      return action.decide(room);
    }).catch(this.#services.report);
  }

  /** The room goes on with other jobs while a computer player thinks. */
  #think(think: (bots: Bots) => Promise<Decide>): null {
    if (this.#thinking) return null;
    this.#thinking = true;
    think(this.#services.bots)
      .then((decide) => this.change(decide))
      .catch(this.#services.report)
      .finally(() => {
        this.#thinking = false;
      });
    return null;
  }
}
