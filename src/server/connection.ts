// One client's connection: its ticket, its rate of messages, and the answer to each request.
import type { Requests } from '../rooms/protocol.ts';
import { dismiss, type Line, type Mover, type Viewer } from './audience.ts';
import type { Caller, Pass } from './door.ts';
import { Farewell, Refusal, StoreError } from './errors.ts';
import type { Allowance, Timing } from './limits.ts';
import type { LiveRoom } from './live-room.ts';
import { acting, joining, moving, planChanges, read, ticket } from './requests.ts';
import { act, join, saved } from './room/actions.ts';
import { keyOf, newToken } from './room/keys.ts';
import { answer } from './room/moves.ts';
import { HOST } from './room/room.ts';
import type { Studio } from './studio.ts';

const TOO_MANY_CODES = 'Too many wrong codes have come from your network; wait a minute and try again.';
const STORE_DOWN = 'The server cannot save the game just now, so play is paused; try again in a moment.';
/** What each request counts for against a connection's rate, beyond its size. Some handle a whole list or game. */
const EXTRA_COST: Record<keyof Requests, number> = { create: 4, join: 4, move: 0, act: 2, save: 20, awake: 0 };

export class Connection {
  readonly #line: Line;
  readonly #studio: Studio;
  readonly #caller: Caller;
  readonly #messages: Allowance;
  #place: { readonly room: LiveRoom; readonly viewer: Viewer } | undefined;
  #codesTried = 0;

  constructor(line: Line, studio: Studio, { caller, messages }: Pass, { doorstepMs }: Timing) {
    this.#line = line;
    this.#studio = studio;
    this.#caller = caller;
    this.#messages = messages;
    line.conn.on('packet', () => {
      if (this.#place) this.#place.viewer.silence = 0;
    });
    // Socket.IO spreads a packet into a call, and one with very many parts would overflow the stack.
    line.use((packet, next) => (packet.length <= 3 ? next() : line.conn.close(true)));
    for (const name of Object.keys(EXTRA_COST) as (keyof Requests)[])
      line.on(name, (input, reply) => this.#serve(name, input, reply));
    const doorstep = setTimeout(() => this.#place || line.conn.close(true), doorstepMs);
    line.on('disconnect', () => {
      clearTimeout(doorstep);
      caller.rooms.delete(line);
      // Leaving Socket.IO's namespace would leave the connection under it open for ever.
      line.conn.close();
    });
    if ('code' in line.handshake.auth) void this.#enter(line.handshake.auth);
  }

  async #enter(auth: unknown): Promise<void> {
    try {
      const { code, token, backstage } = read(ticket, auth);
      this.#place = await this.#atRoom(code, !!token, async (room) => ({
        room,
        viewer: await room.admit(this.#line, token || undefined, !!backstage),
      }));
      if (token && this.#line.connected) this.#caller.rooms.set(this.#line, code);
    } catch (error) {
      dismiss(this.#line, error instanceof Farewell ? error.status : 'offline', this.#explain(error));
    }
  }

  async #serve(name: keyof Requests, input: unknown, reply: unknown): Promise<void> {
    if (typeof reply !== 'function') return;
    try {
      if (this.#messages.spend(EXTRA_COST[name]) < 0) throw new Refusal('That is too fast; wait a moment.');
      reply((await this[name](input, reply as Mover['reply'])) ?? {});
    } catch (error) {
      reply({ refusal: this.#explain(error) });
    }
  }

  create(input: unknown) {
    const plan = read(planChanges, input);
    if (this.#caller.local || this.#caller.newRooms.take()) return this.#studio.create(plan);
    throw new Refusal('Too many rooms have been opened from your network; try again in a minute.');
  }

  async join(input: unknown) {
    const { code, name } = read(joining, input);
    const token = newToken();
    await this.#atRoom(code, false, (live) =>
      live.change((room) => join(room, name, keyOf(token), live.audience), { fresh: true }),
    );
    return { code, token };
  }

  move(input: unknown, reply: Mover['reply']) {
    const request = read(moving, input);
    const { room: live, viewer } = this.#entered();
    return live.change((room) => answer(room, viewer.who, request, live.audience), { mover: { viewer, reply } });
  }

  act(input: unknown) {
    const live = this.#hosted();
    const { action, gameNumber } = read(acting, input);
    if (action.type === 'close') return live.close();
    return live.change((room) => act(room, action, gameNumber, live.audience));
  }

  async save() {
    return { saved: await this.#hosted().run(saved) };
  }

  awake() {}

  #entered() {
    if (!this.#place) throw new Refusal('This connection is not in a room.');
    return this.#place;
  }

  #hosted(): LiveRoom {
    const { room, viewer } = this.#entered();
    if (viewer.who !== HOST) throw new Refusal('Only the host can do that.');
    return room;
  }

  /**
   * Goes to a room by its code, counting wrong ones. Once an address has used up its guesses, a right code and a wrong
   * one get the same answer. So that one pupil cannot shut a class out, two things still get in: a good token, and a
   * connection whose first code is that of a room with a host or player at the same address.
   */
  async #atRoom<T>(code: string, hasToken: boolean, job: (room: LiveRoom) => Promise<T>): Promise<T> {
    const { wrongCodes, rooms } = this.#caller;
    const first = this.#codesTried++ === 0;
    // The guess is paid for first and refunded if right, so that many made at once cannot all slip through.
    const paid = wrongCodes.take();
    if (!paid && !hasToken && !(first && [...rooms.values()].includes(code))) throw new Refusal(TOO_MANY_CODES);
    let wrong = false;
    try {
      return await job(this.#studio.room(code));
    } catch (error) {
      wrong = error instanceof Farewell;
      throw wrong && !paid ? new Refusal(TOO_MANY_CODES) : error;
    } finally {
      if (paid && !wrong) wrongCodes.spend(-1);
    }
  }

  #explain(error: unknown): string {
    this.#studio.report(error);
    if (error instanceof Refusal) return error.message;
    return error instanceof StoreError ? STORE_DOWN : 'Something went wrong on the server; try again.';
  }
}
