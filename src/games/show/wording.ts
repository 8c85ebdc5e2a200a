// What the show's presenter says, between the three games' own lines.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { list, type Message, message, money } from '../../messages/message.ts';
import { narrateRound } from '../wheel/wording.ts';
import { type Act, gameOf, type ShowView } from './rules.ts';
import { showStandings } from './standings.ts';

export const RULES = [message('show.rules.opener'), message('show.rules.wheel'), message('show.rules.finale')];

export const ACT_TITLES: Record<Act['name'], Message> = {
  opener: message('show.act.opener'),
  wheel: message('wheel.title'),
  tiebreak: message('show.act.tiebreak'),
  finale: message('show.act.finale'),
};

/** What is said before an act's first move. */
function introduction(act: Act, seats: readonly Seat[]): Message[] {
  if (act.view.last.type !== 'started') return [];
  if (act.name === 'finale') return [message('show.finaleBegins', { name: nameOf(seats, act.view.seat) })];
  if (act.name !== 'tiebreak') return [message('show.openerBegins')];
  return [message('show.tiebreakBegins', { names: list(act.view.order.map((seat) => nameOf(seats, seat))) })];
}

/** What is said after an act's last move. */
function conclusion(act: Act, seats: readonly Seat[]): Message[] {
  if (!act.view.over || act.name === 'finale') return [];
  if (act.name === 'wheel') return [message('show.wheelOver')];
  if (act.view.winner === null) return [];
  return [
    message(act.name === 'opener' ? 'show.openerWon' : 'show.tiebreakWon', { name: nameOf(seats, act.view.winner) }),
  ];
}

function scoreboard(view: ShowView, seats: readonly Seat[]): Message[] {
  const rows = showStandings(view, seats).map(({ seat, place, total, car }) => {
    const row = { place, name: nameOf(seats, seat), total: money(total) };
    return car ? message('show.standingWithCar', { ...row, car: money(car) }) : message('show.standing', row);
  });
  return [message('show.finalScores'), ...rows];
}

/** The act's own lines. The Wheel's leave out its winner, whom a tie-break may yet change. */
function narrateAct({ act, last }: ShowView, seats: readonly Seat[]): Narration {
  if (last.type === 'left') return { lines: [message('show.left')] };
  const own = act.name === 'wheel' ? narrateRound(act.view, seats) : gameOf(act).narrate(act.view, seats);
  const framed = (lines: readonly Message[]) => [...introduction(act, seats), ...lines, ...conclusion(act, seats)];
  return { action: own.action, lines: framed(own.lines), caption: framed(own.caption ?? own.lines) };
}

export function narrate(view: ShowView, seats: readonly Seat[]): Narration {
  const { action, lines, caption = lines } = narrateAct(view, seats);
  return { action, lines: view.over ? [...lines, ...scoreboard(view, seats)] : lines, caption };
}
