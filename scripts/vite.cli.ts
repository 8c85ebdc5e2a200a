// Bundles the `primetime` binary. Each command is a chunk of its own, so a game loads only what it needs.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // What a game needs is bundled; other packages load from node_modules when they are used.
  ssr: {
    // It is optional, and must not stop the build where it is not installed.
    external: ['libsql'],
    noExternal: [
      'commander',
      'valibot',
      'pure-rand',
      'intl-messageformat',
      /^@formatjs\//,
      /^fast-string-/,
      /^stubborn-/,
    ],
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    minify: true,
    rolldownOptions: {
      input: {
        primetime: 'src/cli/main.ts',
        'simulate-worker': 'src/cli/simulate-worker.ts',
        'bot-worker': 'src/server/bot-worker.ts',
      },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});
