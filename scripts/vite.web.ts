// Builds the browser app into a static folder that works under any path, installs, and plays offline.
import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cssFallbacks } from './web/css-fallbacks.ts';
import { TARGETS } from './web/floor.ts';
import { homeworkPage } from './web/homework-page.ts';
import { replaceModule } from './web/standalone.ts';

const icon = (size: number) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' });

export default defineConfig({
  root: 'src/web',
  base: './',
  css: { postcss: { plugins: [cssFallbacks()] } },
  // One classic script, since a page opened from disk can start no other kind.
  worker: {
    format: 'iife',
    plugins: () => [replaceModule('src/solver/generated/index.js', 'src/web/tables/coach-models.ts')],
    rolldownOptions: { transform: { define: { 'import.meta': '{}' } } },
  },
  build: {
    target: TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    // A strict content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'notices.txt' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        codeSplitting: {
          groups: [{ name: 'index', tags: ['$initial'] }],
        },
      },
    },
  },
  plugins: [
    homeworkPage(),
    {
      // The word data's terms go wherever this folder is copied.
      name: 'notices',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'NOTICES.md', source: readFileSync('NOTICES.md') });
      },
    },
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Primetime',
        short_name: 'Primetime',
        description: 'Game-show games for a class or a family.',
        theme_color: '#0e0828',
        background_color: '#0e0828',
        icons: [icon(192), icon(512)],
      },
      // A new version waits until every window of the old one has closed, so it never changes a game in play.
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,bin}'],
        // A device needs few of the solver's languages, so all but English are kept from their first use.
        globIgnores: ['primetime.html', '**/model-!(en-*).bin'],
        runtimeCaching: [
          {
            urlPattern: /\/model-[\w-]+\.bin$/,
            handler: 'CacheFirst',
            options: { cacheName: 'models', expiration: { maxEntries: 20 } },
          },
        ],
        maximumFileSizeToCacheInBytes: 10_000_000,
        navigateFallback: null,
        // Mail and learning platforms add parameters to a link. The app reads none before the `#`.
        ignoreURLParametersMatching: [/.*/],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
