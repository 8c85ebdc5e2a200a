// The colour that a seat is drawn in.
import type { Seat } from '../../core/seats.ts';

/** The class that sets `--seat`; none for nobody. */
export function seatClass(seats: readonly Seat[], seat: number | null): string {
  return seat === null ? '' : `seat-${seats[seat]?.colour ?? seat}`;
}
