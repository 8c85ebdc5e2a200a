// The package installs on computers for which SQLite has no binary.
import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';

const ROOT = join(import.meta.dirname, '../..');

/** What `npm ci` would install on another kind of computer. It reads only the lock file. */
function installOn(os, cpu, ...flags) {
  const cwd = scratch();
  for (const name of ['package.json', 'package-lock.json']) copyFileSync(join(ROOT, name), join(cwd, name));
  const command = ['npm ci --dry-run --offline --ignore-scripts --no-audit', `--os=${os} --cpu=${cpu}`, ...flags];
  const { status, stdout, stderr } = spawnSync(command.join(' '), { cwd, shell: true, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return [...stdout.matchAll(/^add (\S+)/gm)].map(([, name]) => name);
}

test('it installs on Windows on ARM, with the tools that build it and with no binary of SQLite', () => {
  const names = installOn('win32', 'arm64');
  expect(names).toEqual(expect.arrayContaining(['@rolldown/binding-win32-arm64-msvc', '@esbuild/win32-arm64']));
  expect(names.filter((name) => name.startsWith('@libsql/'))).toEqual([]);
});

test('it installs on a system that libsql refuses', () => {
  const names = installOn('freebsd', 'x64', '--omit=dev');
  expect(names).toContain('hono');
  expect(names).not.toContain('libsql');
});
