// Adds the blank page for "Save as a page" to the web app. With a list and a language in it, it must stay under 500 KB.
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { standalonePage } from './standalone.ts';

const NO_CATALOGUE = '\0no-catalogue';

/** The teacher's browser puts in the one catalogue that the page needs. */
const withoutTranslations: Plugin = {
  name: 'without-translations',
  enforce: 'pre',
  resolveId: (_id, importer, { kind }) =>
    kind === 'dynamic-import' && importer?.endsWith('/messages/languages.ts') ? NO_CATALOGUE : null,
  load: { filter: { id: /^\0no-catalogue$/ }, handler: () => 'export default {}' },
};

/** Sofia Sans's Cyrillic gives way to another font's, and fonts.css only repeats its other files at one weight. */
const withoutSpareFonts: Plugin = {
  name: 'without-spare-fonts',
  enforce: 'pre',
  transform: {
    filter: { id: /\.css$/ },
    handler: (css) => css.replace(/@font-face {[^}]*(sofia-sans-cyrillic|variable\/sofia-sans\/)[^}]*}/g, ''),
  },
};

export const homeworkPage = (): Plugin => ({
  name: 'homework-page',
  async generateBundle() {
    const plugins = [withoutTranslations, withoutSpareFonts];
    const page = await standalonePage('src/web/standalone/homework-page.tsx', { plugins });
    this.emitFile({ type: 'asset', fileName: 'homework-page.bin', source: gzipSync(page) });
  },
});
