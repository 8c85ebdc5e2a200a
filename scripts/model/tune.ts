// Searches for better settings: `tsx scripts/model/tune.ts PUZZLES.txt`, with one puzzle a line. It only prints them.
import { readFileSync } from 'node:fs';
import { candidatesFor } from '../../src/solver/candidates.ts';
import { Lattice } from '../../src/solver/lattice.ts';
import { type Model, unpackModel } from '../../src/solver/model.ts';
import { readPosition } from '../../src/solver/position.ts';
import { estimate } from './estimate.ts';
import { gatherEvidence } from './evidence.ts';
import { SETTINGS, type Settings } from './settings.ts';

/** These trade size for accuracy, so a search would only ever lower them. */
const FIXED = ['leastPair', 'leastRun', 'listed'];

const [path = '', ...only] = process.argv.slice(2);
const puzzles = readFileSync(path, 'utf8').trim().toUpperCase().split(/\r?\n/);
const evidence = await gatherEvidence();

function logChance(model: Model, text: string, shown: RegExp): number {
  const { slots, open } = readPosition(
    {
      board: text.replace(/[A-Z]/g, (letter) => (shown.test(letter) ? letter : '_')),
    },
    model.alphabet,
  );
  const candidates = slots.map((slot) => candidatesFor(model, slot, open));
  // A word on show has no need of a spelling in play, but here it must pay for one.
  const spellings = slots.map(({ pattern }, i) =>
    candidates[i]?.words.length === 0 && /^[A-Z]+$/.test(pattern) ? -2.3 * pattern.length : 0,
  );
  return spellings.reduce((sum, cost) => sum + cost, new Lattice(model, candidates).logChance);
}

/** The bits that a puzzle still holds, on average, once its E, R and T are up. */
function surprise(settings: Settings): number {
  const model = unpackModel(estimate(evidence, settings));
  const total = puzzles.reduce((sum, text) => sum + logChance(model, text, /[ERT]/) - logChance(model, text, /./), 0);
  return total / puzzles.length / Math.LN2;
}

let best = { settings: SETTINGS, bits: surprise(SETTINGS) };
console.log(`${best.bits.toFixed(3)} bits at the start`);
for (const name of Object.keys(SETTINGS) as (keyof Settings)[]) {
  if (FIXED.includes(name) || (only.length > 0 && !only.includes(name))) continue;
  const step = /discount|damping|Power/.test(name) ? 1.15 : 1.7;
  for (const factor of [step, 1 / step]) {
    const before = best;
    for (let last: typeof best | undefined; last !== best; ) {
      last = best;
      const settings = { ...best.settings, [name]: Number((best.settings[name] * factor).toPrecision(2)) };
      const bits = name.startsWith('discount') && settings[name] > 0.96 ? best.bits : surprise(settings);
      if (bits < best.bits - 0.005) best = { settings, bits };
    }
    if (best !== before) break;
  }
  console.log(`${best.bits.toFixed(3)} bits with ${name}: ${best.settings[name]}`);
}
