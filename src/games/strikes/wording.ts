// What Three Strikes says, for every interface.
import type { Narration } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type Message, message } from '../../messages/message.ts';
import { type StrikesEvent, type StrikesView, won } from './rules.ts';

interface Contestant {
  readonly seat: number;
  readonly name: string;
}

export function rules({ oneStrike }: OptionValues): Message[] {
  const last = oneStrike ? 'strikes.rules.oneStrike' : 'strikes.rules.hard';
  return [message('strikes.rules.bag'), message('strikes.rules.draw'), message('strikes.rules.win'), message(last)];
}

function result(last: StrikesEvent, who: Contestant): Message[] {
  if (last.type === 'digit') return [message('strikes.digit', { ...who, digit: last.digit })];
  if (last.type === 'strike') return [message('strikes.strike', who)];
  if (last.type === 'placed') return [message('strikes.placed', who)];
  return last.type === 'missed' ? [message('strikes.missed', who)] : [];
}

function ending(view: StrikesView, who: Contestant): Message[] {
  if (view.price === null) return [];
  return [message(won(view) ? 'strikes.won' : 'strikes.lost', who), message('strikes.price', { price: view.price })];
}

export function narrate(view: StrikesView, seats: readonly Seat[]): Narration {
  const { last, seat } = view;
  const name = nameOf(seats, seat);
  const lines = [...result(last, { seat, name }), ...ending(view, { seat, name })];
  if (!('position' in last)) return { lines };
  return { action: message('strikes.tries', { name, digit: last.digit, position: last.position }), lines };
}
