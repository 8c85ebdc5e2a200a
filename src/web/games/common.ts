// What the modules of several games share.
import type { Skip } from '../../core/moves.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type Message, message, type Value } from '../../messages/message.ts';
import type { Exit, HostAction } from './module.ts';

type Quit = { readonly type: 'quit' };
type Judge = { readonly type: 'judge'; readonly right: boolean; readonly seat?: number };

export const SKIP_TURN: HostAction<Skip> = { label: message('stage.skipTurn'), letter: 'T', move: { type: 'skip' } };

export const judging = (seat: number | null, right: boolean): Judge => ({
  type: 'judge',
  right,
  ...(seat !== null && { seat }),
});

/** The host's verdicts on what a seat has said. */
export const verdicts = (seat: number | null): HostAction<Judge>[] => [
  { label: message('stage.wheel.accept'), seat, letter: 'Y', move: judging(seat, true) },
  { label: message('stage.wheel.reject'), seat, letter: 'W', move: judging(seat, false) },
];

export const END_GAME: Exit<Quit> = {
  label: message('stage.endGame'),
  question: message('stage.endGame.question'),
  move: { type: 'quit' },
};

/** Ends a game as its totals stand. */
export const FINISH_GAME: Exit<{ readonly type: 'finish' }> = { ...END_GAME, move: { type: 'finish' } };

/** A player's Quit ends the game for everyone, so only a screen with the host's rights has it. */
export const quit = (host: boolean): Exit<Quit> | null => (host ? { ...END_GAME, label: message('stage.quit') } : null);

export function toPlay(turn: number | null, seats: readonly Seat[]): Message[] {
  return turn === null ? [] : [message('stage.toPlay', { seat: turn, name: nameOf(seats, turn) })];
}

/** What a screen reader is told of a new puzzle. */
export const categoryAndClue = ({ category, clue }: { category: string; clue: string }): Message[] => [
  ...(category ? [message('stage.wheel.category', { category })] : []),
  ...(clue ? [message('stage.wheel.clue', { clue })] : []),
];

export const finalistNote = (seats: readonly Seat[], seat: number, prize: Value) =>
  message('show.finaleBegins', { name: nameOf(seats, seat), prize });
