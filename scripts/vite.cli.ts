// Bundles the `primetime` binary. It is CommonJS, which Node starts faster, and each command is a chunk of its own.
import { existsSync } from 'node:fs';
import { defineConfig } from 'vite';

const worker = 'src/cli/simulate-worker.ts';

export default defineConfig({
  publicDir: false,
  // Only what a game needs for its first prompt is bundled; other packages load from node_modules when they are used.
  ssr: {
    noExternal: [
      'commander',
      'valibot',
      'pure-rand',
      'fast-string-width',
      'fast-string-truncated-width',
      'fast-wrap-ansi',
    ],
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { primetime: 'src/cli/main.ts', ...(existsSync(worker) && { 'simulate-worker': worker }) },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});
