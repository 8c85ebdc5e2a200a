// The built app uses nothing that Safari 15, Chrome 100 or Firefox 115 lacks, unless it is accounted for here.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { packedBytes } from '../../src/web/standalone/packing.ts';
import { newInScript, newInStyles } from '../support/floor.ts';

/** By src/web/polyfills. */
const POLYFILLED = [
  ...['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'].map((name) => `.${name}()`),
  ...['Object.hasOwn', 'Intl.Segmenter', '.showModal()', 'HTMLDialogElement', ':backdrop'],
];

/** Each is used only after a check that it is there. */
const GUARDED = [
  ...['BroadcastChannel', 'Navigator.storage', 'Navigator.userActivation', 'Navigator.vibrate', 'Navigator.wakeLock'],
  ...['.requestFullscreen()', 'Document.exitFullscreen', 'Document.fullscreenElement', 'Document.fullscreenEnabled'],
  // By Preact, FormatJS, fflate and Socket.IO.
  ...['.moveBefore()', '.getHourCycles()', 'Error.captureStackTrace', 'WebTransport'],
];

/** A package's own methods, which only share a name with a built-in. */
const NAMESAKES = {
  sw: ['.handle()'],
  document: [
    '.capture()',
    '.isError()',
    '.try()',
    '.xmlEncoding()',
    '.xmlStandalone()',
    '.xmlVersion()',
    'Iterator.map',
  ],
};

/** A browser that ignores these shows the same screen, a little plainer. */
const REFINEMENTS =
  /^(:focus-visible|accent-color|break-\w+: avoid|contain|cursor: .+|overflow-anchor|resize|scrollbar-\w+|text-(align-last|wrap))$/;

const unaccounted = (code, name) =>
  (name.endsWith('.css') ? newInStyles(code) : newInScript(code)).filter(
    (feature) =>
      ![...POLYFILLED, ...GUARDED, ...(NAMESAKES[name.split(/[-.]/)[0]] ?? [])].includes(feature) &&
      !REFINEMENTS.test(feature),
  );

test('the web app, its worker and its packages keep to the floor', () => {
  const paths = ['sw.js', ...readdirSync('dist/web/assets').map((name) => `assets/${name}`)];
  const found = paths
    .filter((path) => /\.(js|css)$/.test(path))
    .flatMap((path) =>
      unaccounted(readFileSync(`dist/web/${path}`, 'utf8'), path.split('/').at(-1)).map((each) => `${path}: ${each}`),
    );
  expect(found).toEqual([]);
});

test('so does a page that stands alone', () => {
  const page = `${gunzipSync(readFileSync('dist/web/homework-page.bin'))}`;
  for (const [kind, name] of Object.entries({ script: 'page.js', style: 'page.css' })) {
    const [, size, text] = page.match(new RegExp(`id="packed-${kind}" data-size="(\\d+)">([^<]+)`));
    expect(unaccounted(`${gunzipSync(packedBytes(text, Number(size)))}`, name)).toEqual([]);
  }
});

test('any browser can read the script that says it is too old', () => {
  expect(() => parse(readFileSync('dist/web/boot.js', 'utf8'), { ecmaVersion: 5 })).not.toThrow();
});

test.each([
  ['a.with(0, 1); a.toSorted(); a.findLast(f); a.at(-1)', ['.at()', '.findLast()', '.toSorted()', '.with()']],
  [
    'structuredClone(a); Object.groupBy(a, f); new BroadcastChannel(a)',
    ['BroadcastChannel', 'Object.groupBy', 'structuredClone'],
  ],
  ['/(?<!a)b/; class A { static {} }; a.values().map(f)', ['Iterator.map', 'lookbehind', 'static block']],
  ['a.flatMap(f); Object.values(a).map(f); a?.replaceAll(b, c)', []],
])('the check finds what is new in %s', (code, features) => {
  expect(newInScript(code)).toEqual(features);
});

test.each([
  ['a:has(b) { height: 1dvh; width: 1cqw }', [':has', 'cqw', 'dvh']],
  ['@media (width<=49rem) { a { color: color-mix(in srgb, red, blue) } }', ['color-mix()', 'range query']],
  ['a { & b { color: red } } @container (min-width: 1px) {}', ['@container', 'nesting']],
  ['a { height: 1dvh } @supports not (width: 1dvh) { a { height: 1vh } }', []],
])('the check finds what is new in %s', (css, features) => {
  expect(newInStyles(css)).toEqual(features);
});
