// Bundles the library. What is loaded on demand stays a chunk of its own, and dependencies stay outside.
import { defineConfig } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const isDependency = (id: string) =>
  Object.keys(manifest.dependencies).some((name) => id === name || id.startsWith(`${name}/`));

export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    target: 'es2023',
    outDir: 'dist/lib',
    minify: false,
    rolldownOptions: { external: isDependency, preserveEntrySignatures: 'allow-extension' },
  },
});
