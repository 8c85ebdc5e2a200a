// A room as a screen uses it: create one, join one, and stay connected to one.
import { io, type Socket } from 'socket.io-client';
import type { Move } from '../core/game.ts';
import type { SavedGame } from '../core/session.ts';
import type { Feed, HostAction, Plan, Reply, Requests, RoomState, ServerEvents, Ticket, Update } from './protocol.ts';

/** A request was refused, or the server could not be reached. The message is one sentence to show as it is. */
export class RoomError extends Error {
  override name = 'RoomError';
}

const UNREACHABLE = 'The server cannot be reached. Check that it is running and that you are on its network.';
const UNANSWERED = 'The server did not answer. Check the board when the connection is back.';
/** How long a connection may take to open or to answer before it is taken for dead. */
const ANSWER_MS = 6000;
/** How long a request is repeated across lost connections. */
const PATIENCE_MS = 15_000;
const RETRY_MS = 1000;

type Name = keyof Requests;
type Input<N extends Name> = Parameters<Requests[N]>[0];
type Output<N extends Name> = ReturnType<Requests[N]>;
type Outgoing = Record<Name, (input: unknown, answer: (reply: never) => void) => void>;
type Line = Socket<ServerEvents, Outgoing>;

/** As much of a browser's window as is used here. In Node none of it is there. */
const page = globalThis as Partial<EventTarget> & { location?: { href: string } };

/** `url` is the app's address; in a page it is the page's own, whatever path a proxy serves it under. */
function dial(url: string | undefined, ticket?: Ticket): Line {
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

function unwrap<T extends object>(reply: Reply<T>): T {
  if ('refusal' in reply) throw new RoomError(reply.refusal);
  return reply;
}

/** Makes one request on a connection of its own. */
async function askOnce<N extends Name>(name: N, input: Input<N>, url?: string): Promise<Output<N>> {
  const line = dial(url);
  const reply = await new Promise<Reply<Output<N>>>((resolve) => {
    const fail = () => resolve({ refusal: UNREACHABLE });
    line.on('connect_error', fail).on('disconnect', fail);
    line.emit(name as Name, input, resolve);
  });
  line.close();
  return unwrap(reply);
}

/** Opens a room; what the plan leaves out has a default. Rejects with a RoomError. */
export const createRoom = (plan: Partial<Plan>, url?: string) => askOnce('create', plan, url);

/** Takes a place in a room. Keep the token, which is the only way back to that place. Rejects with a RoomError. */
export const joinRoom = (code: string, name: string, url?: string) => askOnce('join', { code, name }, url);

export const connectRoom = ({ url, ...ticket }: Ticket & { readonly url?: string | undefined }) =>
  new RoomConnection(dial(url, ticket));

interface Pending {
  attempt(): void;
  settle(reply: Reply<never>): void;
}

/** A connection that mends itself, and repeats what the server has not answered. */
export class RoomConnection {
  readonly #line: Line;
  readonly #listeners = new Set<(feed: Feed) => void>();
  readonly #pending = new Set<Pending>();
  #feed: Feed = { status: 'connecting', state: null, why: null };
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;
  /** A phone that wakes may hold a dead connection and an old board. Any request finds that out. */
  readonly #check = () => void this.#ask('awake', null);

  constructor(line: Line) {
    this.#line = line;
    line.on('update', (update) => this.#merge(update));
    line.on('knock', this.#check);
    page.addEventListener?.('visibilitychange', this.#check);
    line.on('connect_error', () => this.#lost());
    line.on('disconnect', () => this.#lost());
    line.on('end', (status, why) => {
      if (status !== 'offline') this.close();
      this.#tell({ status, state: this.#feed.state, why });
    });
  }

  get feed(): Feed {
    return this.#feed;
  }

  /** Calls the listener now and on every change. Gives a function that stops it. */
  subscribe(listener: (feed: Feed) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#feed);
    return () => this.#listeners.delete(listener);
  }

  /** Makes a move in the state now showing. Gives null once it is stored, or why it was refused. */
  async send<M extends Move>(move: M): Promise<string | null> {
    const { state } = this.#feed;
    if (!state?.snapshot) return 'No game is on.';
    const reply = await this.#ask('move', { gameNumber: state.gameNumber, step: state.snapshot.step, move });
    return 'refusal' in reply ? reply.refusal : null;
  }

  /** Gives null once the host's action is stored, or why it was refused. */
  async act(action: HostAction): Promise<string | null> {
    const { state } = this.#feed;
    if (!state) return this.#feed.why ?? 'The room is not connected yet.';
    const reply = await this.#ask('act', { gameNumber: state.gameNumber, action });
    if (action.type === 'close' && this.#feed.status === 'gone') return null;
    return 'refusal' in reply ? reply.refusal : null;
  }

  /** The game that is on, secrets and all, for the host to keep or review. Rejects with a RoomError. */
  async save(): Promise<SavedGame> {
    return unwrap(await this.#ask('save', null)).saved;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    page.removeEventListener?.('visibilitychange', this.#check);
    for (const { settle } of this.#pending) settle({ refusal: 'You are no longer in the room.' });
    this.#line.close();
  }

  #ask<N extends Name>(name: N, input: Input<N>): Promise<Reply<Output<N>>> {
    if (this.#closed) return Promise.resolve({ refusal: this.#feed.why ?? 'You are no longer in the room.' });
    return new Promise((resolve) => {
      let silence: ReturnType<typeof setTimeout> | undefined;
      const patience = setTimeout(() => settle({ refusal: UNANSWERED }), PATIENCE_MS);
      const settle = (reply: Reply<Output<N>>) => {
        clearTimeout(patience);
        clearTimeout(silence);
        this.#pending.delete(pending);
        resolve(reply);
      };
      const attempt = () => {
        clearTimeout(silence);
        // Dropping a dead connection starts a new one.
        silence = setTimeout(() => this.#feed.status === 'live' && this.#line.io.engine.close(), ANSWER_MS);
        this.#line.emit(name as Name, input, (reply: Reply<Output<N>> & { update?: Update }) => {
          settle(reply);
          if (reply.update) this.#merge(reply.update);
        });
      };
      const pending = { attempt, settle };
      this.#pending.add(pending);
      if (this.#feed.status === 'live') attempt();
    });
  }

  #merge(update: Update): void {
    if (this.#feed.status !== 'live') for (const { attempt } of this.#pending) attempt();
    this.#tell({ status: 'live', state: { ...this.#feed.state, ...update } as RoomState, why: null });
  }

  #lost(): void {
    if (this.#closed) return;
    // Socket.IO would send these on its return, before the server has let it into the room.
    this.#line.sendBuffer = [];
    // Socket.IO reconnects by itself unless it was the server that hung up.
    if (!this.#line.active) this.#retry = setTimeout(() => this.#line.connect(), RETRY_MS);
    if (this.#feed.status !== 'offline') this.#tell({ status: 'offline', state: this.#feed.state, why: UNREACHABLE });
  }

  #tell(feed: Feed): void {
    this.#feed = feed;
    for (const listener of this.#listeners) listener(feed);
  }
}
