// Writes the solver's models as modules, and gzipped for the browser. English is built from the installed word data
// and the phrases beside this script. The others are only unpacked, since their sources are large.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LANGUAGE_CODES } from '../../src/words/languages.ts';
import { estimate } from './estimate.ts';
import { gatherEvidence } from './evidence.ts';
import { SETTINGS } from './settings.ts';

const CREDITS = {
  english: 'Derived from WordNet, SCOWL, CMU Sphinx and OpenSubtitles word ranks.',
  other: 'CC BY-SA 4.0. Derived from wordfreq by Robyn Speer, Tesseract’s language data and Unicode CLDR.',
};

const english = JSON.stringify(estimate(await gatherEvidence(), SETTINGS));
const stored = (code: string) => readFileSync(new URL(`languages/models/${code}.json.gz`, import.meta.url));

const folder = new URL('../../src/solver/generated/', import.meta.url);
const write = (name: string, ...lines: string[]) => writeFileSync(new URL(name, folder), `${lines.join('\n')}\n`);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

for (const code of LANGUAGE_CODES) {
  const [credit, gzipped] = code === 'en' ? [CREDITS.english, gzipSync(english)] : [CREDITS.other, stored(code)];
  const packed = gunzipSync(gzipped);
  writeFileSync(new URL(`model-${code}.bin`, folder), gzipped);
  write(`model-${code}.js`, `/*! ${credit} See NOTICES.md for their terms. */`, `export const packed = ${packed};`);
}
write(
  'index.js',
  'export const MODELS = {',
  ...LANGUAGE_CODES.map((code) => `  ${code}: () => import('./model-${code}.js'),`),
  '};',
);
write(
  'index.d.ts',
  "import type { LanguageCode } from '../../words/languages.ts';",
  "import type { PackedModel } from '../format.ts';",
  'export const MODELS: Record<LanguageCode, () => Promise<{ packed: PackedModel }>>;',
);
