// The IndexedDB database. Under each key is a small summary, and perhaps a large body that is read only when needed.
import { type IDBPDatabase, openDB } from 'idb';

const STORAGE_VERSION = 2;

/** A browser may never answer a request to open. After this long, play goes on without storage until it does. */
const PATIENCE_MS = 5000;

const BOTH = ['summaries', 'bodies'];

/** One with a `revision` only ever replaces a lower one, so a window that has missed a change cannot undo it. */
export type Summary = Readonly<Record<string, unknown>> & { readonly revision?: number };

/** With no summary it deletes the key. With no body it leaves the one that is there. */
export interface Change {
  readonly key: string;
  readonly summary?: Summary | undefined;
  readonly body?: unknown;
}

export const isFull = (error: unknown) => (error as Error).name === 'QuotaExceededError';

const connect = () =>
  openDB('primetime', STORAGE_VERSION, {
    upgrade(database) {
      for (const name of BOTH) database.createObjectStore(name);
    },
    blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
  });

export class Database {
  #opening: { readonly open: Promise<IDBPDatabase>; readonly late: Promise<void> } | undefined;

  summaries(): Promise<Map<string, Summary>> {
    return this.#use(async (database) => {
      const { store } = database.transaction('summaries');
      const [keys, summaries] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return new Map(keys.map((key, i) => [key as string, summaries[i]]));
    });
  }

  read(key: string): Promise<Change> {
    return this.#use(async (database) => {
      const transaction = database.transaction(BOTH);
      const [summary, body] = await Promise.all(BOTH.map((name) => transaction.objectStore(name).get(key)));
      return { key, summary, body };
    });
  }

  /** Gives false, and writes nothing, if the same or a later revision is there. */
  write({ key, summary, body }: Change): Promise<boolean> {
    return this.#use(async (database) => {
      const transaction = database.transaction(BOTH, 'readwrite');
      const [summaries, bodies] = [transaction.objectStore('summaries'), transaction.objectStore('bodies')];
      const change = async () => {
        if (summary?.revision && (await summaries.get(key))?.revision >= summary.revision) return false;
        if (summary) await Promise.all([body !== undefined && bodies.put(body, key), summaries.put(summary, key)]);
        else await Promise.all([summaries.delete(key), bodies.delete(key)]);
        return true;
      };
      // A failed request says only that it was aborted. The transaction knows why.
      const [written] = await Promise.all([change(), transaction.done]).catch((error) => {
        throw transaction.error ?? error;
      });
      return written;
    });
  }

  /** A browser may drop a connection at any time, so after a failure the next use connects afresh. */
  async #use<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      this.#opening ??= { open: connect(), late: new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)) };
      const database = await Promise.race([this.#opening.open, this.#opening.late]);
      if (database) return await use(database);
    } catch (error) {
      if (!isFull(error)) this.#opening = undefined;
      throw error;
    }
    throw new Error('The database has not opened yet.');
  }
}
