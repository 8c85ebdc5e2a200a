// What every store does: it keeps each room as a log of numbered entries, to which only one writer at a time can add.

/** The version of the stores' layouts, and of the entries in them. */
export const STORE_VERSION = 2;

export interface Log {
  /** The number of the room's latest entry. */
  readonly last: number;
  /** In UTF-8, unless they are damaged. */
  readonly entries: readonly Uint8Array[];
}

/** A write that has resolved outlasts a power cut. Each method rejects with a StoreError when the store fails. */
export interface Store {
  /** The entries that are kept with numbers above `after`, oldest first; null if there is no such room. */
  read(code: string, after: number): Promise<Log | null>;
  /**
   * Stores an entry if its number is the room's next, and says whether it was. Number 1 makes the room.
   * An entry that is `whole` takes the place of all before it.
   */
  append(code: string, number: number, entry: string, whole: boolean): Promise<boolean>;
  remove(code: string): Promise<void>;
  /** Deletes the rooms that have had no entry for the idle time. */
  sweep(): Promise<void>;
  count(): Promise<number>;
  /** Makes a write that changes no room, to see that writes can be made. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

export const newerStore = (place: string) =>
  `The rooms in ${place} were stored by a newer version of Primetime; upgrade, or keep this one's rooms elsewhere.`;
