// The one timer that a room keeps, for whichever of its timed actions comes first.
import type { Countdown } from '../rooms/protocol.ts';
import type { TimedAction } from './room/timed-actions.ts';

interface Booking {
  readonly action: TimedAction;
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
   * Books the actions that follow the step made at `stepAt`, and rings `lag` after the first is due.
   * One that fell due while this server could not act starts afresh, so that an outage costs nobody a turn.
   */
  book(actions: readonly TimedAction[], stepAt: number, lag: number): void {
    const now = Date.now();
    const kept = stepAt === this.#stepAt ? this.#bookings : [];
    this.#stepAt = stepAt;
    this.#bookings = actions.map((action) => {
      const { by, after, fromStep } = action;
      const booked = kept.find((old) => old.action.by === by && old.action.after === after);
      const running = fromStep && stepAt <= now && stepAt + after > now;
      return { action, at: booked?.at ?? (running ? stepAt : now) + after };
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

  /** The action whose time has come, if any. */
  get due(): TimedAction | undefined {
    const first = this.#bookings[0];
    return first && first.at <= Date.now() ? first.action : undefined;
  }

  /** What screens count down to. */
  get countdown(): Countdown | null {
    const shown = this.#shown;
    return shown ? { by: shown.action.by as Countdown['by'], ms: Math.max(0, shown.at - Date.now()) } : null;
  }

  /** When the countdown ends, or 0 if there is none. */
  get dueAt(): number {
    return this.#shown?.at ?? 0;
  }

  get #shown(): Booking | undefined {
    return this.#bookings.find(({ action }) => action.by !== 'roster');
  }
}
