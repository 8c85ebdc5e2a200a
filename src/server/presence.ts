// Who is connected to one room.
import type { Timing } from './limits.ts';
import { WATCHER, type Who } from './room/entries.ts';

export class Presence {
  readonly #timing: Timing;
  /** How many connections each has to this server. */
  readonly #here = new Map<Who, number>();
  #elsewhere: ReadonlySet<Who> = new Set();
  /** When each joined, of those whose phones have yet to connect. */
  readonly #arriving = new Map<Who, number>();
  /** When each was last connected. One who has not been seen may have been cut off by this server's own restart. */
  readonly #lastSeen = new Map<Who, number>();
  readonly #since = Date.now();
  /** It grows whenever somebody comes or goes. */
  changes = 0;

  constructor(timing: Timing) {
    this.#timing = timing;
  }

  has(who: Who): boolean {
    return this.#here.has(who) || this.#elsewhere.has(who);
  }

  /** Whether a member is present, or has joined a moment ago and is about to be. */
  expects(who: Who): boolean {
    return this.has(who) || Date.now() - (this.#arriving.get(who) ?? 0) < this.#timing.arrivalMs;
  }

  /** Whether a member is present, or dropped a moment ago and may be back, as after a reload. */
  awaits(who: Who): boolean {
    return this.has(who) || Date.now() - (this.#lastSeen.get(who) ?? this.#since) < this.#timing.graceMs;
  }

  /** Who is connected to this server. */
  get here(): Who[] {
    return [...this.#here.keys()];
  }

  joined(who: Who): void {
    for (const earlier of this.#arriving.keys()) if (!this.expects(earlier)) this.#arriving.delete(earlier);
    if (!this.has(who)) this.#arriving.set(who, Date.now());
  }

  connected(who: Who): void {
    this.#count(who, 1);
  }

  disconnected(who: Who): void {
    this.#count(who, -1);
  }

  /** Notes who is connected to other servers. */
  setElsewhere(others: ReadonlySet<Who>): void {
    const known = this.#elsewhere;
    if (others.size === known.size && [...others].every((who) => known.has(who))) return;
    for (const who of others) this.#arriving.delete(who);
    for (const who of known) this.#lastSeen.set(who, Date.now());
    this.#elsewhere = others;
    this.changes++;
  }

  #count(who: Who, change: number): void {
    if (who === WATCHER) return;
    const had = this.has(who);
    const connections = (this.#here.get(who) ?? 0) + change;
    if (connections > 0) this.#here.set(who, connections);
    else this.#here.delete(who);
    this.#arriving.delete(who);
    this.#lastSeen.set(who, Date.now());
    if (this.has(who) !== had) this.changes++;
  }
}
