// A game on this device. Every window that opens it reads and writes the one kept copy, and follows the others.
import { SaveError } from '../../core/errors.ts';
import type { Move } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { type Due, due, TIME_UP } from '../../core/pace.ts';
import type { Session } from '../../core/session.ts';
import { openSave } from '../../games/index.ts';
import { startAgain } from '../screens/setup/start.ts';
import type { AppServices } from '../services.ts';
import { type Choices, gameKey, keptGame, keptText } from '../storage/games.ts';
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
  /** The kept text as this window last read or wrote it. */
  #text = '';
  #session!: Session;
  #choices!: Choices;
  #trouble: LocalState['trouble'] = null;
  #deadline: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listener: ((state: LocalState) => void) | undefined;

  /** Throws a SaveError if the game is not there or cannot be opened. */
  constructor(services: AppServices, id: string, backstage: boolean) {
    this.hostView = `host/${id}`;
    this.#services = services;
    this.#id = id;
    this.#backstage = backstage;
    if (!this.#catchUp() || !this.#session.match) throw new SaveError('That game is not kept in this browser.');
    this.#trouble = services.store.write(gameKey(id), this.#text);
  }

  get #match(): Match {
    return this.#session.match as Match;
  }

  get state(): LocalState {
    return {
      snapshot: this.#match.snapshot(),
      number: this.#session.matches.length,
      hints: this.#choices.hints,
      deadline: this.#deadline,
      backstage: this.#backstage ? this.#match.backstage() : null,
      trouble: this.#trouble,
    };
  }

  /** Bots and the clock run while someone is watching. */
  subscribe(listener: (state: LocalState) => void): () => void {
    const unwatch = this.#services.store.watch(gameKey(this.#id), () => this.#catchUp() && this.#moveOn());
    this.#listener = listener;
    this.#moveOn();
    return () => {
      unwatch();
      clearTimeout(this.#timer);
      this.#listener = undefined;
    };
  }

  async send(move: Move) {
    return this.#change(() => this.#match.send(move));
  }

  async again() {
    const finished = this.#match;
    const start = await startAgain(this.#session, this.#choices, this.#services.store);
    return this.#change(() => (this.#match === finished ? start() : null));
  }

  setHints(hints: boolean): void {
    this.#change(() => {
      this.#choices = { ...this.#choices, hints };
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

  /** Takes up what another window has kept. Gives true if there was anything new. */
  #catchUp(): boolean {
    const { store } = this.#services;
    const text = store.read(gameKey(this.#id));
    if (text === null || text === this.#text) return false;
    this.#session = openSave(text);
    this.#choices = keptGame(store, this.#id) ?? { hints: false };
    this.#text = text;
    return true;
  }

  /** Makes a change and keeps it, unless another window has moved first. */
  #change(change: () => string | null): string | null {
    if (this.#catchUp()) {
      this.#moveOn();
      return 'The game moved on in another window. This is how it stands now.';
    }
    const refusal = change();
    if (refusal) return refusal;
    this.#text = keptText(this.#session, this.#choices);
    this.#trouble = this.#services.store.write(gameKey(this.#id), this.#text);
    this.#moveOn();
    return null;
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
      this.#trouble = 'coach';
      this.#listener?.(this.state);
    }
  }
}
