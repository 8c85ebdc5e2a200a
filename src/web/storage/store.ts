// What the browser keeps. Every summary is also in memory, where it can be read at once and other windows update it.
// What the browser refuses is held, so that play goes on, and is written as soon as it can be.
import { hash } from '../../core/hash.ts';
import { type Change, Database, isFull, type Summary } from './database.ts';

const RETRY_MS = 2000;

/** Why something could not be kept. */
export type Trouble = 'full' | 'blocked';

/** A change that is not in the database: on its way there or, with a `trouble`, refused. */
interface Held extends Change {
  trouble?: Trouble | undefined;
}

export class BrowserStore {
  readonly #database = new Database();
  #summaries = new Map<string, Summary>();
  readonly #held = new Map<string, Held>();
  readonly #watchers = new Set<{ readonly prefix: string; changed(): void }>();
  /** Safari has none before 15.4. There a window catches up when it gets the focus. */
  readonly #windows = 'BroadcastChannel' in globalThis ? new BroadcastChannel('primetime') : undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #reread: ReturnType<typeof setTimeout> | undefined;
  #askedToPersist = false;

  /** Never rejects: where storage is blocked, the store starts empty. */
  static async open(): Promise<BrowserStore> {
    const store = new BrowserStore();
    store.#windows?.addEventListener('message', ({ data }) => store.#hear(data));
    addEventListener('focus', () => store.#refresh());
    await store.#refresh();
    return store;
  }

  /** The summary under a key, still to be checked. */
  get(key: string): unknown {
    const held = this.#held.get(key);
    return held ? held.summary : this.#summaries.get(key);
  }

  /** The summary and the body under a key, as they were written together. */
  async read(key: string): Promise<{ readonly summary?: unknown; readonly body?: unknown }> {
    const held = this.#held.get(key);
    if (held && (!held.summary || held.body !== undefined)) return held;
    // The second try is on a new connection.
    const read = () => this.#database.read(key);
    const stored = await read()
      .catch(read)
      .catch(() => ({}));
    return held ? { ...stored, summary: held.summary } : stored;
  }

  /** The rest of each key that starts with `prefix`. */
  ids(prefix: string): string[] {
    const keys = [...new Set([...this.#summaries.keys(), ...this.#held.keys()])];
    return keys.filter((key) => key.startsWith(prefix) && this.get(key)).map((key) => key.slice(prefix.length));
  }

  /**
   * Can be read back at once, and never rejects. Gives null once it is stored, the trouble if it is only held, or
   * `stale` if another window has stored that revision first. With no `body`, the one that is there stays.
   */
  set(key: string, summary: Summary, body?: unknown): Promise<Trouble | 'stale' | null> {
    if (body !== undefined) this.#askToPersist();
    return this.#change({ key, summary, body: body ?? this.#held.get(key)?.body });
  }

  async remove(key: string): Promise<void> {
    await this.#change({ key });
    await this.#writeRefused();
  }

  /** Why something under `prefix` would be lost with this page; null if nothing would. */
  trouble(prefix = ''): Trouble | null {
    const refused = [...this.#held.values()].find(({ key, trouble }) => trouble && key.startsWith(prefix));
    return refused?.trouble ?? null;
  }

  /** Calls back when anything under `prefix` has been stored, refused or removed, by this window or another. */
  watch(prefix: string, changed: () => void): () => void {
    const watcher = { prefix, changed };
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  #change(change: Held): Promise<Trouble | 'stale' | null> {
    change.trouble = this.#held.get(change.key)?.trouble;
    this.#held.set(change.key, change);
    return this.#write(change);
  }

  async #write(change: Held): Promise<Trouble | 'stale' | null> {
    const { key, summary } = change;
    const outcome = await this.#database.write(change).then(
      (written) => (written ? null : 'stale'),
      (error) => (isFull(error) ? 'full' : 'blocked'),
    );
    const latest = this.#held.get(key) === change;
    if (outcome === 'stale') {
      if (latest) this.#held.delete(key);
      await this.#refresh();
    } else if (outcome === null) {
      if (latest) this.#held.delete(key);
      this.#windows?.postMessage({ key, summary });
      this.#stored({ key, summary });
    } else if (latest) {
      // The other windows hold it too, so they still follow, and it lasts until the last of them closes.
      this.#windows?.postMessage(Object.assign(change, { trouble: outcome }));
      this.#refused(change);
    }
    return outcome;
  }

  #hear(change: Held): void {
    const held = this.#held.get(change.key);
    const known = (held ? held.summary : this.#summaries.get(change.key))?.revision ?? 0;
    const behind = (change.summary?.revision ?? known) < known;
    if (held?.trouble && !behind) this.#held.delete(change.key);
    if (!change.trouble) this.#stored(change);
    else if (!behind) this.#refused(change);
  }

  #stored({ key, summary }: Change): void {
    if (summary) this.#summaries.set(key, summary);
    else this.#summaries.delete(key);
    this.#tell(key);
  }

  #refused(change: Held): void {
    this.#held.set(change.key, change);
    this.#retry ??= setTimeout(() => this.#writeRefused(), RETRY_MS);
    this.#tell(change.key);
  }

  async #writeRefused(): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    await Promise.all([...this.#held.values()].filter(({ trouble }) => trouble).map((held) => this.#write(held)));
  }

  async #refresh(): Promise<void> {
    const summaries = await this.#database.summaries().catch(() => null);
    // Storage that was only slow to open shows its contents as soon as it has.
    clearTimeout(this.#reread);
    if (summaries) this.#summaries = summaries;
    else this.#reread = setTimeout(() => this.#refresh(), RETRY_MS);
    for (const { changed } of [...this.#watchers]) changed();
  }

  #tell(key: string): void {
    for (const { prefix, changed } of [...this.#watchers]) if (key.startsWith(prefix)) changed();
  }

  /** Firefox asks the user, so this waits until there is a game or a list to keep. Plain-http addresses cannot ask. */
  #askToPersist(): void {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}

/** A short random name. `crypto.randomUUID` is missing on plain-http addresses. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join('');
}

/** A short name that is always the same for the same text. */
export const idFrom = (text: string) => (hash(text) >>> 0).toString(32);
