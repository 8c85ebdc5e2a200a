// How a failure ends the program: one sentence on standard error, and an exit status.
import { cleanText } from '../core/text.ts';

/** The command line asks for something impossible. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** A file cannot be used. */
export class FileError extends Error {
  override name = 'FileError';
}

const EXIT = { failure: 1, usage: 2 } as const;

const WRONG_USAGE = ['UsageError', 'SetupError'];

export function fail(error: unknown): never {
  const { name, message, code }: NodeJS.ErrnoException = error instanceof Error ? error : new Error(String(error));
  // A reader that has gone, as after `| head`, has had all that it wants.
  if (code === 'EPIPE') process.exit(0);
  // Said last of all, once the terminal has been put back as it was.
  process.on('exit', () => process.stderr.write(`primetime: ${cleanText(message)}\n`));
  process.exit(WRONG_USAGE.includes(name) ? EXIT.usage : EXIT.failure);
}
