// Runs the built `primetime` binary as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BINARY, ENV } from './binary.ts';

/** Runs it to its end with piped input: a text, or a list of answers. Gives `{ status, stdout, stderr }`. */
export function primetime(args: string[], input: string | Buffer | string[] = '', { env = {}, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [BINARY, ...args], {
    input: Array.isArray(input) ? input.map((answer) => `${answer}\n`).join('') : input,
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 2 ** 28,
    env: { ...ENV, ...env },
    ...options,
  });
  // A program that ends before it has read all of its input breaks the pipe, which is no fault.
  if (error && status === null) throw error;
  return { status, stdout, stderr };
}

/** Starts it and leaves it running, until the test ends at the latest. */
export function startPrimetime(args: string[], options = {}) {
  const child = spawn(process.execPath, [BINARY, ...args], { env: ENV, ...options });
  const seen = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (seen.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.stderr += text));
  child.stdin.on('error', () => {});
  const ended = new Promise((resolve) => child.on('close', (status, signal) => resolve({ status, signal, ...seen })));
  onTestFinished(() => void child.kill('SIGKILL'));
  const waiting = () => /[:?] $/.test(seen.stdout) && seen.stdout.length > asked;
  let asked = 0;
  /** The next prompt, once it has been printed, or null if the program ends first. */
  const prompt = async () => {
    while (!waiting()) if (await Promise.race([ended, once(child.stdout, 'data').then(() => false)])) return null;
    asked = seen.stdout.length;
    return seen.stdout.slice(seen.stdout.lastIndexOf('\n') + 1);
  };
  const answer = (text: string) => child.stdin.write(`${text}\n`);
  return { child, seen, ended, prompt, answer };
}

/** An empty folder, removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The lines of an output that match. */
export const linesWith = (text: string, pattern: RegExp) => text.split('\n').filter((line) => pattern.test(line));
