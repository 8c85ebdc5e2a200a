// What Hi-Lo says, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type Message, message } from '../../messages/message.ts';
import { skippedTurn } from '../turns.ts';
import { FARTHEST, type Guess, HIGHEST, type HiLoView, LOWEST, PAR } from './rules.ts';

export const RANGE = { least: LOWEST, most: HIGHEST };

export const RULES = [
  message('hilo.rules.secret', RANGE),
  message('hilo.rules.par', { par: PAR }),
  message('hilo.rules.race'),
];

export const NOT_A_GUESS = message('hilo.notAGuess', RANGE);

/** Whether a guess was too long to show. */
export const isHuge = (number: number) => Math.abs(number) >= FARTHEST;

/** `2 under par`. */
export function againstPar(guesses: number): Message {
  if (guesses === PAR) return message('hilo.onPar');
  return message(guesses < PAR ? 'hilo.underPar' : 'hilo.overPar', { count: Math.abs(guesses - PAR) });
}

function reply({ count }: HiLoView, { type, number, seat }: Guess, seats: readonly Seat[]): Message {
  if (type === 'outside') return isHuge(number) ? message('hilo.outsideHuge') : message('hilo.outside', { number });
  if (type !== 'correct') return message(type === 'low' ? 'hilo.low' : 'hilo.high', { number });
  const found = { number, count, name: nameOf(seats, seat) };
  return seats.length === 1 ? message('hilo.foundAlone', { ...found, seat }) : message('hilo.found', found);
}

export function narrate(view: HiLoView, seats: readonly Seat[]): Narration {
  const { last, count } = view;
  if (last.type === 'started') return { lines: [message('hilo.started', RANGE)] };
  const name = nameOf(seats, last.seat);
  if (last.type === 'skipped') return skippedTurn(name, last.late);
  if (last.type === 'quit')
    return { lines: [message('hilo.quit', { count }), message('hilo.number', { number: view.number as number })] };
  const { number } = last;
  const action = isHuge(number) ? message('hilo.guessedHuge', { name }) : message('hilo.guessed', { name, number });
  return { action, lines: [reply(view, last, seats)] };
}
