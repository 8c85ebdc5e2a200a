// Keeps each of a room's games in its host's browser, since the room holds only the game that is on.
import { reasonOf } from '../../messages/error.ts';
import type { Message } from '../../messages/message.ts';
import type { RoomConnection } from '../../rooms/client.ts';
import type { Feed, Ticket } from '../../rooms/protocol.ts';
import { keepRoomGame } from '../storage/games.ts';
import { type BrowserStore, idFrom } from '../storage/store.ts';

/** The wait between copies of a game in play. It grows with the record, so that a large one spares the Wi-Fi. */
const waitAfter = (steps: number) => 3000 + steps;

/** A code may be used again by another room, which has another token. */
export const roomGameId = ({ code, token = '' }: Ticket, gameNumber: number) =>
  `${code}-${idFrom(token).slice(-4)}-${gameNumber}`;

export class RoomRecords {
  readonly #store: BrowserStore;
  readonly #connection: RoomConnection;
  readonly #ticket: Ticket;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #steps = 0;
  /** When this changes, a copy is made without waiting. */
  #stage = '';

  constructor(store: BrowserStore, connection: RoomConnection, ticket: Ticket) {
    this.#store = store;
    this.#connection = connection;
    this.#ticket = ticket;
  }

  /** Copies each game as it goes, at its end, on leaving, and before it is replaced. Gives the way to stop. */
  follow(): () => Promise<void> {
    this.#connection.beforeEndingGame = () => this.keep();
    const unsubscribe = this.#connection.subscribe((feed) => this.#changed(feed));
    return async () => {
      unsubscribe();
      clearTimeout(this.#timer);
      if (this.#connection.feed.status === 'live') await this.keep();
    };
  }

  /** Copies the game that is on, if there is one and this is its host. Gives null, or why it could not be fetched. */
  async keep(): Promise<Message | null> {
    const before = this.#connection.feed.state;
    if (!before?.snapshot || before.you.role !== 'host') return null;
    try {
      const saved = await this.#connection.save();
      const { gameNumber, snapshot, code, plan } = this.#connection.feed.state ?? before;
      // If another of the host's screens has moved on meanwhile, it has kept the game itself.
      if (!snapshot || gameNumber !== before.gameNumber) return null;
      this.#steps = saved.records[0]?.steps.length ?? 0;
      const id = roomGameId(this.#ticket, gameNumber);
      await keepRoomGame(this.#store, id, saved, snapshot, { room: code, hints: plan.hints });
      return null;
    } catch (error) {
      return this.#connection.feed.state?.snapshot ? reasonOf(error) : null;
    }
  }

  /** A record holds the answers, so while its game is on only the private host view fetches it by itself. */
  get #mayCopyUnasked(): boolean {
    const { status, state } = this.#connection.feed;
    return status === 'live' && state?.you.role === 'host' && !!(this.#ticket.backstage || state.snapshot?.view.over);
  }

  #changed({ status, state }: Feed): void {
    const stage = `${status} ${state?.gameNumber} ${state?.snapshot?.view.over}`;
    const urgent = stage !== this.#stage;
    this.#stage = stage;
    if (!this.#mayCopyUnasked) return;
    if (urgent) this.keep();
    this.#keepSoon();
  }

  /** A private move may change nothing that the host is sent, so a game that has them is copied until it ends. */
  #keepSoon(): void {
    this.#timer ??= setTimeout(() => {
      const { state } = this.#connection.feed;
      this.#timer = undefined;
      if (!this.#mayCopyUnasked) return;
      this.keep();
      if (state?.tally && !state.snapshot?.view.over) this.#keepSoon();
    }, waitAfter(this.#steps));
  }
}
