// An error that a user can cause, or needs to be told of.
import type { Message } from './message.ts';
import { english } from './wording.ts';

/** Its `message` is one English sentence, and its `reason` is the same as data, for a screen in any language. */
export class MessageError extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(english(reason), options);
    this.reason = reason;
  }
}

/** What to tell a user of anything that was thrown. */
export function reasonOf(error: unknown): Message {
  return error instanceof MessageError ? error.reason : { id: 'error.unexpected' };
}
