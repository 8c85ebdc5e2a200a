// The scoreboard that a show or a game of the Wheel ends on.
import type { Seat } from '../../core/seats.ts';
import { rank, type Standing } from '../../core/standings.ts';
import { message, money, type Value } from '../../messages/message.ts';
import { won } from '../strikes/rules.ts';
import type { WheelView } from '../wheel/types.ts';
import { type ShowView, wheelOf } from './rules.ts';

export interface ShowStanding extends Standing {
  /** The price of the car, for the seat that won it. */
  readonly car: number | null;
  /** All that it won besides its total: the finale's prize, then those of the wedges. */
  readonly prizes: readonly Value[];
}

const totalsOf = (wheel: WheelView | null, seats: readonly Seat[]) =>
  seats.map((_, seat) => wheel?.players[seat]?.total ?? 0);

/** What a seat won at the Wheel besides its total. A show may name its own `prize` for the bonus round. */
function prizesOf(wheel: WheelView | null, seat: number, prize = ''): Value[] {
  if (!wheel) return [];
  const { bonus, rules, players } = wheel;
  const top = prize || message('show.bonusOf', { amount: money(rules.bonusPrize, rules.unit) });
  return [...(bonus?.won && bonus.seat === seat ? [top] : []), ...(players[seat]?.kept ?? [])];
}

/** Ranks the seats by the money that they banked, with `finalist` ahead of those who are level with them. */
export function standings(wheel: WheelView | null, seats: readonly Seat[], finalist?: number): ShowStanding[] {
  return rank(totalsOf(wheel, seats), (seat) => Number(seat === finalist)).map((row) => ({
    ...row,
    car: null,
    prizes: prizesOf(wheel, row.seat),
  }));
}

/** Ranks the seats of a show. Those who lost a tie-break are behind the rest who are level, who share their place. */
export function showStandings(view: ShowView, seats: readonly Seat[]): ShowStanding[] {
  const finale = view.act.name === 'finale' ? view.act.view : undefined;
  const car = finale && won(finale) ? finale.price : null;
  const edge = (seat: number) =>
    view.edition === 1 && finale ? Number(seat === finale.seat) : -view.beaten.includes(seat);
  const { prize } = view.programme;
  return rank(totalsOf(wheelOf(view), seats), edge).map((row) => {
    const price = row.seat === finale?.seat ? car : null;
    const top = price === null ? [] : [prize || message('show.carOf', { price: money(price) })];
    return { ...row, car: price, prizes: [...top, ...prizesOf(wheelOf(view), row.seat, prize)] };
  });
}

/** The seats that won a show that is over. One that the host ended before anything was banked has none. */
export function champions(view: ShowView, seats: readonly Seat[]): number[] {
  const first = view.over ? showStandings(view, seats).filter(({ place }) => place === 1) : [];
  return first.filter(({ total }) => total > 0 || view.last.type !== 'left').map(({ seat }) => seat);
}
