// Why a request to a room fails.
import { MessageError } from '../messages/error.ts';
import { type Arguments, type Message, type MessageId, message } from '../messages/message.ts';
import type { Ending } from '../rooms/protocol.ts';

/** The request cannot be granted, and nothing has changed. */
export class Refusal extends MessageError {
  override name = 'Refusal';
}

export const refusal = <Id extends MessageId>(id: Id, ...values: Arguments<Id>) => new Refusal(message(id, ...values));

const ENDINGS: Readonly<Record<Ending, Message>> = {
  closed: message('room.closed'),
  removed: message('room.removed'),
  left: message('room.left'),
  gone: message('room.gone'),
  unrecognised: message('room.unrecognised'),
  damaged: message('room.damaged'),
};

/** The room, or the asker's place in it, is not there, so asking again is no use. */
export class RoomEndedError extends Refusal {
  readonly ending: Ending;

  constructor(ending: Ending, options?: ErrorOptions) {
    super(ENDINGS[ending], options);
    this.ending = ending;
  }
}

/** The store failed, and has changed nothing. The message is for whoever runs the server. */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** The store failed in the middle of a write, which may or may not have been made. */
export class UnsureWriteError extends StoreError {}

/** What to tell a client of anything that was thrown. */
export function reasonFor(error: unknown): Message {
  if (error instanceof MessageError) return error.reason;
  if (error instanceof UnsureWriteError) return message('room.unsure');
  return message(error instanceof StoreError ? 'room.storeDown' : 'error.unexpected');
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
