// Runs the built `primetime` binary as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BINARY = fileURLToPath(new URL('../../dist/cli/primetime.cjs', import.meta.url));

/** Runs it to its end with piped input: a text, or a list of answers. Gives `{ status, stdout, stderr }`. */
export function primetime(args: string[], input: string | Buffer | string[] = '', { env = {}, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [BINARY, ...args], {
    input: Array.isArray(input) ? input.map((answer) => `${answer}\n`).join('') : input,
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...env },
    ...options,
  });
  // A program that ends before it has read all of its input breaks the pipe, which is no fault.
  if (error && status === null) throw error;
  return { status, stdout, stderr };
}

/** Starts it and leaves it running, until the test ends at the latest. */
export function startPrimetime(args: string[], options = {}) {
  const child = spawn(process.execPath, [BINARY, ...args], options);
  const seen = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
  child.stdin.on('error', () => {});
  const ended = new Promise((resolve) => child.on('close', (status, signal) => resolve({ status, signal, ...seen })));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, seen, ended };
}

/** An empty folder, removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
