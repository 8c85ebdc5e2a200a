// The CPU time that each game takes to start, against `node -e 0`, with piped input and in a terminal (tmux).
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';

const RUNS = 31;
const TARGET = 1.25;
const GAMES = ['strikes', 'wheel', 'hilo', 'show'];
const BINARY = fileURLToPath(new URL('../dist/cli/primetime.cjs', import.meta.url));

// Reading extra certificates would triple the time of `node -e 0`, and so flatter every ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const folder = mkdtempSync(join(tmpdir(), 'primetime-bench-'));
const report = join(folder, 'cpu');

/** `stop()` notes the CPU time used so far, by every thread, and exits. */
const PROBE = `const fs = require('node:fs');
  const stop = () => {
    const { user, system } = process.cpuUsage();
    fs.writeFileSync(${JSON.stringify(report)}, String(user + system));
    process.exit();
  };`;
const START = `require(${JSON.stringify(BINARY)})`;

const MOMENTS = {
  nothing: 'stop()',
  prompt: `const { writeSync } = fs;
    fs.writeSync = (...args) => { const n = writeSync(...args); if (args[1].at(-1) === 32) stop(); return n; }; ${START}`,
  // A game reaches its prompt without waiting for anything, so the event loop first turns when it wants the answer.
  listening: `setImmediate(stop); ${START}`,
};

function cpu(moment: keyof typeof MOMENTS, game: string, tmux?: string): number {
  const probe = join(folder, 'probe.cjs');
  writeFileSync(probe, PROBE + MOMENTS[moment]);
  const args = moment === 'nothing' ? ['-e', PROBE + MOMENTS.nothing] : [probe, game];
  rmSync(report, { force: true });
  if (tmux) {
    const server = ['-S', join(folder, 'tmux'), '-f', '/dev/null'];
    const thenSignal = ['sh', '-c', '"$@"; "$0" wait-for -S done', tmux, process.execPath, ...args];
    const commands = [
      'new-session',
      '-d',
      ...thenSignal,
      ';',
      'set',
      '-s',
      'exit-empty',
      'off',
      ';',
      'wait-for',
      'done',
    ];
    execFileSync(tmux, [...server, ...commands], { env });
  } else execFileSync(process.execPath, args, { env, input: '' });
  return Number(readFileSync(report, 'utf8')) / 1000;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** Each run of a game comes straight after one of the baseline, so that both meet the same load. */
function compare(moment: keyof typeof MOMENTS, game: string, tmux?: string): string {
  const pairs = Array.from({ length: RUNS }, () => [cpu('nothing', game, tmux), cpu(moment, game, tmux)] as const);
  const ratio = median(pairs.map(([baseline, ours]) => ours / baseline));
  return `${ratio.toFixed(2)}x (${median(pairs.map(([, ours]) => ours)).toFixed(0)} ms)`;
}

const tmux = which.sync('tmux', { nothrow: true });
try {
  console.log(
    `CPU time to start, against node -e 0; medians of ${RUNS} pairs. The target for the first prompt is ${TARGET}x.`,
  );
  const row = (game: string) => ({
    'piped: first prompt': compare('prompt', game),
    'piped: input open': compare('listening', game),
    'terminal: first prompt': tmux ? compare('listening', game, tmux) : 'needs tmux',
  });
  console.table(Object.fromEntries(GAMES.map((game) => [game, row(game)])));
} finally {
  if (tmux) spawnSync(tmux, ['-S', join(folder, 'tmux'), 'kill-server']);
  rmSync(folder, { recursive: true, force: true });
}
