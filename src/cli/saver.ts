// Keeps a session in a file: each write is whole or not at all, and never replaces what another program has written.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, parse, resolve } from 'node:path';
import stubborn from 'stubborn-fs';
import { MAX_SAVE_BYTES } from '../core/session.ts';
import { FileError } from './errors.ts';
import { faultOf } from './files.ts';
import { readSaveFile } from './save-file.ts';

/** How long a rename is tried for, while an antivirus or an indexer holds the file. */
const RENAME_MS = 2000;
/** A draft older than this was left by a program that was killed while it wrote. */
const STALE_MS = RENAME_MS + 1000;
const RETRY_MS = 20;

const sleep = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

export class Saver {
  readonly #name: string;
  readonly #path: string;
  /** The file's text as this program last knew it; null while there is no file. */
  #known: string | null = null;

  /** Throws a FileError if the game could not be saved there, so that nobody plays in vain. */
  constructor(name: string) {
    const exists = existsSync(name);
    this.#name = name;
    this.#path = exists ? realpathSync(name) : resolve(name);
    try {
      accessSync(`${dirname(this.#path)}/`, constants.W_OK);
      if (exists) accessSync(this.#path, constants.W_OK);
    } catch (error) {
      throw new FileError(`${name}: ${faultOf(error)}, so the game cannot be saved there; name another file.`);
    }
  }

  /** What `open` makes of the file's text, or undefined if there is no file yet. Throws a FileError. */
  load<T>(open: (text: string) => T): T | undefined {
    if (!existsSync(this.#path)) return undefined;
    return readSaveFile(this.#name, (text) => {
      this.#known = text;
      return open(text);
    });
  }

  /** Throws a FileError, which says where the game is now, if the file cannot take it. */
  save(session: object): void {
    const text = `${JSON.stringify(session)}\n`;
    if (Buffer.byteLength(text) > MAX_SAVE_BYTES) {
      throw new FileError(`${this.#name}: The file is full, and holds every move that was shown; start another.`);
    }
    try {
      this.#replace(text);
      this.#known = text;
    } catch (error) {
      throw new FileError(`${this.#name}: ${faultOf(error)}, so ${this.#rescue(text)}.`);
    }
  }

  /**
   * The draft is also the lock: only the program that made it may check the file and replace it. The packages for atomic
   * writes do not notice a short write, and so would put half a game in place of a whole one on a full disk.
   */
  #replace(text: string): void {
    const draft = join(dirname(this.#path), `.${basename(this.#path)}.primetime-draft`);
    const present = statSync(this.#path, { throwIfNoEntry: false });
    const descriptor = claim(draft, present?.mode);
    try {
      try {
        writeFileSync(descriptor, text);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      const changed = existsSync(this.#path) && new TextDecoder().decode(readFileSync(this.#path)) !== this.#known;
      if (changed) throw new FileError('Another program has changed the file.');
      stubborn.retry.renameSync({ timeout: RENAME_MS })(draft, this.#path);
      syncFolder(dirname(this.#path));
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  }

  /** Writes the game beside the file, or else in the temporary folder, and says what became of it. */
  #rescue(text: string): string {
    const { dir, name, ext } = parse(this.#path);
    const places = [
      () => join(dir, `${name}-${process.pid}${ext}`),
      () => join(mkdtempSync(join(tmpdir(), 'primetime-')), name + ext),
    ];
    for (const place of places) {
      try {
        const path = place();
        writeNew(path, text);
        return `this game was saved as ${path}; carry on with --save and that file`;
      } catch {
        // The next place may do.
      }
    }
    return 'the last move could not be saved anywhere; put that right, then carry on with the same --save';
  }
}

/** Makes a rename outlast a power cut. */
function syncFolder(path: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    fsyncSync(descriptor);
  } catch {
    // Windows and some network drives cannot flush a folder. The file is whole all the same.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Creates a file, or leaves none. */
function writeNew(path: string, text: string): void {
  const descriptor = openSync(path, 'wx');
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Creates the draft, once no other program has one. */
function claim(draft: string, mode: number | undefined): number {
  for (;;) {
    try {
      return openSync(draft, 'wx', mode);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const made = lstatSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - made) > STALE_MS) rmSync(draft, { force: true });
    else sleep(RETRY_MS);
  }
}
