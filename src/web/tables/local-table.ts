// A game on this device. Every window that opens it reads and writes the one kept copy, and follows the others.
import { SaveError } from '../../core/errors.ts';
import type { Move } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { type Due, due } from '../../core/pace.ts';
import type { Sender } from '../../core/record.ts';
import type { Session } from '../../core/session.ts';
import { openSave } from '../../games/index.ts';
import { reasonOf } from '../../messages/error.ts';
import { type Message, message } from '../../messages/message.ts';
import { hasReport } from '../../words/lesson.ts';
import { moveTo, showAddress } from '../route.ts';
import { type GameNotes, gameKey, keepGame, keptGame, readGame, sourceOf } from '../storage/games.ts';
import { type BrowserStore, newId, type Trouble } from '../storage/store.ts';
import type { CoachClient } from './coach-client.ts';
import { gameAfter, isTyped, supplied } from './new-game.ts';
import type { Table, TableState } from './table.ts';

interface LocalState extends TableState {
  /** Why the game is not being kept, or cannot go on. */
  readonly trouble: Trouble | 'coach' | null;
}

interface Services {
  readonly store: BrowserStore;
  readonly coach: CoachClient;
}

/** The kept game as this window last read or wrote it. */
interface OpenGame {
  readonly id: string;
  readonly session: Session;
  readonly notes: GameNotes;
  readonly revision: number;
}

/** The host view leaves bots and the clock to the projector's window, and steps in only if that has not. */
const BACKSTAGE_LAG_MS = 1500;

const MOVED_ON = message('storage.movedOn');

async function openGame(store: BrowserStore, id: string): Promise<OpenGame> {
  const kept = await readGame(store, id);
  const session = kept && openSave(kept.text);
  if (!kept || !session?.match) throw new SaveError(message('storage.noGame'));
  return { id, session, notes: kept, revision: kept.revision };
}

