// The errors that a user can cause. Each message is one sentence that can be shown as it is.

/** A game was asked for that cannot be played: too many seats, no puzzles, an impossible rig. */
export class SetupError extends Error {
  override name = 'SetupError';
}

/** A saved game is damaged, comes from another program, or comes from a newer Primetime. */
export class SaveError extends Error {
  override name = 'SaveError';
}
