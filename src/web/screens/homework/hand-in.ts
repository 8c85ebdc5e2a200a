// The file that a pupil hands in: their name, and the record of their practice, from which all else is worked out.
import * as v from 'valibot';
import { Match } from '../../../core/match.ts';
import { formatOf, kindOfText } from '../../../core/own-files.ts';
import { recordSchema, type StoredRecord } from '../../../core/record.ts';
import { nameSchema } from '../../../core/seats.ts';
import { practice } from '../../../games/tossup/index.ts';
import { MessageError } from '../../../messages/error.ts';
import { message } from '../../../messages/message.ts';
import { listNameSchema } from '../../../words/shared-list.ts';

const FORMAT = formatOf('homework');
const VERSION = 1;
const MOST_MEGABYTES = 2;

export interface HandIn {
  /** The name of the list. */
  readonly list: string;
  readonly pupil: string;
  /** The same in every file that is saved from one practice, however far it had got. */
  readonly practice: string;
  readonly record: StoredRecord;
}

export const handInSchema = v.object({
  list: listNameSchema,
  pupil: nameSchema,
  practice: v.pipe(v.string(), v.maxLength(100)),
  record: recordSchema,
});

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

export const handInText = (handIn: HandIn) => JSON.stringify({ format: FORMAT, version: VERSION, ...handIn });

/** Rejects with a MessageError that names the file. */
export async function readHandIn(file: File): Promise<HandIn> {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 2 ** 20)
    throw new MessageError(message('homework.fileTooLarge', { name, megabytes: MOST_MEGABYTES }));
  try {
    const text = await file.text();
    if (kindOfText(text) !== 'homework') throw new MessageError(message('homework.fileForeign', { name }));
    const data = JSON.parse(text);
    if (v.parse(headSchema, data).version > VERSION) throw new MessageError(message('homework.fileNewer', { name }));
    const handIn = v.parse(handInSchema, data, { abortEarly: true });
    return { ...handIn, record: Match.replay(practice, handIn.record).record };
  } catch (cause) {
    const named = cause instanceof MessageError && cause.reason.values?.name === name;
    throw named ? cause : new MessageError(message('homework.fileDamaged', { name }), { cause });
  }
}
