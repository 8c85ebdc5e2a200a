// The built library, used from a project of its own. The programs are the examples in its manual.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';

const EXAMPLES = Array.from(
  readFileSync('docs/library.md', 'utf8').matchAll(/^```ts\r?\n(.*?)^```/gms),
  ([, code]) => ({
    code,
    prints: Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => `${line}\n`).join(''),
  }),
);

/** A project that has Primetime installed, and these files. */
function project(files: Record<string, string>) {
  const folder = scratch();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules', 'primetime'), 'junction');
  for (const [name, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const SOURCES = Object.fromEntries(EXAMPLES.map(({ code }, i) => [`example-${i}.ts`, code]));
const output = (file: string) =>
  execFileSync(process.execPath, [file], { encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } });

test('the manual has examples, and each says what it prints', () => {
  expect(EXAMPLES.length).toBeGreaterThan(4);
  expect(EXAMPLES.filter(({ prints }) => !prints)).toEqual([]);
});

test.each(EXAMPLES)('example %# runs in Node', async ({ code, prints }) => {
  const folder = project({ 'main.js': (await transformWithOxc(code, 'main.ts')).code });
  expect(output(join(folder, 'main.js'))).toBe(prints);
});

test('the examples bundle for a browser, with nothing of Node and with the large parts on demand', async () => {
  const root = project(SOURCES);
  const input = Object.keys(SOURCES).map((name) => join(root, name));
  const rolldownOptions = { input, output: { entryFileNames: '[name].js' } };
  const { output: chunks } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    build: { modulePreload: false, minify: false, rolldownOptions },
  });
  const modules = chunks.flatMap(({ moduleIds = [] }) => moduleIds);
  expect(modules.filter((id) => id.includes('browser-external'))).toEqual([]);
  const named = (name) => chunks.find(({ fileName }) => fileName === name);
  const withImports = (name) => [name, ...named(name).imports.flatMap(withImports)];
  const first = [...new Set(withImports('example-0.js'))].map((name) => named(name).code).join('');
  // The rules and their English catalogue, unminified. Any model or spreadsheet reader would take it past this.
  expect(first.length).toBeLessThan(450_000);
  expect(EXAMPLES.map((_, i) => output(join(root, 'dist', `example-${i}.js`)))).toEqual(EXAMPLES.map((e) => e.prints));
});

const MISTAKES = `import { hilo, loadCoach, Match, seatsFor, wheel } from 'primetime';
  const match = new Match(hilo, { seats: seatsFor(1) });
  // @ts-expect-error Hi-Lo has no such move.
  match.send({ type: 'spin' });
  // @ts-expect-error Nor has it a board.
  match.view.board;
  // @ts-expect-error The Wheel needs rounds and puzzles.
  new Match(wheel, { seats: seatsFor(1) });
  // @ts-expect-error This is another game's coach.
  (await loadCoach('strikes')).advise(match.view);`;

test.each([
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
])(
  'the examples pass strict TypeScript with %s modules and %s resolution, and mistakes do not',
  (module, moduleResolution) => {
    const strictest = { strict: true, exactOptionalPropertyTypes: true, noUncheckedIndexedAccess: true };
    const compilerOptions = { ...strictest, module, moduleResolution, target: 'es2022', types: [], noEmit: true };
    const folder = project({
      ...SOURCES,
      'mistakes.ts': MISTAKES,
      'tsconfig.json': JSON.stringify({ compilerOptions }),
    });
    const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder], { encoding: 'utf8' });
    expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
  },
);
