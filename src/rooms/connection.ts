// A connection to a room that mends itself, and repeats what the server has not answered.
import type { Move } from '../core/game.ts';
import type { SavedGame } from '../core/session.ts';
import { type Message, message } from '../messages/message.ts';
import type { Feed, HostAction, Reply, RoomState, Seen, Update } from './protocol.ts';
import {
  ANSWER_MS,
  type Input,
  type Name,
  type Output,
  page,
  RETRY_MS,
  type RoomSocket,
  randomText,
  unwrap,
} from './socket.ts';

/** How long a request is repeated across lost connections, once its answer is overdue. */
const PATIENCE_MS = 10_000;
/** A lesson's record can be megabytes, on a school's Wi-Fi. */
const SAVE_MS = 30_000;
const ID_LENGTH = 8;

interface Pending {
  attempt(): void;
  settle(reply: Reply<never>): void;
}

const refusalIn = (reply: Reply<object>) => ('refusal' in reply ? reply.refusal : null);

const ENDS_GAME: readonly HostAction['type'][] = ['start', 'lobby', 'newClass', 'close'];

export class RoomConnection {
  /** Runs before an action that discards the game that is on. If it gives a reason, the action is not taken. */
  beforeEndingGame: (() => Promise<Message | null>) | undefined;
  readonly #socket: RoomSocket;
  readonly #listeners = new Set<(feed: Feed) => void>();
  readonly #pending = new Set<Pending>();
  #feed: Feed = { status: 'connecting', state: null, why: null };
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;
  /** A phone that wakes may hold a dead connection and an old board. Any request finds that out. */
  readonly #check = () => void this.#ask('awake', null);

  constructor(socket: RoomSocket) {
    this.#socket = socket;
    socket.on('update', (update) => this.#merge(update));
    socket.on('ping', this.#check);
    page.addEventListener?.('visibilitychange', this.#check);
    socket.on('connect_error', () => this.#lost());
    socket.on('disconnect', () => this.#lost());
    socket.on('end', (status, why) => {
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

  /**
   * Makes a move in the state that its maker saw, which is the latest unless `seen` says otherwise. A private move
   * needs only the game to be the same. Gives null once the move is stored and the feed shows it, or why it was refused.
   */
  async send<M extends Move>(move: M, seen: Partial<Seen> = {}): Promise<Message | null> {
    const { state } = this.#feed;
    if (!state?.snapshot) return message('room.noGame');
    const { gameNumber = state.gameNumber, step = state.snapshot.step } = seen;
    return refusalIn(await this.#ask('move', { gameNumber, step, id: randomText(ID_LENGTH), move }));
  }

  /** Gives null once the host's action is stored, or why it was refused. */
  async act(action: HostAction): Promise<Message | null> {
    const { state } = this.#feed;
    if (!state) return this.#feed.why ?? message('room.notIn');
    const held = state.snapshot && ENDS_GAME.includes(action.type) && (await this.beforeEndingGame?.());
    if (held) return held;
    const reply = await this.#ask('act', { gameNumber: state.gameNumber, id: randomText(ID_LENGTH), action });
    return action.type === 'close' && ['closed', 'gone'].includes(this.#feed.status) ? null : refusalIn(reply);
  }

  /** Gives up a player's place. Gives null once that is stored, or why it was refused. */
  async leave(): Promise<Message | null> {
    const reply = await this.#ask('leave', null);
    return this.#feed.status === 'left' ? null : refusalIn(reply);
  }

  /** The game that is on, secrets and all, for the host to keep or review. Rejects with a RoomError. */
  async save(): Promise<SavedGame> {
    return unwrap(await this.#ask('save', null, SAVE_MS)).saved;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    page.removeEventListener?.('visibilitychange', this.#check);
    for (const { settle } of this.#pending) settle({ refusal: message('room.notIn') });
    this.#socket.close();
  }

  #ask<N extends Name>(name: N, input: Input<N>, answerMs = ANSWER_MS): Promise<Reply<Output<N>>> {
    if (this.#closed) return Promise.resolve({ refusal: this.#feed.why ?? message('room.notIn') });
    return new Promise((resolve) => {
      let silence: ReturnType<typeof setTimeout> | undefined;
      let attempts = 0;
      const giveUp = () => settle({ refusal: message(attempts > 0 ? 'room.unsure' : 'room.unreachable') });
      const patience = setTimeout(giveUp, answerMs + PATIENCE_MS);
      const settle = (reply: Reply<Output<N>>) => {
        clearTimeout(patience);
        clearTimeout(silence);
        this.#pending.delete(pending);
        resolve(reply);
      };
      const attempt = () => {
        attempts++;
        clearTimeout(silence);
        // Dropping a dead connection starts a new one.
        silence = setTimeout(() => this.#feed.status === 'live' && this.#socket.io.engine.close(), answerMs);
        this.#socket.emit(name as Name, input, (reply: Reply<Output<N>> & { update?: Update }) => {
          const why = refusalIn(reply)?.id;
          // While an earlier attempt may have been stored, only the store can say how it went. A repeat counts once.
          if (why === 'room.unsure' || (why === 'room.storeDown' && attempts > 1)) {
            clearTimeout(silence);
            silence = setTimeout(() => this.#feed.status === 'live' && attempt(), RETRY_MS);
          } else settle(reply);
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
    this.#socket.sendBuffer = [];
    // Socket.IO reconnects by itself unless it was the server that hung up.
    if (!this.#socket.active) this.#retry = setTimeout(() => this.#socket.connect(), RETRY_MS);
    if (this.#feed.status === 'offline') return;
    this.#tell({ status: 'offline', state: this.#feed.state, why: message('room.unreachable') });
  }

  #tell(feed: Feed): void {
    this.#feed = feed;
    for (const listener of this.#listeners) listener(feed);
  }
}
