// Opens a built-in pack by its name, or a list by its path, with errors worded for the command line.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { cleanText, listed } from '../core/text.ts';
import { findPack, loadPack } from '../packs/catalogue.ts';
import { checkSize, LIST_LIMITS } from '../packs/limits.ts';
import { type List, ListError, type ListOptions } from '../packs/list.ts';
import { LANGUAGES } from '../words/languages.ts';
import { hidesSomething } from '../words/letters.ts';

export type PackFlags = Omit<ListOptions, 'name'>;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or built-in pack; check the name, or run "primetime packs" to see the packs.',
  ENOTDIR: 'There is no such file; check the path.',
  EISDIR: 'This is a folder; name a list inside it.',
  EACCES: 'You are not allowed to read this file; copy it to a folder of your own.',
  EPERM: 'You are not allowed to read this file; copy it to a folder of your own.',
  EBUSY: 'Another program has this file locked; close it there and try again.',
};

/** A built-in pack's name wins over a file of that name, which `./NAME` reaches. Rejects with a `ListError`. */
export async function openPack(nameOrFile: string, flags: PackFlags = {}): Promise<List> {
  try {
    if (findPack(nameOrFile)) return await builtIn(nameOrFile, flags);
    const bytes = await bytesOf(nameOrFile);
    const { readList } = await import('../packs/read.ts');
    return await readList(bytes, { ...flags, name: nameOrFile });
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    throw new ListError(cleanText(`${nameOrFile}: ${withFlag(error)}`), error.option, error.choices);
  }
}

async function builtIn(id: string, { language = 'en' }: PackFlags): Promise<List> {
  const puzzles = await loadPack(id);
  if (puzzles.some(({ text }) => !hidesSomething(text, LANGUAGES[language]))) {
    const message = `The built-in packs are in English, so they cannot be played in ${LANGUAGES[language].name}.`;
    throw new ListError(message, 'language', ['en']);
  }
  const nothing = { skipped: [], headings: [], separator: null, sheets: [], sheet: null, columns: [] };
  return { ...nothing, puzzles, format: 'built-in', language };
}

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    checkSize((await stat(path)).size);
    // A pipe has no size to check first, so reading stops one byte past the limit.
    return Buffer.concat(await createReadStream(path, { end: LIST_LIMITS.bytes, highWaterMark: 2 ** 20 }).toArray());
  } catch (error) {
    if (!(error instanceof Error) || !('code' in error)) throw error;
    throw new ListError(FILE_FAULTS[String(error.code)] ?? `This file cannot be read (${error.code}).`);
  }
}

/** The error's sentence, ending with the flag that would remedy it. */
function withFlag({ message, option, choices }: ListError): string {
  if (!option) return message;
  const values = choices.slice(0, 10).map(shellWord);
  const remedy = values.length > 0 ? `try --${option} ${listed(values, 'or')}` : `see --${option} in the help`;
  return `${message.slice(0, -1)}; ${remedy}.`;
}

/** A flag's value as it must be typed. */
export function shellWord(value: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(value) ? value : `"${value}"`;
}
