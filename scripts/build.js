// Builds each part of the package whose sources are newer than its last build, independent parts side by side.
// Name parts to build only those and what they need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const tsx = 'node_modules/tsx/dist/cli.mjs';
const tsc = 'node_modules/typescript/bin/tsc';
const vite = (config) => ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn', '--config', config];
const rules = [
  'src/core',
  'src/games',
  'src/messages',
  'src/words',
  'src/packs',
  'src/solver',
  'src/simulation',
  'package.json',
  'package-lock.json',
];

const parts = {
  model: {
    sources: [
      'scripts/model',
      ...['format', 'position', 'alphabet'].map((name) => `src/solver/${name}.ts`),
      'src/words/languages.ts',
      'src/packs/builtin/en',
    ],
    output: 'src/solver/generated',
    command: [tsx, 'scripts/model/build.ts'],
  },
  lib: {
    after: 'model',
    sources: [...rules, 'src/index.ts'],
    output: 'dist/lib',
    command: vite('scripts/vite.lib.ts'),
  },
  types: {
    after: 'model',
    sources: [...rules, 'src/index.ts'],
    output: 'dist/types',
    command: [tsc, '-p', 'tsconfig.types.json'],
  },
  cli: {
    after: 'model',
    sources: [...rules, 'src/cli', 'src/terminal', 'src/server', 'src/rooms'],
    output: 'dist/cli',
    command: vite('scripts/vite.cli.ts'),
  },
  web: {
    after: 'model',
    sources: [...rules, 'src/web', 'src/rooms', 'scripts/web', 'NOTICES.md'],
    output: 'dist/web',
    command: vite('scripts/vite.web.ts'),
  },
  file: {
    after: 'web',
    sources: ['dist/web/index.html'],
    output: 'dist/primetime.html',
    command: [tsx, 'scripts/web/one-file.ts'],
  },
};

/** When a file, or the newest source file in a folder, last changed; 0 if there is none. */
function changed(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || path.endsWith('.test.ts')) return 0;
  return stats.isFile() ? stats.mtimeMs : Math.max(0, ...readdirSync(path).map((name) => changed(join(path, name))));
}

const stamps = 'node_modules/.cache/primetime';
const started = {};

/** Gives whether the part is now up to date. */
async function build(name) {
  const { after, sources, output, command } = parts[name];
  if (after && !(await built(after))) return false;
  const newest = Math.max(...[...sources, command.at(-1)].map(changed));
  if (existsSync(output) && changed(join(stamps, name)) > newest) return true;
  console.error(`Building ${output}…`);
  const [status] = await once(spawn(process.execPath, command, { stdio: ['ignore', 2, 2] }), 'exit');
  if (status === 0) writeFileSync(join(stamps, name), '');
  else process.exitCode = 1;
  return status === 0;
}

const built = (name) => (started[name] ??= build(name));

const wanted = process.argv.slice(2);
mkdirSync(stamps, { recursive: true });
await Promise.all((wanted.length > 0 ? wanted : Object.keys(parts)).map(built));
