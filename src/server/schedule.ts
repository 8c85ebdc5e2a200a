// The one timer that a room keeps, for whichever of its chores comes first.
import type { Countdown } from '../rooms/protocol.ts';
import type { Chore } from './room/chores.ts';

interface Booking {
  readonly chore: Chore;
  readonly at: number;
}

export class Schedule {
  readonly #ring: () => void;
  #bookings: Booking[] = [];
  #timer: NodeJS.Timeout | undefined;
  #stepAt = 0;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /**
   * Books the chores that follow the step made at `stepAt`, and rings `lag` after the first is ripe.
   * One that fell due while this server could not act starts afresh, so that an outage costs nobody a turn.
   */
  book(chores: readonly Chore[], stepAt: number, lag: number): void {
    const now = Date.now();
    const kept = stepAt === this.#stepAt ? this.#bookings : [];
    this.#stepAt = stepAt;
    this.#bookings = chores.map((chore) => {
      const { by, after } = chore;
      const booked = kept.find((old) => old.chore.by === by && old.chore.after === after);
      const running = (by === 'bot' || by === 'clock') && stepAt <= now && stepAt + after > now;
      return { chore, at: booked?.at ?? (running ? stepAt : now) + after };
    });
    this.#bookings.sort((a, b) => a.at - b.at);
    clearTimeout(this.#timer);
    const first = this.#bookings[0];
    // A timer may fire a millisecond early by the wall clock.
    this.#timer = first && setTimeout(this.#ring, Math.max(0, first.at + lag - now) + 2);
  }

  clear(): void {
    this.book([], 0, 0);
  }

  /** The chore whose time has come, if any. */
  get ripe(): Chore | undefined {
    const first = this.#bookings[0];
    return first && first.at <= Date.now() ? first.chore : undefined;
  }

  /** What screens count down to. */
  get countdown(): Countdown | null {
    for (const { chore, at } of this.#bookings) {
      if (chore.by !== 'rota') return { by: chore.by, ms: Math.max(0, at - Date.now()) };
    }
    return null;
  }
}
