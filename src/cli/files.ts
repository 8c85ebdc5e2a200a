// Reads a file that has a limit of size, and says what is wrong with one that cannot be used.
import { readFileSync, statSync } from 'node:fs';
import { SaveError } from '../core/errors.ts';
import { FileError } from './errors.ts';

/** Throws what `faultOf` can word: `tooLarge` for a file of more than `most` bytes. */
export function readUpTo(path: string, most: number, tooLarge: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new FileError('This is not a file.');
  if (stats.size > most) throw new FileError(tooLarge);
  return readFileSync(path);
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
