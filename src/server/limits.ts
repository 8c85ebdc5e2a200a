// How much a server takes on, and how long it waits.

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const LIMITS = {
  /** Holds the longest list in any of the languages. */
  messageBytes: 2_000_000,
  /** For each connection. A message counts once more for each `bytesPerMessage` in it. */
  messages: { burst: 300, perSecond: 20 },
  bytesPerMessage: 20_000,
  /** These are for each address, which a whole school may share. */
  wrongCodes: { burst: 300, perSecond: 1 },
  newRooms: { burst: 100, perSecond: 1 / 60 },
  newConnections: { burst: 3000, perSecond: 50 },
  connectionsPerAddress: 2000,
  connections: 20_000,
  rooms: 5000,
  /** These are for each room on each server. */
  watchers: 100,
  connectionsPerToken: 8,
};

export const TIMING = {
  /** How long a room is kept after its last change. */
  idleMs: 7 * 24 * 60 * 60 * 1000,
  sweepMs: 10 * 60 * 1000,
  /** The heartbeat, by which servers hear of each other and a silent phone is noticed. */
  beatMs: 2000,
  /** How long a phone that has dropped keeps its go, so that a reload costs nothing. */
  graceMs: 4000,
  /** How long one who has joined counts as present before their phone connects. */
  arrivalMs: 10_000,
  /** How long a check that the store can be written to is believed. */
  healthMs: 1000,
  /** How long the room waits for an absent host before it stands in. */
  standInMs: 15_000,
  /** How long a connection may stay open without entering a room. */
  entryMs: 20_000,
};

export type Limits = typeof LIMITS;
export type Timing = typeof TIMING;

/** It can go into debt, and be paid back. */
export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #at = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Gives what is left afterwards. */
  spend(amount: number): number {
    const now = performance.now();
    const { burst, perSecond } = this.#rate;
    this.#left = Math.min(burst, this.#left + ((now - this.#at) / 1000) * perSecond) - amount;
    this.#at = now;
    return this.#left;
  }

  get spent(): boolean {
    return this.spend(0) < 1;
  }

  get full(): boolean {
    return this.spend(0) === this.#rate.burst;
  }

  /** Spends one, if there is one. */
  take(): boolean {
    return !this.spent && this.spend(1) >= 0;
  }
}
