// Each feature through each interface, at its usual size and at ten times that, on words that are drawn afresh.
// Name interfaces to time only those: `npx tsx bench/sizes.ts terminal browser`.

import { rmSync } from 'node:fs';
import { median } from './common/median.ts';
import { type Feature, folder } from './sizes/inputs.ts';

const INTERFACES = ['terminal', 'library', 'room', 'browser'];
const RUNS = 3;

async function measure({ time }: Feature, size: number): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await time(size));
  return median(times);
}

const named = process.argv.slice(2);
try {
  for (const name of named.length > 0 ? named : INTERFACES) {
    const { FEATURES, stop } = await import(`./sizes/${name}.ts`);
    console.log(`${name}: milliseconds at the [usual] size, and at ten times it; medians of ${RUNS}`);
    try {
      for (const feature of FEATURES as Feature[]) {
        const times = [await measure(feature, feature.usual), await measure(feature, 10 * feature.usual)];
        const cells = times.map((ms) => ms.toFixed(ms < 10 ? 1 : 0).padStart(7)).join('');
        console.log(`  ${feature.name.replace('N', `[${feature.usual}]`).padEnd(62)}${cells}`);
      }
    } finally {
      await stop?.();
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
