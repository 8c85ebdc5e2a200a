// The errors that a user can cause in a game.
import { MessageError } from '../messages/error.ts';

/** A game was asked for that cannot be played: too many seats, no puzzles, an impossible rig. */
export class SetupError extends MessageError {
  override name = 'SetupError';
}

/** A saved game is damaged, comes from another program, or comes from a newer Primetime. */
export class SaveError extends MessageError {
  override name = 'SaveError';
}
