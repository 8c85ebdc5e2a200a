// Builds the solver's language model from the installed word data and the phrases beside this script.
import { mkdirSync, writeFileSync } from 'node:fs';
import { estimate } from './estimate.ts';
import { gatherEvidence } from './evidence.ts';
import { SETTINGS } from './settings.ts';

const folder = new URL('../../src/solver/generated/', import.meta.url);
const credit =
  '/*! Derived from WordNet, SCOWL, CMU Sphinx and OpenSubtitles word ranks. See NOTICES.md for their terms. */';
const packed = estimate(await gatherEvidence(), SETTINGS);

mkdirSync(folder, { recursive: true });
writeFileSync(new URL('model.js', folder), `${credit}\nexport const packed = ${JSON.stringify(packed)};\n`);
writeFileSync(new URL('model.d.ts', folder), "export const packed: import('../format.ts').PackedModel;\n");
