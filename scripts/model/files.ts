// Reads the installed word data and the lists beside this script.
import { readFileSync } from 'node:fs';

export function installed(path: string): string {
  return readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8');
}

export function installedList(path: string): string[] {
  return JSON.parse(installed(path));
}

/** The lines of a list in this folder, without blanks and comments. */
export function ownLines(path: string): string[] {
  const lines = readFileSync(new URL(path, import.meta.url), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#'));
}