export class LocalTable implements Table {
  readonly #store: BrowserStore;
  readonly #coach: CoachClient;
  readonly #backstage: boolean;
  #game: OpenGame;
  #number = 1;
  #coachFailed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listener: ((state: LocalState) => void) | undefined;
  #toldTrouble: LocalState['trouble'] = null;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor({ store, coach }: Services, game: OpenGame, backstage: boolean) {
    this.#store = store;
    this.#coach = coach;
    this.#game = game;
    this.#backstage = backstage;
  }

  /** Rejects with a SaveError if the game is not there or cannot be opened. */
  static async open(services: Services, id: string, backstage: boolean): Promise<LocalTable> {
    const table = new LocalTable(services, await openGame(services.store, id), backstage);
    // A clock that ran out with nobody watching starts again, so that no turn is lost unseen.
    if ((table.#deadline ?? Number.POSITIVE_INFINITY) <= Date.now()) await table.#keep({ moved: Date.now() });
    return table;
  }

  get hostView(): string {
    return `host/${this.#game.id}`;
  }

  /** A game that was saved from a room still has its class. */
  get showReport() {
    const { members, game } = this.#match;
    return members.size > 0 && hasReport(game) ? () => location.assign(`#/report/${this.#game.id}`) : undefined;
  }

  get state(): LocalState {
    return {
      snapshot: this.#match.snapshot(),
      number: this.#number,
      hints: this.#game.notes.hints,
      deadline: this.#deadline,
      backstage: this.#backstage ? this.#match.backstage() : null,
      tally: this.#match.members.size > 0 || this.#match.game.only === 'room' ? this.#match.tally() : undefined,
      trouble: this.#trouble,
    };
  }

  /** Bots and the clock run while someone is watching. */
  subscribe(listener: (state: LocalState) => void): () => void {
    const follow = () => void this.#inTurn(() => this.#follow());
    const unwatch = this.#store.watch(gameKey(''), follow);
    this.#listener = listener;
    this.#inTurn(async () => this.#show());
    follow();
    return () => {
      unwatch();
      clearTimeout(this.#timer);
      this.#listener = undefined;
    };
  }

  send(move: Move, seen?: number): Promise<Message | null> {
    return this.#inTurn(() => this.#play(move, 'host', seen));
  }

  again(): Promise<Message | null> {
    const { id } = this.#game;
    return this.#inTurn(async () => (this.#game.id === id ? this.#playAgain() : null));
  }

  setHints(hints: boolean): void {
    this.#inTurn(() => this.#keep({ hints }));
  }

  async saved() {
    return this.#game.session.toJSON();
  }

  hurry(): void {
    const next = due(this.#match);
    if (next?.by === 'bot') this.#fallDue(next);
  }

  get #match(): Match {
    return this.#game.session.match as Match;
  }

  get #trouble(): LocalState['trouble'] {
    return this.#coachFailed ? 'coach' : this.#store.trouble(gameKey(this.#game.id));
  }

  /** When the turn clock or the game's own timer runs out. */
  get #deadline(): number | null {
    const next = due(this.#match);
    return next && next.by !== 'bot' ? (this.#game.notes.moved ?? 0) + next.after : null;
  }

  /** One thing at a time, so that nothing is shown while a change is on its way to storage. */
  #inTurn(task: () => Promise<Message | null> | Promise<void>): Promise<Message | null> {
    const result = this.#queue.then(async () => (await task()) ?? null).catch(reasonOf);
    this.#queue = result;
    return result;
  }

  async #play(move: Move, sender: Sender, seen = this.#match.step): Promise<Message | null> {
    if (seen !== this.#match.step) return MOVED_ON;
    const { id, session, notes } = this.#game;
    const deadline = move.type === 'pause' && this.#deadline;
    const timed = deadline ? { ...move, left: Math.max(0, deadline - Date.now()) } : move;
    const whole = await supplied(this.#store, session, sourceOf(session, notes), id, timed);
    return this.#match.play(whole, sender) ?? this.#keep({ moved: Date.now() });
  }

  async #playAgain(): Promise<Message | null> {
    const { id, session, notes, revision } = this.#game;
    if (session.game.only === 'room') return message('report.needsRoom');
    if (isTyped(this.#match.record.setup)) {
      moveTo(session.game.name);
      return message('setup.needsMessage');
    }
    const next = newId();
    const following = await gameAfter(this.#store, session, sourceOf(session, notes));
    const { hints, list } = notes;
    // The finished game first, so that of two windows that both begin the next, only one does.
    const claim = await keepGame(this.#store, id, session, { ...notes, next }, revision + 1);
    if (claim === 'stale') return this.#follow().then(() => MOVED_ON);
    await keepGame(this.#store, next, following, { hints, list, moved: Date.now() });
    return this.#goOnTo(next);
  }

  async #goOnTo(id: string): Promise<null> {
    this.#game = await openGame(this.#store, id);
    this.#number++;
    if (this.#listener) showAddress(this.#backstage ? this.hostView : `play/${id}`);
    this.#show();
    return null;
  }

  /** Stores the game and then shows it, unless another window has changed it first. */
  async #keep(change: Partial<GameNotes>): Promise<Message | null> {
    const { id, session } = this.#game;
    const [notes, revision] = [{ ...this.#game.notes, ...change }, this.#game.revision + 1];
    const stale = (await keepGame(this.#store, id, session, notes, revision)) === 'stale';
    this.#game = stale ? await openGame(this.#store, id) : { id, session, notes, revision };
    this.#show();
    return stale ? MOVED_ON : null;
  }

  /** Takes up what another window has kept. */
  async #follow(): Promise<void> {
    const { id, notes, revision } = this.#game;
    const kept = keptGame(this.#store, id);
    if (kept?.next && kept.next !== notes.next) {
      if (keptGame(this.#store, kept.next)) await this.#goOnTo(kept.next);
    } else if (kept && kept.revision > revision) {
      this.#game = await openGame(this.#store, id);
      this.#show();
    } else if (this.#trouble !== this.#toldTrouble) this.#tell();
  }

  #show(): void {
    clearTimeout(this.#timer);
    const next = this.#listener && due(this.#match);
    if (next) {
      const wait = this.#deadline === null ? next.after : this.#deadline - Date.now();
      this.#timer = setTimeout(() => this.#fallDue(next), wait + (this.#backstage ? BACKSTAGE_LAG_MS : 0));
    }
    this.#tell();
  }

  #tell(): void {
    this.#toldTrouble = this.#trouble;
    this.#listener?.(this.state);
  }

  async #fallDue(next: Due): Promise<void> {
    const { id, session } = this.#game;
    const { step, game, view } = this.#match;
    try {
      const move =
        next.by === 'bot'
          ? await this.#coach.ask('play', game.name, view, next.level, session.seedFor('bot'))
          : next.move;
      this.#coachFailed = false;
      this.#inTurn(async () => (this.#listener && id === this.#game.id ? this.#play(move, 'auto', step) : null));
    } catch {
      this.#coachFailed = true;
      this.#inTurn(async () => this.#tell());
    }
  }
}
