// The scoreboard that a show or a game of the Wheel ends on.
import type { Seat } from '../../core/seats.ts';
import { rank, type Standing } from '../../core/standings.ts';
import { won } from '../strikes/rules.ts';
import type { WheelView } from '../wheel/types.ts';
import { type ShowView, wheelOf } from './rules.ts';

export interface ShowStanding extends Standing {
  /** The price of the car, for the seat that won it. */
  readonly car: number | null;
}

const totalsOf = (wheel: WheelView | null, seats: readonly Seat[]) =>
  seats.map((_, seat) => wheel?.players[seat]?.total ?? 0);

/** Ranks the seats by the money that they banked, with `finalist` ahead of those who are level with them. */
export function standings(wheel: WheelView | null, seats: readonly Seat[], finalist?: number): ShowStanding[] {
  return rank(totalsOf(wheel, seats), (seat) => Number(seat === finalist)).map((row) => ({ ...row, car: null }));
}

/** Ranks the seats of a show. Those who lost a tie-break are behind the rest who are level, who share their place. */
export function showStandings(view: ShowView, seats: readonly Seat[]): ShowStanding[] {
  const finale = view.act.name === 'finale' ? view.act.view : undefined;
  const car = finale && won(finale) ? finale.price : null;
  const edge = (seat: number) =>
    view.edition === 1 && finale ? Number(seat === finale.seat) : -view.beaten.includes(seat);
  return rank(totalsOf(wheelOf(view), seats), edge).map((row) => ({
    ...row,
    car: row.seat === finale?.seat ? car : null,
  }));
}
