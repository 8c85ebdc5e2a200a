// Writes the whole app but rooms as one file, and puts a copy in the built web app, which offers it as a download.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packedElement } from '../../src/web/standalone/packing.ts';
import { packed, standalonePage } from './standalone.ts';

/** The solver's models that fit in 8 MB: those of the languages that have built-in packs. */
const MODELS = ['en', 'es', 'fr', 'de', 'it', 'pt', 'pl', 'tr', 'ru', 'el'];

const assets = readdirSync('dist/web/assets');
const asset = (start: string) => readFileSync(`dist/web/assets/${assets.find((name) => name.startsWith(start))}`);

const page = await standalonePage('src/web/main.tsx', {
  notices: readFileSync('NOTICES.md', 'utf8'),
  files: [
    packed('packed-coach', asset('coach.worker-')),
    packedElement('packed-page', readFileSync('dist/web/homework-page.bin')),
    ...MODELS.map((language) => packedElement(`model-${language}`, asset(`model-${language}-`))),
  ],
});
for (const folder of ['dist', 'dist/web']) writeFileSync(`${folder}/primetime.html`, page);
