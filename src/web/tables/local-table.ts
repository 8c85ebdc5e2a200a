// A game on this device. Every window that opens it reads and writes the one kept copy, and follows the others.
import { SaveError } from '../../core/errors.ts';
import type { Move } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { type Due, due, TIME_UP } from '../../core/pace.ts';
import type { Session } from '../../core/session.ts';
import { openSave } from '../../games/index.ts';
import { startAgain } from '../screens/setup/start.ts';
import type { AppServices } from '../services.ts';
import { type GameNotes, gameKey, keepGame, keptGame, readGame } from '../storage/games.ts';
import type { Trouble } from '../storage/store.ts';
import type { Table, TableState } from './table.ts';

export interface LocalState extends TableState {
  /** Why the game is not being kept, or cannot go on. */
  readonly trouble: Trouble | 'coach' | null;
}

/** The host view leaves bots and the clock to the projector's window, and steps in only if that has not. */
const BACKSTAGE_LAG_MS = 1500;

export class LocalTable implements Table {
  readonly hostView: string;
  readonly #services: AppServices;
  readonly #id: string;
  readonly #backstage: boolean;
  #revision = 0;
  #session!: Session;
  #notes!: GameNotes;
  #coachFailed = false;
  #deadline: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listener: ((state: LocalState) => void) | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(services: AppServices, id: string, backstage: boolean) {
    this.hostView = `host/${id}`;
    this.#services = services;
    this.#id = id;
    this.#backstage = backstage;
  }

  /** Rejects with a SaveError if the game is not there or cannot be opened. */
  static async open(services: AppServices, id: string, backstage: boolean): Promise<LocalTable> {
    const table = new LocalTable(services, id, backstage);
    await table.#load();
    if (!table.#session?.match) throw new SaveError('That game is not kept in this browser.');
    return table;
  }

  get #match(): Match {
    return this.#session.match as Match;
  }

  get state(): LocalState {
    return {
      snapshot: this.#match.snapshot(),
      number: this.#session.matches.length,
      hints: this.#notes.hints,
      deadline: this.#deadline,
      backstage: this.#backstage ? this.#match.backstage() : null,
      trouble: this.#coachFailed ? 'coach' : this.#services.store.trouble(gameKey(this.#id)),
    };
  }

  /** Bots and the clock run while someone is watching. */
  subscribe(listener: (state: LocalState) => void): () => void {
    const unwatch = this.#services.store.watch(gameKey(this.#id), () => this.#inTurn(() => this.#follow()));
    this.#listener = listener;
    this.#moveOn();
    return () => {
      unwatch();
      clearTimeout(this.#timer);
      this.#listener = undefined;
    };
  }

  send(move: Move) {
    return this.#change(() => this.#match.send(move));
  }

  async again() {
    const finished = this.#match;
    const start = await startAgain(this.#session, this.#notes, this.#services.store);
    return this.#change(() => (this.#match === finished ? start() : null));
  }

  setHints(hints: boolean): void {
    this.#change(() => {
      this.#notes = { ...this.#notes, hints };
      return null;
    });
  }

  async saved() {
    return this.#session.toJSON();
  }

  hurry(): void {
    const next = due(this.#match);
    if (next?.by === 'bot') this.#fallDue(next);
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #load(): Promise<void> {
    const kept = await readGame(this.#services.store, this.#id);
    if (!kept) return;
    this.#session = openSave(kept.text);
    this.#notes = kept;
    this.#revision = kept.revision;
  }

  async #follow(): Promise<void> {
    if ((keptGame(this.#services.store, this.#id)?.revision ?? 0) <= this.#revision)
      return this.#listener?.(this.state);
    await this.#load();
    this.#moveOn();
  }

  /** Makes a change and keeps it, unless another window has moved first. */
  #change(change: () => string | null): Promise<string | null> {
    return this.#inTurn(async () => {
      const refusal = change();
      if (refusal) return refusal;
      const outcome = await keepGame(this.#services.store, this.#id, this.#session, this.#notes, ++this.#revision);
      if (outcome === 'stale') await this.#load();
      this.#moveOn();
      return outcome === 'stale' ? 'The game moved on in another window. This is how it stands now.' : null;
    });
  }

  #moveOn(): void {
    clearTimeout(this.#timer);
    if (!this.#listener) return;
    const next = due(this.#match);
    this.#deadline = next?.by === 'clock' ? Date.now() + next.after : null;
    const lag = this.#backstage ? BACKSTAGE_LAG_MS : 0;
    if (next) this.#timer = setTimeout(() => this.#fallDue(next), next.after + lag);
    this.#listener(this.state);
  }

  async #fallDue(next: Due): Promise<void> {
    const match = this.#match;
    const { step, game, view } = match;
    const seed = this.#session.seedFor('bot');
    try {
      const move =
        next.by === 'bot' ? await this.#services.coach.ask('play', game.name, view, next.level, seed) : TIME_UP;
      if (this.#listener && match === this.#match && step === match.step) await this.send(move);
    } catch {
      this.#coachFailed = true;
      this.#listener?.(this.state);
    }
  }
}
