// The CPU time until each game's first prompt, against `node -e 0`, with piped input and in a terminal (tmux).
// An argument gives the number of runs: `npx tsx bench/startup.ts 9`.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { TERMINAL_GAMES } from '../src/terminal/games/index.ts';
import { BINARY, ENV as env } from '../test/support/binary.ts';
import { median } from './common/median.ts';

const COMMANDS = TERMINAL_GAMES.map(({ game }) => game.variantOf ?? game.name);
const RUNS = Number(process.argv[2] ?? 31);
const TARGET = 2.5;

const folder = mkdtempSync(join(tmpdir(), 'primetime-bench-'));
const report = join(folder, 'cpu');
const probe = join(folder, 'probe.cjs');
const server = ['-S', join(folder, 'tmux'), '-f', '/dev/null'];

/** `stop()` notes the CPU time used so far, by every thread, and exits. */
const STOP = `const stop = () => {
    const { user, system } = process.cpuUsage();
    require('node:fs').writeFileSync(${JSON.stringify(report)}, String(user + system));
    process.exit();
  };`;

/** A prompt ends in a space in a pipe, and shows the cursor on a full screen. */
const UNTIL_PROMPT = `${STOP}
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text) => { write(text); if (/( |\\?25h)$/.test(text)) stop(); };
  require(${JSON.stringify(BINARY)});`;

function cpu(args: readonly string[], tmux?: string): number {
  rmSync(report, { force: true });
  if (tmux) {
    const thenSignal = ['sh', '-c', '"$@"; "$0" wait-for -S done', tmux, process.execPath, ...args];
    const thenWait = '; set -s exit-empty off ; wait-for done'.split(' ');
    execFileSync(tmux, [...server, 'new-session', '-d', ...thenSignal, ...thenWait], { env });
  } else execFileSync(process.execPath, args, { env, input: '' });
  return Number(readFileSync(report, 'utf8')) / 1000;
}

/** Each run of a game comes straight after one of the baseline, so that both meet the same load. */
function compare(game: string, tmux?: string): string {
  const pair = () => [cpu(['-e', `${STOP} stop()`], tmux), cpu([probe, game], tmux)] as const;
  const pairs = Array.from({ length: RUNS }, pair);
  const ratio = median(pairs.map(([baseline, ours]) => ours / baseline));
  return `${ratio.toFixed(2)}x (${median(pairs.map(([, ours]) => ours)).toFixed(0)} ms)`;
}

const tmux = which.sync('tmux', { nothrow: true });
try {
  writeFileSync(probe, UNTIL_PROMPT);
  console.log(`CPU time to the first prompt, against node -e 0; medians of ${RUNS} pairs. The target is ${TARGET}x.`);
  const row = (game: string) => ({ piped: compare(game), terminal: tmux ? compare(game, tmux) : 'needs tmux' });
  console.table(Object.fromEntries(COMMANDS.map((game) => [game, row(game)])));
} finally {
  if (tmux) spawnSync(tmux, [...server, 'kill-server']);
  rmSync(folder, { recursive: true, force: true });
}
