// The browser's storage. What it refuses is held in memory, so that play goes on and the refusal can be said.

const PREFIX = 'primetime:';

/** Why something could not be kept. */
export type Trouble = 'full' | 'blocked';

export class BrowserStore {
  readonly #held = new Map<string, string>();

  read(key: string): string | null {
    return this.#held.get(key) ?? unlessBlocked(() => localStorage.getItem(PREFIX + key), null);
  }

  write(key: string, text: string): Trouble | null {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.#held.delete(key);
      return null;
    } catch (error) {
      this.#held.set(key, text);
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  /** Whether a key would be lost with this page. */
  isAtRisk(key: string): boolean {
    return this.#held.has(key);
  }

  remove(key: string): void {
    this.#held.delete(key);
    unlessBlocked(() => localStorage.removeItem(PREFIX + key), undefined);
  }

  /** The rest of each key that starts with `start`. */
  ids(start: string): string[] {
    const stored = unlessBlocked(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#held.keys()]);
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** The JSON under a key, still to be checked; undefined if there is none or it is broken. */
  json(key: string): unknown {
    return unlessBlocked(() => JSON.parse(this.read(key) ?? ''), undefined);
  }

  /** Calls back when another window changes a key. */
  watch(key: string, changed: () => void): () => void {
    const listener = (event: StorageEvent) => event.key === PREFIX + key && changed();
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }
}

function unlessBlocked<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** A short random name. `crypto.randomUUID` is missing on plain-http addresses. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join('');
}
