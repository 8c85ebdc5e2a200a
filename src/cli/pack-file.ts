// Opens a built-in pack by its name, or a list by its path, with errors worded for the command line.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { cleanText } from '../core/text.ts';
import { message } from '../messages/message.ts';
import { findPack, loadPack, type Pack } from '../packs/catalogue.ts';
import { checkSize, LIST_LIMITS } from '../packs/limits.ts';
import { type List, ListError, type ListOption, type ListOptions } from '../packs/list.ts';
import { count, listed } from '../terminal/text.ts';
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
    const pack = findPack(nameOrFile);
    if (pack) return await builtIn(pack, flags);
    const bytes = await bytesOf(nameOrFile);
    const { readList } = await import('../packs/read.ts');
    return await readList(bytes, { ...packFlags(flags), name: nameOrFile });
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    error.message = cleanText(`${nameOrFile}: ${withFlag(error)}`);
    throw error;
  }
}

/** The flags that say how a list is read, out of all a command's flags. */
export function packFlags({ language, column, clue, category, header, sheet, separator }: PackFlags): PackFlags {
  return { language, sheet, separator, column, clue, category, header };
}

/** What a host should hear before playing a list: what was left out, and a language that was guessed or is in doubt. */
export function remarksOn(list: List, nameOrFile: string, flags: PackFlags): string[] {
  const unused = list.columns.filter(({ role }) => role === null).map(({ label }) => label);
  const see = `primetime packs ${shellWord(nameOrFile)}`;
  const isHeaderGuessed = list.headings.length > 0 && list.format !== 'anki' && flags.header === undefined;
  const leftOut = isHeaderGuessed ? [`the headings in row ${list.headings.at(-1)}`, ...unused] : unused;
  return [
    list.skipped.length > 0
      ? `${count(list.skipped.length, 'row')} of the list cannot be played; see why with: ${see}`
      : '',
    leftOut.length > 0 ? `Left out of the list: ${listed(leftOut)}.` : '',
    languageRemark(list, flags),
  ]
    .filter(Boolean)
    .map(cleanText);
}

export function languageRemark({ language, possibleLanguages, format }: List, flags: PackFlags): string {
  const played = `The list is played in ${LANGUAGES[language].name}`;
  const others = possibleLanguages.filter((code) => code !== language);
  const flagged = others.map((code) => `${code} (${LANGUAGES[code].name})`);
  if (others.length > 0) return `${played}; if that is wrong, add --language ${listed(flagged, 'or')}.`;
  return flags.language || language === 'en' || format === 'built-in' ? '' : `${played}; --language chooses another.`;
}

/** An error in the command line's own words. */
function refusal(sentence: string, option?: ListOption, choices?: readonly string[]): ListError {
  return Object.assign(new ListError(message('reader.file.unreadable'), option, choices), { message: sentence });
}

async function builtIn(pack: Pack, { language = pack.language }: PackFlags): Promise<List> {
  const puzzles = await loadPack(pack.id);
  if (puzzles.some(({ text }) => !hidesSomething(text, LANGUAGES[language]))) {
    const [own, wanted] = [LANGUAGES[pack.language].name, LANGUAGES[language].name];
    throw refusal(`This pack's puzzles are in ${own}, so they cannot be played in ${wanted}.`, 'language', [
      pack.language,
    ]);
  }
  const nothing = { skipped: [], headings: [], shortened: 0, separator: null, sheets: [], sheet: null, columns: [] };
  return { ...nothing, puzzles, format: 'built-in', language, possibleLanguages: [] };
}

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    checkSize((await stat(path)).size);
    // A pipe has no size to check first, so reading stops one byte past the limit.
    return Buffer.concat(await createReadStream(path, { end: LIST_LIMITS.bytes, highWaterMark: 2 ** 20 }).toArray());
  } catch (error) {
    if (!(error instanceof Error) || !('code' in error)) throw error;
    throw refusal(FILE_FAULTS[String(error.code)] ?? `This file cannot be read (${error.code}).`);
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
