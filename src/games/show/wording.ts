// What the show's presenter says, between its games' own lines.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { list, type Message, type MessageId, message, money } from '../../messages/message.ts';
import { BONUS_RULE } from '../wheel/how-to-play.ts';
import { narrateRound, SEGMENT_TITLES } from '../wheel/wording.ts';
import type { Programme } from './options.ts';
import { gameOf, isWheel, type ShowView } from './rules.ts';
import { champions, showStandings } from './standings.ts';

export function howToPlay({ opener, finale, prize }: Programme, unit: string): Message[] {
  const strikes = prize ? message('show.rules.finaleFor', { prize }) : message('show.rules.finale');
  return [
    message(opener === 'hilo' ? 'show.rules.opener' : 'wheel.rules.tossUp'),
    message('show.rules.wheel', { unit }),
    ...{ strikes: [strikes], bonus: [BONUS_RULE], none: [] }[finale],
  ];
}

/** The name of the part of the show that is being played. */
export function actTitle({ act, programme: { prize } }: ShowView): Message {
  if (isWheel(act)) return SEGMENT_TITLES[act.view.segment] ?? message('wheel.title');
  if (act.name === 'finale') return prize ? message('show.act.finaleFor', { prize }) : message('show.act.finale');
  return message(act.name === 'opener' ? 'show.act.opener' : 'show.act.tiebreak');
}

/** What is said before an act's first move. */
function introduction({ act, programme }: ShowView, seats: readonly Seat[]): Message[] {
  if (act.view.last.type !== 'started') return [];
  const { finale } = programme;
  const prize = programme.prize || message(finale === 'bonus' ? 'show.theBonus' : 'show.theCar');
  if (act.name === 'finale') return [message('show.finaleBegins', { name: nameOf(seats, act.view.seat), prize })];
  if (act.name !== 'tiebreak') return [message('show.openerBegins')];
  return [
    message('show.tiebreakBegins', { names: list(act.view.order.map((seat) => nameOf(seats, seat))), finale, prize }),
  ];
}

/** What is said after an act's last move. */
function conclusion({ act }: ShowView, seats: readonly Seat[]): Message[] {
  if (!act.view.over || act.name === 'finale') return [];
  if (isWheel(act)) return act.name === 'wheel' ? [message('show.wheelOver')] : [];
  if (act.view.winner === null) return [];
  return [
    message(act.name === 'opener' ? 'show.openerWon' : 'show.tiebreakWon', { name: nameOf(seats, act.view.winner) }),
  ];
}

/** Each sentence of Three Strikes that speaks of the car, and one with the same values that does not. */
const WITHOUT_CAR: Partial<Record<MessageId, MessageId>> = {
  'strikes.rules.bag': 'show.prize.bag',
  'strikes.rules.win': 'show.prize.win',
  'strikes.price': 'show.prize.price',
  'strikes.goal': 'show.prize.goal',
  'strikes.why.best': 'show.prize.best',
  'strikes.why.worse': 'show.prize.worse',
};

/** An act's rule, event or advice, as it is put when the host may have a prize of their own. */
export function forPrize(line: Message, { prize }: Programme): Message {
  const id = prize && WITHOUT_CAR[line.id];
  return id ? { ...line, id } : line;
}

/** Missing the car loses nobody the show, and the host may have put another prize in its place. */
function inShow(line: Message, programme: Programme): Message {
  const { prize } = programme;
  if (line.id === 'strikes.lost') return message('show.finaleLost');
  if (line.id === 'strikes.won' && prize) return message('show.finaleWon', { name: `${line.values?.name}`, prize });
  return forPrize(line, programme);
}

/** The act's own lines. The Wheel's leave out its winner, whom a tie-break may yet change. */
function narrateAct(view: ShowView, seats: readonly Seat[]): Narration {
  const { act, last, programme } = view;
  if (last.type === 'left' || last.type === 'closed') return { lines: [message('show.left')] };
  const own = isWheel(act) ? narrateRound(act.view, seats, programme.prize) : gameOf(act).narrate(act.view, seats);
  const framed = (lines: readonly Message[]) => [
    ...introduction(view, seats),
    ...lines.map((line) => inShow(line, programme)),
    ...conclusion(view, seats),
  ];
  return { action: own.action, lines: framed(own.lines), caption: framed(own.caption ?? own.lines) };
}

function scoreboard(view: ShowView, seats: readonly Seat[]): Message[] {
  const rows = showStandings(view, seats).map(({ seat, place, total, prizes }) => {
    const won = list([money(total, view.unit), ...prizes]);
    return message('show.standing', { place, name: nameOf(seats, seat), won });
  });
  return [message('show.finalScores'), ...rows];
}

/** The cheer that a show ends on, whatever became of the finale; null while it goes on, or if nobody has won it. */
export function celebration(view: ShowView, seats: readonly Seat[]): Message | null {
  const names = champions(view, seats).map((seat) => nameOf(seats, seat));
  return names.length > 0 ? message('show.champions', { count: names.length, names: list(names) }) : null;
}

export function narrate(view: ShowView, seats: readonly Seat[]): Narration {
  const { action, lines, caption = lines } = narrateAct(view, seats);
  if (!view.over) return { action, lines, caption };
  const cheer = [celebration(view, seats) ?? []].flat();
  return { action, lines: [...lines, ...cheer, ...scoreboard(view, seats)], caption: [...caption, ...cheer] };
}
