// Writes that come together share one transaction, and so one wait for the disk.

/** How long after one writer's commit the next waits for others to join it: about one frame of a screen. */
const GATHER_MS = 16;

interface Write {
  readonly writer: string;
  run(): unknown;
  resolve(result: never): void;
  reject(error: unknown): void;
}

export class GroupCommit {
  readonly #transaction: (writes: () => void) => void;
  #waiting: Write[] = [];
  #latest = { at: Number.NEGATIVE_INFINITY, writers: new Set<string>() };

  /** `transaction` makes all of the writes last, or throws and makes none. */
  constructor(transaction: (writes: () => void) => void) {
    this.#transaction = transaction;
  }

  /** Gives what `run` gave, once it is committed. */
  add<T>(writer: string, run: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ writer, run, resolve, reject }) > 1) return;
      const { at, writers } = this.#latest;
      const wait = at + GATHER_MS - performance.now();
      // A writer that has the store to itself would wait for nobody.
      if (wait > 0 && !writers.has(writer)) setTimeout(() => this.flush(), wait);
      else setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const writes = this.#waiting;
    if (writes.length === 0) return;
    this.#waiting = [];
    try {
      const results: unknown[] = [];
      this.#transaction(() => {
        for (const { run } of writes) results.push(run());
      });
      for (const [i, { resolve }] of writes.entries()) resolve(results[i] as never);
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
    this.#latest = { at: performance.now(), writers: new Set(writes.map(({ writer }) => writer)) };
  }
}
