// Default names for seats as they are added.
import { type Level, MAX_SEATS, type Seat } from '../../../core/seats.ts';
import { message } from '../../../messages/message.ts';
import type { Wording } from '../../../messages/wording.ts';

export type SeatKind = Level | 'person';

function defaultNames(bot: Level | undefined, wording: Wording): string[] {
  const name = (number: number) =>
    bot ? message('setup.botName', { number: `${number}` }) : message('setup.player', { number });
  return Array.from({ length: MAX_SEATS }, (_, i) => wording.text(name(i + 1)));
}

/** A person or a computer player with the first default name that is free. */
export function newSeat(others: readonly Seat[], bot: Level | undefined, wording: Wording): Seat {
  const name = defaultNames(bot, wording).find((each) => !others.some((other) => other.name === each)) ?? '';
  return bot ? { name, bot } : { name };
}

export function seatsOfKinds(kinds: readonly SeatKind[], wording: Wording): Seat[] {
  const seats: Seat[] = [];
  for (const kind of kinds) seats.push(newSeat(seats, kind === 'person' ? undefined : kind, wording));
  return seats;
}

export function hasDefaultName({ name, bot }: Seat, wording: Wording): boolean {
  return defaultNames(bot, wording).includes(name);
}
