// The show in words: what the presenter says between the three games' own lines.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { dollars, listed } from '../../core/text.ts';
import { event, roundResult } from '../wheel/wording.ts';
import { type Act, gameOf, type ShowView } from './rules.ts';
import { showStandings } from './standings.ts';

export const RULES = [
  'First, everyone guesses one Hi-Lo number in turn. Whoever hits it spins first.',
  'Then the Wheel, for the chosen rounds. The most money wins, and Hi-Lo settles a tie.',
  'The winner plays Three Strikes for the car. If a computer player wins, the best-placed person does.',
];

export const ACT_TITLES: Record<Act['name'], string> = {
  opener: 'Hi-Lo for the first spin',
  wheel: 'The Wheel',
  tiebreak: 'Hi-Lo tie-break',
  finale: 'Three Strikes for the car',
};

/** What is said before an act's first move. */
export function introduction(act: Act, seats: readonly Seat[]): string[] {
  if (act.view.last.type !== 'started') return [];
  if (act.name === 'finale') return [`${nameOf(seats, act.view.seat)} plays for the car.`];
  if (act.name !== 'tiebreak') return ['Whoever hits the number spins first.'];
  return [
    `${listed(act.view.order.map((seat) => nameOf(seats, seat)))} are level. Whoever hits the number plays for the car.`,
  ];
}

/** What is said after an act's last move. */
export function conclusion(act: Act, seats: readonly Seat[]): string[] {
  if (!act.view.over || act.name === 'finale') return [];
  if (act.name === 'wheel') return ['That was the last round of the Wheel.'];
  if (act.view.winner === null) return [];
  return [`${nameOf(seats, act.view.winner)} ${act.name === 'opener' ? 'spins first' : 'wins the tie-break'}.`];
}

export function scoreboard(view: ShowView, seats: readonly Seat[]): string[] {
  const rows = showStandings(view, seats).map(({ seat, place, total, car }) => {
    return `${place}. ${nameOf(seats, seat)}: ${dollars(total)}${car ? ` and the ${dollars(car)} car` : ''}`;
  });
  return ['Final scores:', ...rows];
}

/** The act's own lines. The Wheel's leave out its winner, whom a tie-break may yet change. */
function actLines({ act, last }: ShowView, seats: readonly Seat[]): Narration {
  if (last.type === 'left') return { lines: ['The show ends here.'] };
  const { action, lines } = act.name === 'wheel' ? event(act.view, seats) : gameOf(act).narrate(act.view, seats);
  const result = act.name === 'wheel' ? roundResult(act.view, seats) : [];
  return { action, lines: [...introduction(act, seats), ...lines, ...result, ...conclusion(act, seats)] };
}

export function narrate(view: ShowView, seats: readonly Seat[]): Narration {
  const { action, lines } = actLines(view, seats);
  return { action, lines: view.over ? [...lines, ...scoreboard(view, seats)] : lines };
}
