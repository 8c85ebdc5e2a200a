// Three Strikes in words, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type StrikesEvent, type StrikesView, won } from './rules.ts';

export const RULES = [
  'The price of the car has five different digits. The bag holds a chip for each of them, and three strikes.',
  'Draw a digit and say where it goes. If you are right it lights up; if not, it goes back in the bag.',
  'Light all five digits before the third strike to win the car.',
  'It is hard: against three strike chips, perfect play wins about 1 game in 6.',
];

export const ONE_STRIKE_RULE = 'In this variant the bag holds one strike chip, which goes back in each time.';

function result(last: StrikesEvent, who: string): string[] {
  if (last.type === 'digit') return [`${who} picked the digit: ${last.digit}`];
  if (last.type === 'strike') return [`${who} picked a strike!!!`];
  if (last.type === 'placed') return [`Correct, ${midSentence(who)} picked the correct position!!!`];
  return last.type === 'missed' ? [`Sorry! ${who} guessed the wrong position`] : [];
}

function ending(view: StrikesView, who: string): string[] {
  if (!view.over) return [];
  const verdict = won(view)
    ? `Congratulations, ${midSentence(who)} won the car!`
    : `Sorry, ${midSentence(who)} lost the game!`;
  return [verdict, `The price of the car was: $${view.price}`];
}

const midSentence = (who: string) => (who === 'You' ? 'you' : who);

export function narrate(view: StrikesView, seats: readonly Seat[]): Narration {
  const { last } = view;
  const name = nameOf(seats, view.seat);
  const who = seats[view.seat]?.bot ? name : 'You';
  const lines = [...result(last, who), ...ending(view, who)];
  return 'position' in last
    ? { action: `${name} tries the ${last.digit} in position ${last.position}.`, lines }
    : { lines };
}
