// Builds a page that stands alone: a small loader, and all else packed inside it.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { packedElement } from '../../src/web/standalone/packing.ts';
import { cssFallbacks } from './css-fallbacks.ts';
import { TARGETS } from './floor.ts';

/** Whoever imports the module at `path` gets the one at `other`. */
export const replaceModule = (path: string, other: string): Plugin => ({
  name: 'replace-module',
  enforce: 'pre',
  resolveId: {
    filter: { id: new RegExp(`/${path.split('/').at(-1)}$`) },
    handler: (id, importer = '') => (resolve(importer, '..', id) === resolve(path) ? resolve(other) : null),
  },
});

/** Every browser that can run the app reads WOFF2. */
const withoutOldFonts: Plugin = {
  name: 'without-old-fonts',
  enforce: 'pre',
  transform: {
    filter: { id: /\.css$/ },
    handler: (css) => css.replace(/,\s*url\([^)]+\.woff\) format\('woff'\)/g, ''),
  },
};

/** An entry as one script and one style sheet, with the licences of the packages in them. */
async function bundle(entry: string, plugins: Plugin[] = []) {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [withoutOldFonts, replaceModule('src/web/files.ts', 'src/web/standalone/files.ts'), ...plugins],
    css: { postcss: { plugins: [cssFallbacks()] } },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': 'location.href' },
    build: {
      lib: { entry, formats: ['iife'], name: 'primetime' },
      target: TARGETS,
      write: false,
      license: { fileName: 'notices.json' },
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  })) as [Rolldown.RolldownOutput];
  const asset = (ending: string) =>
    output.flatMap((file) => (file.type === 'asset' && file.fileName.endsWith(ending) ? `${file.source}` : []))[0];
  const packages: { name: string; text?: string }[] = JSON.parse(asset('notices.json') ?? '[]');
  return { script: output[0].code, style: asset('.css') ?? '', packages };
}

export const packed = (name: string, content: string | Uint8Array) => packedElement(name, gzipSync(content));

interface Contents {
  readonly plugins?: Plugin[];
  /** More packed elements. */
  readonly files?: readonly string[];
  /** Terms besides those of the bundled packages. */
  readonly notices?: string;
}

/** The page is the app's own index.html, with everything that it would fetch put inside it. */
export async function standalonePage(entry: string, { plugins, files = [], notices = '' }: Contents): Promise<string> {
  const [app, loader] = await Promise.all([bundle(entry, plugins), bundle('src/web/standalone/loader.ts')]);
  const read = (path: string) => readFileSync(`src/web/${path}`, 'utf8');
  const icon = `data:image/svg+xml,${encodeURIComponent(read('public/icon.svg'))}`;
  const terms = [notices, ...app.packages.map(({ name, text = '' }) => `## ${name}\n${text}`)].join('\n\n');
  const inside = [
    `<script type="text/plain" id="notices">${terms.replace(/<(?=\/?script|!--)/gi, '‹')}</script>`,
    packed('packed-style', app.style),
    packed('packed-script', app.script),
    ...files,
    `<script>${loader.script}</script>`,
  ];
  return read('index.html')
    .replace(/ *<(link rel="apple-touch-icon"|script type="module").*\n/g, '')
    .replace('./icon.svg', () => icon)
    .replace('<script src="./boot.js" vite-ignore>', () => `<script>${read('public/boot.js')}`)
    .replace('</body>', () => `${inside.join('\n')}\n</body>`);
}
