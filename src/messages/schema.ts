// Messages in valibot's schemas, whose own messages can only be strings.
import * as v from 'valibot';
import { type Arguments, type Message, type MessageId, message } from './message.ts';

/** A message where a schema asks for a string. `parse` gives it back as data. */
export function issue<Id extends MessageId>(id: Id, ...values: Arguments<Id>): string {
  return asIssue(message(id, ...values));
}

export const asIssue = (reason: Message): string => JSON.stringify(reason);

const FIRST_ISSUE = { abortEarly: true, message: issue('error.malformed') };

/** The input as the schema cleans it, or the reason for its first fault. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): { output: T } | { reason: Message } {
  const result = v.safeParse(schema, input, FIRST_ISSUE);
  return result.success ? result : { reason: JSON.parse(result.issues[0].message) };
}
