// Why a request to a room fails. Each message is one sentence that can be shown as it is.

/** The request cannot be granted, and nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** The room, or the asker's place in it, no longer exists, so asking again is no use. */
export class Farewell extends Refusal {
  readonly status: 'gone' | 'removed';

  constructor(status: Farewell['status'], why: string) {
    super(why);
    this.status = status;
  }
}

/** The store failed. A write that fails in this way may or may not have been made. */
export class StoreError extends Error {
  override name = 'StoreError';
}

export const NO_SUCH_ROOM = 'There is no room with that code; it may have been closed.';
export const REMOVED = 'The host has removed you from the room. You can join again.';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
