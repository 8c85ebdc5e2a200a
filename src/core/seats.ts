// Who is playing: people, teams and computer players.
import * as v from 'valibot';
import { message } from '../messages/message.ts';
import { issue } from '../messages/schema.ts';
import { line, whole } from './text.ts';

export const MAX_SEATS = 6;
export const MAX_NAME = 24;
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Seat {
  readonly name: string;
  /** Set for a computer player. */
  readonly bot?: Level;
  /** Which of the six podium colours it wears, where that is not the one of its place. */
  readonly colour?: number;
}

/** One person in a room, who plays for a seat with others or, having none, only in private. */
export interface Member {
  readonly id: number;
  readonly name: string;
  readonly seat: number | null;
  /** The host has removed them, so their name is not to be shown to the room. */
  readonly removed?: boolean;
}

export type Members = ReadonlyMap<number, Member>;

export const nameSchema = v.pipe(
  line(message('name.tooLong', { most: MAX_NAME }), MAX_NAME),
  v.nonEmpty(issue('name.empty')),
);

export const seatNumber = whole('seat.range', 0, MAX_SEATS - 1);

const seatSchema = v.object(
  { name: nameSchema, bot: v.optional(v.picklist(LEVELS, issue('seat.level'))), colour: v.optional(seatNumber) },
  issue('seat.needsName'),
);

export function seatsSchema(most = MAX_SEATS) {
  const count = issue('seat.count', { most });
  return v.pipe(v.array(seatSchema, count), v.minLength(1, count), v.maxLength(most, count));
}

export const memberSchema = v.object({
  id: v.pipe(v.number(), v.safeInteger()),
  name: nameSchema,
  seat: v.nullable(seatNumber),
  removed: v.optional(v.boolean()),
});

const BOT_NAMES = ['Robo', 'Pixel', 'Gizmo', 'Sprocket', 'Widget', 'Bolt'] as const;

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
