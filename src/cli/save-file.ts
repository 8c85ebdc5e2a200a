// Reads a saved game from a file, with errors that name the file and a remedy.
import { readFileSync, statSync } from 'node:fs';
import { SaveError } from '../core/errors.ts';
import { MAX_SAVE_BYTES } from '../core/session.ts';
import { FileError } from './errors.ts';

/** Gives what `open` makes of a file's text, such as `openSave`. Throws a FileError. */
export function readSaveFile<T>(path: string, open: (text: string) => T): T {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new FileError('This is not a file.');
    if (stats.size > MAX_SAVE_BYTES) throw new FileError(`A saved game can be at most ${MAX_SAVE_BYTES / 1e6} MB.`);
    return open(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new FileError(`${path}: ${faultOf(error)}; name another file.`);
  }
}

const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder',
  ENOTDIR: 'There is no such folder',
  EACCES: 'Permission is denied',
  EPERM: 'Permission is denied',
  EROFS: 'The disk is read-only',
  ENOSPC: 'The disk is full',
  EDQUOT: 'The disk is full',
  EBUSY: 'Another program has the file locked',
};

/** What is wrong with a file, as a sentence without its full stop. */
export function faultOf(error: unknown): string {
  const { code = 'unknown error', message } = error as NodeJS.ErrnoException;
  return error instanceof SaveError || error instanceof FileError
    ? message.slice(0, -1)
    : (FAULTS[code] ?? `The file cannot be used (${code})`);
}
