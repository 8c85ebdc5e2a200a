// Rewrites the models in `models/` from what `fetch.sh` gathered: `tsx scripts/model/languages/extract.ts FOLDER [CODE…]`.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LANGUAGE_CODES } from '../../../src/words/languages.ts';
import { estimate } from './estimate.ts';
import { gatherEvidence } from './evidence.ts';
import { SETTINGS, sizeOf } from './settings.ts';

const [folder, ...only] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that fetch.sh filled.');

for (const code of LANGUAGE_CODES) {
  if (code === 'en' || (only.length > 0 && !only.includes(code))) continue;
  const packed = gzipSync(JSON.stringify(estimate(await gatherEvidence(folder, code), SETTINGS, sizeOf(code))), {
    level: 9,
  });
  writeFileSync(new URL(`models/${code}.json.gz`, import.meta.url), packed);
  console.log(`${code}: ${Math.round(packed.length / 1000)} KB`);
}
