// What the modules of several games share.
import type { Skip } from '../../core/moves.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type Message, message, type Value } from '../../messages/message.ts';
import type { Exit, HostAction } from './module.ts';

type Quit = { readonly type: 'quit' };

export const SKIP_TURN: HostAction<Skip> = { label: message('stage.skipTurn'), letter: 'T', move: { type: 'skip' } };

export const END_GAME: Exit<Quit> = {
  label: message('stage.endGame'),
  question: message('stage.endGame.question'),
  move: { type: 'quit' },
};

/** A player's Quit ends the game for everyone, so only a screen with the host's rights has it. */
export const quit = (host: boolean): Exit<Quit> | null => (host ? { ...END_GAME, label: message('stage.quit') } : null);

export function toPlay(turn: number | null, seats: readonly Seat[]): Message[] {
  return turn === null ? [] : [message('stage.toPlay', { seat: turn, name: nameOf(seats, turn) })];
}

export const finalistNote = (seats: readonly Seat[], seat: number, prize: Value) =>
  message('show.finaleBegins', { name: nameOf(seats, seat), prize });
