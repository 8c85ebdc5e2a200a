// Default names for seats as they are added.
import { type Level, MAX_SEATS, type Seat, seatsFor } from '../../../core/seats.ts';

const defaults = (bot?: Level) => (bot ? seatsFor(0, MAX_SEATS + 1, bot) : seatsFor(MAX_SEATS + 1));

/** A person or a computer player with the first default name that is free. */
export function newSeat(others: readonly Seat[], bot?: Level): Seat {
  return defaults(bot).find(({ name }) => !others.some((other) => other.name === name)) as Seat;
}

export function hasDefaultName({ name, bot }: Seat): boolean {
  return defaults(bot).some((seat) => seat.name === name);
}
