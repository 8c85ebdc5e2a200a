// `primetime simulate` on two threads against one, its memory, and `primetime odds strikes` from a cold start.

import { spawnSync } from 'node:child_process';
import { BINARY, ENV } from '../test/support/binary.ts';
import { median } from './common/median.ts';

const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(
  `import { isMainThread } from 'node:worker_threads';
   if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));`,
)}`;

/** Runs the whole command, start-up included. */
function run(args: string, node: string[] = []) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, BINARY, ...args.split(' ')], {
    encoding: 'utf8',
    env: ENV,
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - started) / 1000, stdout, stderr };
}

const cold = median(Array.from({ length: 7 }, () => run('odds strikes').seconds));
console.log(`odds strikes from a cold start: ${cold.toFixed(2)} s, the median of 7 (target under 0.5)`);

for (const work of ['hilo --games 3000000', 'strikes --games 1000000', 'wheel --games 60', 'wheel --games 600']) {
  const [one, two] = [1, 2].map((threads) => run(`simulate ${work} --seed bench --json --threads ${threads}`));
  if (!one || !two || one.stdout !== two.stdout) throw new Error(`${work} gave another result on two threads.`);
  const times = `${one.seconds.toFixed(1)} s on one thread, ${two.seconds.toFixed(1)} s on two`;
  console.log(`simulate ${work}: ${times}: ${(one.seconds / two.seconds).toFixed(2)} times (target 1.7)`);
}

const peaks = [300_000, 3_000_000, 30_000_000].map((games) => {
  const { stderr } = run(`simulate hilo --games ${games} --threads 2 --json`, ['--import', REPORT_MEMORY]);
  return `${(Number(stderr) / 1024).toFixed(0)} MB for ${games.toLocaleString('en')} games`;
});
console.log(`Peak memory of simulate hilo: ${peaks.join(', ')}`);
