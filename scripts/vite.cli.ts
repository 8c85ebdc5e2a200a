// Bundles the `primetime` binary. It is CommonJS, which Node starts faster; what a game needs to start is
// kept as bytecode too, and every other command is a chunk of its own.
import { execFileSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const outDir = 'dist/cli';

/** Commander loads `child_process` for a feature that is not used here, and that costs a tenth of Node's own start. */
const withoutChildProcess: Plugin = {
  name: 'commander-without-child-process',
  transform: (code, id) => (id.includes('commander') ? code.replace("require('node:child_process')", 'null') : null),
};

const WARM_UP = `
  if (process.env.AS_TERMINAL) process.stdin.isTTY = process.stdout.isTTY = process.stdin.setRawMode = () => {};
  const { scripts } = require(process.argv[1]);
  process.on('exit', () => scripts.forEach((script, file) => fs.writeFileSync(file, script.createCachedData())));`;

/** Starts each game, piped and as if on a terminal, and keeps the bytecode of every function that ran. */
const bytecode: Plugin = {
  name: 'bytecode',
  writeBundle(_options, bundle) {
    // An empty file asks the launcher for a chunk's bytecode. A script of that kind cannot use `import()`.
    const chunks = Object.values(bundle).filter((chunk) => chunk.type === 'chunk' && !/\bimport\(/.test(chunk.code));
    const node = `${process.version}-${process.platform}-${process.arch}`;
    const files = chunks.map(({ fileName }) => resolve(outDir, `${fileName}.${node}.bytecode`));
    for (const file of files) writeFileSync(file, '');
    for (const game of ['strikes', 'hilo', 'wheel', 'show']) {
      const args = ['-e', WARM_UP, resolve(outDir, 'primetime.cjs'), game];
      execFileSync(process.execPath, args, { input: '' });
      execFileSync(process.execPath, args, {
        stdio: ['ignore', 'ignore', 'inherit'],
        env: { ...process.env, AS_TERMINAL: '1' },
      });
    }
    for (const file of files) if (statSync(file).size === 0) rmSync(file);
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [withoutChildProcess, bytecode],
  // Only what a game needs for its first prompt is bundled; other packages load from node_modules when they are used.
  ssr: { noExternal: ['commander', 'valibot', 'pure-rand', 'fast-string-width', 'fast-string-truncated-width'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir,
    rolldownOptions: {
      input: {
        primetime: 'src/cli/launch.ts',
        main: 'src/cli/main.ts',
        'simulate-worker': 'src/cli/simulate-worker.ts',
      },
      output: {
        // Node reads plain ASCII several times faster.
        minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
});
