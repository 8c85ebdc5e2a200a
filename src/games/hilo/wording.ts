// Hi-Lo in words, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { count } from '../../core/text.ts';
import { skippedTurn } from '../turns.ts';
import { FARTHEST, type Guess, HIGHEST, type HiLoView, LOWEST, PAR } from './rules.ts';

export const RULES = [
  `There is a secret number from ${LOWEST} to ${HIGHEST}. After each guess you are told which way to go.`,
  `Every whole number counts as a guess, even one outside the range. Par is ${PAR}.`,
  'Several players guess the same number in turn, and whoever hits it wins.',
];

export const NOT_A_GUESS = `Type a whole number from ${LOWEST} to ${HIGHEST}.`;

export const guesses = (n: number) => count(n, 'guess', 'guesses');

/** A guess as it is shown; one too long to show is named by its kind. */
export function shown(number: number): string {
  return Math.abs(number) < FARTHEST ? String(number) : 'A huge number';
}

/** `2 under par`. */
export function againstPar(guessCount: number): string {
  if (guessCount === PAR) return 'On par';
  return `${Math.abs(guessCount - PAR)} ${guessCount < PAR ? 'under' : 'over'} par`;
}

function reply(view: HiLoView, { type, number, seat }: Guess, seats: readonly Seat[]): string {
  if (type === 'outside') return `${shown(number)} is out of range.`;
  if (type !== 'correct') return `${number} is too ${type}.`;
  const finder = seats.length === 1 && !seats[0]?.bot ? 'You' : nameOf(seats, seat);
  return `${number} is correct! ${finder} found it after ${guesses(view.count)}.`;
}

export function narrate(view: HiLoView, seats: readonly Seat[]): Narration {
  const { last } = view;
  if (last.type === 'started') return { lines: [`I am thinking of a number from ${LOWEST} to ${HIGHEST}.`] };
  const name = nameOf(seats, last.seat);
  if (last.type === 'skipped') return skippedTurn(name, last.late);
  if (last.type === 'quit')
    return { lines: [`You quit after ${guesses(view.count)}.`, `The number was ${view.number}.`] };
  return { action: `${name} guesses ${shown(last.number).toLowerCase()}.`, lines: [reply(view, last, seats)] };
}
