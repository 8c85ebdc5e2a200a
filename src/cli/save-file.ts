// Reads a saved game from a file, with errors that name the file and a remedy.
import { MAX_SAVE_BYTES } from '../core/session.ts';
import { FileError } from './errors.ts';
import { faultOf, readUpTo } from './files.ts';

/** Gives what `open` makes of a file's text, such as `openSave`. Throws a FileError. */
export function readSaveFile<T>(path: string, open: (text: string) => T): T {
  try {
    const bytes = readUpTo(path, MAX_SAVE_BYTES, `A saved game can be at most ${MAX_SAVE_BYTES / 1e6} MB.`);
    return open(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new FileError(`${path}: ${faultOf(error)}; name another file.`);
  }
}
