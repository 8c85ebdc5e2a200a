// Users' text made safe to show, and the schemas for simple fields.

import * as v from 'valibot';
import type { Message, MessageId } from '../messages/message.ts';
import { asIssue, issue } from '../messages/schema.ts';

/** Control characters and invisible marks, which could restyle a terminal, reorder a page or take up a tile. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** No script stacks more than eight accents, and composing a long pile of them takes quadratic time. */
const PILED_ACCENTS = /(\p{M}{8})\p{M}+/gu;

/** One printable line: composed accents, single spaces, nothing that a terminal would obey. */
export function cleanText(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(UNPRINTABLE, '')
    .replace(PILED_ACCENTS, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** A schema for a line of users' text, which is cleaned on the way in. */
export function line(tooLong: Message, longest: number) {
  return v.pipe(v.string(issue('input.text')), v.transform(cleanText), v.maxLength(longest, asIssue(tooLong)));
}

/** A schema for a field that is true or false. */
export const flag = (name: string) => v.boolean(issue('input.switch', { name }));

export function isWhole(input: unknown, least: number, most: number): input is number {
  return typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most;
}

/** A schema for a whole number in a range. `id` says so of the thing that it counts. */
export function whole(id: RangeMessageId, least: number, most: number) {
  return v.custom<number>((input) => isWhole(input, least, most), asIssue({ id, values: { least, most } }));
}

/** The messages that state a range. */
type RangeMessageId = Extract<MessageId, `${string}.range`>;
