// A list as the text that a link carries: `1.DATA.CHECK`, which is a version, deflated JSON in base64url, and its hash.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hash } from '../core/hash.ts';
import { cleanText } from '../core/text.ts';
import { MessageError } from '../messages/error.ts';
import { message } from '../messages/message.ts';
import type { LanguageCode } from './languages.ts';
import { type Puzzle, puzzleSchema } from './puzzle.ts';
import { languageSchema, type PuzzleSetup, puzzlesRefusal } from './setup.ts';

const VERSION = 1;

/** Safari opens an address of up to about 80,000 characters. */
export const SHARE_LIMITS = { characters: 60_000, unpackedBytes: 1_000_000, name: 100 } as const;

export interface SharedList {
  readonly name: string;
  readonly language: LanguageCode;
  readonly puzzles: readonly Puzzle[];
}

/** Mail and chat programs may take the punctuation after a link as part of it. */
const PACKED = /^\d+\.([\w-]+)\.([\da-f]{8})/;

const rowOf = ({ text, clue = '', category = '' }: Puzzle) => [text, clue, category];

const rowSchema = v.pipe(
  v.tuple([v.string(), v.string(), v.string()]),
  v.transform(([text, clue, category]): Puzzle => ({ text, ...(clue && { clue }), ...(category && { category }) })),
  puzzleSchema,
);

export const listNameSchema = v.pipe(
  v.string(),
  v.transform((name) => cleanText(name).slice(0, SHARE_LIMITS.name)),
);

const contentsSchema = v.tuple([listNameSchema, languageSchema, v.pipe(v.array(rowSchema), v.nonEmpty())]);

const checkOf = (text: string) => (hash(text) >>> 0).toString(16).padStart(8, '0');

/** The same for the same words, clues and language, whatever the list is called. */
export const fingerprintOf = ({ language = 'en', puzzles }: PuzzleSetup): string =>
  checkOf(JSON.stringify([language, puzzles.map(rowOf)]));

/** Null for a list that is too long. */
export function packList({ name, language, puzzles }: SharedList): string | null {
  const bytes = strToU8(JSON.stringify([name, language, puzzles.map(rowOf)]));
  if (bytes.length > SHARE_LIMITS.unpackedBytes) return null;
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const packed = `${VERSION}.${data}.${checkOf(data)}`;
  return packed.length > SHARE_LIMITS.characters ? null : packed;
}

function inflated(data: string): Uint8Array {
  const deflated = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  // It fills this buffer and no more.
  const bytes = inflateSync(deflated, { out: new Uint8Array(SHARE_LIMITS.unpackedBytes + 1) });
  if (bytes.length > SHARE_LIMITS.unpackedBytes) throw new MessageError(message('sharing.linkTooLarge'));
  return bytes;
}

/** Throws a MessageError for one that is damaged, too large or newer. */
export function unpackList(packed: string): SharedList {
  if (packed.length > SHARE_LIMITS.characters) throw new MessageError(message('sharing.linkTooLarge'));
  if (Number(/^(\d+)\./.exec(packed)?.[1]) > VERSION) throw new MessageError(message('sharing.linkNewer'));
  const damaged = (cause?: unknown) => new MessageError(message('sharing.linkDamaged'), { cause });
  const [, data, check] = PACKED.exec(packed) ?? [];
  if (!data || check !== checkOf(data)) throw damaged();
  try {
    const contents = JSON.parse(strFromU8(inflated(data)));
    const [name, language, puzzles] = v.parse(contentsSchema, contents, { abortEarly: true });
    const repeats = new Set(puzzles.map(({ text }) => text)).size < puzzles.length;
    if (repeats || puzzlesRefusal({ language, puzzles })) throw damaged();
    return { name, language, puzzles };
  } catch (error) {
    throw error instanceof MessageError ? error : damaged(error);
  }
}
