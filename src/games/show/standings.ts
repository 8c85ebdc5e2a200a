// The scoreboard that a show or a game of the Wheel ends on.
import { everySeat, type Seat } from '../../core/seats.ts';
import { won } from '../strikes/rules.ts';
import type { WheelView } from '../wheel/types.ts';
import { type ShowView, wheelOf } from './rules.ts';

export interface Standing {
  readonly seat: number;
  /** From 1. Seats that are level share a place. */
  readonly place: number;
  readonly total: number;
  /** The price of the car, for the seat that won it. */
  readonly car: number | null;
}

/**
 * Ranks the seats by the money that they banked.
 * Pre: none. Post: best first; `finalist`, who won any tie-break, is ahead of those level with them.
 */
export function standings(wheel: WheelView | null, seats: readonly Seat[], finalist?: number): Standing[] {
  const total = (seat: number) => wheel?.players[seat]?.total ?? 0;
  const merit = (seat: number) => total(seat) + (seat === finalist ? 0.5 : 0);
  const all = everySeat(seats);
  const place = (seat: number) => 1 + all.filter((other) => merit(other) > merit(seat)).length;
  return all
    .map((seat) => ({ seat, place: place(seat), total: total(seat), car: null }))
    .sort((a, b) => a.place - b.place);
}

/**
 * Ranks the seats of a show.
 * Pre: none. Post: as `standings`, with the car beside its winner.
 */
export function showStandings(view: ShowView, seats: readonly Seat[]): Standing[] {
  const finale = view.act.name === 'finale' ? view.act.view : undefined;
  const car = finale && won(finale) ? finale.price : null;
  return standings(wheelOf(view), seats, finale?.seat).map((row) =>
    row.seat === finale?.seat ? { ...row, car } : row,
  );
}
