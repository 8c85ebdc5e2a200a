// Who is playing: people, teams and computer players.
import * as v from 'valibot';
import { line } from './text.ts';

export const MAX_SEATS = 6;
export const MAX_NAME = 24;
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Seat {
  readonly name: string;
  /** Set for a computer player. */
  readonly bot?: Level;
}

export const nameSchema = v.pipe(line('A name', MAX_NAME), v.nonEmpty('A name cannot be empty.'));

const seatSchema = v.object(
  { name: nameSchema, bot: v.optional(v.picklist(LEVELS, 'A level is easy, medium or hard.')) },
  'A seat needs a name.',
);

export function seatsSchema(most = MAX_SEATS) {
  const message = `This game takes ${most === 1 ? 'one player' : `1 to ${most} players`}, computer players included.`;
  return v.pipe(v.array(seatSchema, message), v.minLength(1, message), v.maxLength(most, message));
}

export const BOT_NAMES = ['Robo', 'Pixel', 'Gizmo', 'Sprocket', 'Widget', 'Bolt'] as const;

/** Seats with their default names: the people first, then the computer players. */
export function seatsFor(people: number, bots = 0, level: Level = 'medium'): Seat[] {
  return [
    ...Array.from({ length: people }, (_, i) => ({ name: `Player ${i + 1}` })),
    ...Array.from({ length: bots }, (_, i) => ({ name: BOT_NAMES[i] ?? `Bot ${i + 1}`, bot: level })),
  ];
}

export function nameOf(seats: readonly Seat[], seat: number): string {
  return seats[seat]?.name ?? `Player ${seat + 1}`;
}

/** The numbers of all the seats, in order. */
export function everySeat(seats: readonly unknown[]): number[] {
  return seats.map((_, seat) => seat);
}
