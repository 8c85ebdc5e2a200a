// This server's copy of one room. It changes only by entries that are in the store.
import { RoomEndedError } from './errors.ts';
import type { Entry, FullEntry } from './room/entries.ts';
import { upgraded } from './room/format-1.ts';
import { Room } from './room/room.ts';
import type { Store } from './store/store.ts';

/** After this many changes the room is stored whole, so that its log grows only with its game. */
const MOST_CHANGES = 200;

export class Replica {
  readonly #store: Store;
  readonly #code: string;
  #room: Room | null = null;
  #current = false;
  /** The number of the latest entry that the copy has had. */
  last = 0;

  constructor(store: Store, code: string) {
    this.#store = store;
    this.#code = code;
  }

  /** Null when the store may hold more, as it may after any failure. */
  get room(): Room | null {
    return this.#current ? this.#room : null;
  }

  /** Has the whole room read again, for a store that may have lost some of it. */
  forget(): void {
    this.#room = null;
  }

  /** Reads what is new in the store. Rejects with a RoomEndedError if the room is no longer there. */
  async catchUp(): Promise<Room> {
    this.#current = false;
    const log = await this.#store.read(this.#code, this.#room ? this.last : 0);
    if (!log) throw new RoomEndedError('gone');
    if (this.#room && log.last < this.last) {
      this.forget();
      return this.catchUp();
    }
    try {
      const decoder = new TextDecoder('utf-8', { fatal: true });
      return this.#apply(upgraded(log.entries.map((bytes) => JSON.parse(decoder.decode(bytes)))), log.last);
    } catch (cause) {
      throw new RoomEndedError('damaged', { cause });
    }
  }

  /** Stores an entry that follows from `room`, and then applies it. Gives null if another server wrote first. */
  async write(room: Room, entry: Entry): Promise<Room | null> {
    if (room.changes > MOST_CHANGES && entry.kind === 'patch') {
      if (!(await this.#append(room.full()))) return null;
      room.changes = 0;
      this.last++;
    }
    return (await this.#append(entry)) ? this.#apply([entry], this.last + 1) : null;
  }

  #append(entry: Entry): Promise<boolean> {
    this.#current = false;
    return this.#store.append(this.#code, this.last + 1, JSON.stringify(entry), entry.kind === 'full');
  }

  #apply(entries: readonly Entry[], last: number): Room {
    let room = this.#room;
    // A copy that has had half of an entry is of no more use.
    this.#room = null;
    for (const entry of entries) {
      if (room && entry.kind === 'patch') room.apply(entry);
      else room = new Room(entry as FullEntry);
    }
    this.#room = room;
    this.#current = true;
    this.last = last;
    return room as Room;
  }
}
