// One client's connection: its ticket, its rate of messages, and the answer to each request.
import type { Requests, Ticket, TicketCheck } from '../rooms/protocol.ts';
import type { Mover, Viewer } from './broadcaster.ts';
import { RoomEndedError, reasonFor, refusal } from './errors.ts';
import type { Caller, Pass } from './gate.ts';
import type { Timing, TokenBucket } from './limits.ts';
import type { LiveRoom } from './live-room.ts';
import type { RoomRegistry } from './registry.ts';
import { acting, checking, joining, moving, planChanges, read, ticket } from './requests.ts';
import { act, saved } from './room/actions.ts';
import { HOST } from './room/entries.ts';
import { keyOf } from './room/keys.ts';
import { depart, join } from './room/roster.ts';
import { ticketCheck } from './room/views.ts';
import { type ClientSocket, dismiss } from './sockets.ts';

/** What each request counts for against a connection's rate, beyond its size. Some handle a whole list or game. */
const EXTRA_COST: Record<keyof Requests, number> = {
  create: 4,
  join: 4,
  check: 20,
  move: 0,
  act: 2,
  leave: 0,
  save: 20,
  awake: 0,
};

export class Connection {
  readonly #socket: ClientSocket;
  readonly #registry: RoomRegistry;
  readonly #caller: Caller;
  readonly #messages: TokenBucket;
  #place: { readonly room: LiveRoom; readonly viewer: Viewer } | undefined;
  /** The room and token of the one place that this connection has, or is asking for. */
  #claim: string | undefined;
  #codesTried = 0;

  constructor(socket: ClientSocket, registry: RoomRegistry, { caller, messages }: Pass, { entryMs }: Timing) {
    this.#socket = socket;
    this.#registry = registry;
    this.#caller = caller;
    this.#messages = messages;
    socket.conn.on('packet', () => {
      if (this.#place) this.#place.viewer.silence = 0;
    });
    // Socket.IO spreads a packet into a call, and one with very many parts would overflow the stack.
    socket.use((packet, next) => (packet.length <= 3 ? next() : socket.conn.close(true)));
    for (const name of Object.keys(EXTRA_COST) as (keyof Requests)[])
      socket.on(name, (input, reply) => this.#serve(name, input, reply));
    const loitering = setTimeout(() => this.#place || socket.conn.close(true), entryMs);
    socket.on('disconnect', () => {
      clearTimeout(loitering);
      caller.rooms.delete(socket);
      // Leaving Socket.IO's namespace would leave the connection under it open for ever.
      socket.conn.close();
    });
    if ('code' in socket.handshake.auth) void this.#enter(socket.handshake.auth);
  }

  async #enter(auth: unknown): Promise<void> {
    try {
      const { code, token, backstage } = read(ticket, auth);
      if (token) this.#claim = code + token;
      this.#place = await this.#atRoom(code, !!token, async (room) => ({
        room,
        viewer: await room.enter(this.#socket, token ? keyOf(token) : '', !!backstage),
      }));
      if (token && this.#socket.connected) this.#caller.rooms.set(this.#socket, code);
    } catch (error) {
      this.#registry.report(error);
      dismiss(this.#socket, error);
    }
  }

  async #serve(name: keyof Requests, input: unknown, reply: unknown): Promise<void> {
    if (typeof reply !== 'function') return;
    try {
      if (this.#messages.spend(EXTRA_COST[name]) < 0) throw refusal('room.tooFast');
      // Socket.IO sends only the first reply, which for a move that was made is the one with its update.
      reply((await this[name](input, reply as Mover['reply'])) ?? {});
    } catch (error) {
      this.#registry.report(error);
      reply({ refusal: reasonFor(error) });
    }
  }

  create(input: unknown) {
    const plan = read(planChanges, input);
    if (this.#caller.local || this.#caller.newRooms.take()) return this.#registry.create(plan);
    throw refusal('room.tooManyRooms');
  }

  async join(input: unknown) {
    const { code, name, token } = read(joining, input);
    const earlier = this.#claim;
    if (earlier !== undefined && earlier !== code + token) throw refusal('room.joinedAlready');
    this.#claim = code + token;
    try {
      await this.#atRoom(code, false, (live) =>
        live.changeRoster((room) => join(room, name, keyOf(token), live.presence)),
      );
    } catch (error) {
      this.#claim = earlier;
      throw error;
    }
    return { code, token };
  }

  async check(input: unknown) {
    const checkOne = async ({ code, token }: Ticket): Promise<TicketCheck> => {
      try {
        return await this.#registry.room(code).read((room) => ticketCheck(room, keyOf(token ?? '')), true);
      } catch (error) {
        if (error instanceof RoomEndedError) return { status: 'gone' };
        throw error;
      }
    };
    return { checks: await Promise.all(read(checking, input).map(checkOne)) };
  }

  move(input: unknown, reply: Mover['reply']) {
    const request = read(moving, input);
    const { room, viewer } = this.#entered();
    return room.move({ ...request, who: viewer.who }, { viewer, reply });
  }

  act(input: unknown) {
    const live = this.#hosted();
    const { action, ...request } = read(acting, input);
    if (action.type === 'close') return live.close();
    return live.change((room) => act(room, action, request, live.presence));
  }

  leave() {
    const { room: live, viewer } = this.#entered();
    return live.changeRoster((room) => depart(room, [viewer.who], 'left', live.presence));
  }

  async save() {
    return { saved: await this.#hosted().read(saved) };
  }

  awake() {}

  #entered() {
    if (!this.#place) throw refusal('room.notIn');
    return this.#place;
  }

  #hosted(): LiveRoom {
    const { room, viewer } = this.#entered();
    if (viewer.who !== HOST) throw refusal('move.hostOnly');
    return room;
  }

  /**
   * Goes to a room by its code, counting wrong ones. Once an address has used up its guesses, a right code and a wrong
   * one get the same answer. So that one pupil cannot shut a class out, two things still get in: a token that the room
   * knows, and a connection whose first code is that of a room with a host or player at the same address.
   */
  async #atRoom<T>(code: string, hasToken: boolean, job: (room: LiveRoom) => Promise<T>): Promise<T> {
    const { wrongCodes, rooms } = this.#caller;
    const first = this.#codesTried++ === 0;
    // The guess is paid for first and refunded if right, so that many made at once cannot all slip through.
    const paid = wrongCodes.take();
    if (!paid && !hasToken && !(first && [...rooms.values()].includes(code))) throw refusal('room.tooManyCodes');
    let wrong = false;
    try {
      return await job(this.#registry.room(code));
    } catch (error) {
      wrong = error instanceof RoomEndedError && error.ending !== 'removed' && error.ending !== 'left';
      throw wrong && !paid ? refusal('room.tooManyCodes') : error;
    } finally {
      if (paid && !wrong) wrongCodes.spend(-1);
    }
  }
}
