// This server's copy of one room, kept in step with its log in the store.
import { Farewell, NO_SUCH_ROOM, Refusal } from './errors.ts';
import { type Entry, Room, type WholeEntry } from './room/room.ts';
import type { Store } from './store/store.ts';

/** After this many changes the room is stored whole, so that its log grows only with its game. */
const MOST_CHANGES = 200;

export class Replica {
  readonly #store: Store;
  readonly #code: string;
  /** Null when it must be read from the store again. */
  room: Room | null = null;
  /** The number of the latest entry that `room` has had. */
  last = 0;

  constructor(store: Store, code: string) {
    this.#store = store;
    this.#code = code;
  }

  /** Reads what is new in the store. Rejects with a Farewell if the room is no longer there. */
  async catchUp(): Promise<Room> {
    const known = this.room;
    // Until it is whole again, the copy is not to be trusted.
    this.room = null;
    const log = await this.#store.read(this.#code, known ? this.last : 0);
    if (!log) throw new Farewell('gone', NO_SUCH_ROOM);
    if (known && log.last < this.last) return this.catchUp();
    this.room = replay(known, log.entries);
    this.last = log.last;
    return this.room;
  }

  /**
   * Stores the entry that `decide` gives for the room, which it may already have changed. Says `stored`, `unneeded`
   * if there was no entry, or `beaten` if another server wrote first. Whatever is not stored is forgotten.
   */
  async write(room: Room, decide: (room: Room) => Entry | null | Promise<Entry | null>) {
    try {
      const entry = await decide(room);
      if (!entry) return 'unneeded';
      this.room = null;
      const next = room.after(entry);
      const stored = next.changes > MOST_CHANGES ? next.whole() : entry;
      const whole = stored.kind === 'whole';
      if (!(await this.#store.append(this.#code, this.last + 1, JSON.stringify(stored), whole))) return 'beaten';
      if (whole) next.changes = 0;
      this.room = next;
      this.last++;
      return 'stored';
    } catch (error) {
      if (!(error instanceof Refusal)) this.room = null;
      throw error;
    }
  }
}

function replay(known: Room | null, entries: readonly string[]): Room {
  try {
    let room = known;
    for (const text of entries) {
      const entry: Entry = JSON.parse(text);
      room = room ? room.after(entry) : new Room(entry as WholeEntry);
    }
    return room as Room;
  } catch {
    throw new Farewell('gone', 'This room was damaged in storage, and cannot go on.');
  }
}
