// Measures each language's solver on its built-in puzzles, beside calling letters from the commonest to the rarest:
// `tsx bench/solver-languages.ts [CODE…]`. Build first.
import { gzipSync } from 'node:zlib';
import { loadPack, PACKS } from '../src/packs/catalogue.ts';
import { MODELS } from '../src/solver/generated/index.js';
import { loadSolver } from '../src/solver/index.ts';
import { playOut } from '../src/solver/play-out.ts';
import { byFrequency } from './solver/frequency.ts';
import { estimate, mean } from './solver/statistics.ts';

const only = process.argv.slice(2);
const codes = [...new Set(PACKS.map(({ language }) => language))].filter(
  (code) => only.length === 0 || only.includes(code),
);

console.log('Misses a puzzle, with 95% intervals');
const rows = [];
for (const code of codes) {
  const packs = await Promise.all(PACKS.flatMap(({ id, language }) => (language === code ? loadPack(id) : [])));
  const texts = [...new Set(packs.flat().map(({ text }) => text))];
  const solver = await loadSolver(code);
  const [own, plain] = [solver, byFrequency(solver)].map((player) => texts.map((text) => playOut(player, text).misses));
  rows.push({
    language: solver.language.name,
    puzzles: texts.length,
    solver: estimate(own ?? []),
    'by frequency': estimate(plain ?? []),
    ratio: (mean(own ?? []) / mean(plain ?? [])).toFixed(2),
    'model, KB gzipped': Math.round(gzipSync(JSON.stringify((await MODELS[code]()).packed)).length / 1000),
  });
}
console.table(rows);
