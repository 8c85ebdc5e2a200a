// The standard streams, used so that a piped game prints its first prompt before Node has to load its stream classes.
import { fstatSync, writeSync } from 'node:fs';

const RETRY_MS = 5;

const isDevice = (descriptor: number) => fstatSync(descriptor).isCharacterDevice();

const OUTPUT_IS_DEVICE = isDevice(1);

export const inputIsTerminal = () => isDevice(0) && process.stdin.isTTY;

/** Blocks the whole program for a moment. */
export const sleep = (ms: number) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Writes to standard output, and waits for a reader that is slow. */
export function write(text: string): void {
  if (OUTPUT_IS_DEVICE) return void process.stdout.write(text);
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(1, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleep(RETRY_MS);
    }
  }
}
