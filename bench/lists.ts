// Times `primetime packs FILE --json` from start to exit on generated lists, and dealing from a long one.
// Build first. Name formats to time only those: `npx tsx bench/lists.ts book.xlsx`.

import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { dealPuzzles } from '../src/packs/deal.ts';
import { LIST_LIMITS } from '../src/packs/limits.ts';
import { BINARY, ENV } from '../test/support/binary.ts';
import { median } from './common/median.ts';
import { WORDS } from './common/words.ts';

const named = process.argv.slice(2);
const RUNS = 3;
const [SMALL, LARGE] = [25_000, 250_000];

const folder = mkdtempSync(join(tmpdir(), 'primetime-bench-'));
const word = (n: number) => WORDS[n % WORDS.length];

/** Rows of a different phrase each, a category and a clue. One phrase in ten has an accent, and one clue a comma. */
function rowsOf(count: number): string[][] {
  return Array.from({ length: count }, (_, n) => [
    `${word(n)} ${word(Math.floor(n / WORDS.length))}${n % 10 === 0 ? ' café' : ''}`,
    `Topic ${word(n % 20)}`,
    `${word(n * 7)} ${word(n * 11)}${n % 10 === 1 ? ',' : ''} ${word(n * 13)} ${word(n >> 3)}`,
  ]);
}

const headed = (rows: string[][]) => [['Puzzle', 'Category', 'Clue'], ...rows];
const csv = (rows: string[][]) =>
  headed(rows)
    .map((row) => row.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join())
    .join('\r\n');
const objects = (rows: string[][]) => rows.map(([text, category, clue]) => JSON.stringify({ text, category, clue }));

const FORMATS: Record<string, (rows: string[][]) => string | Buffer | Promise<Buffer>> = {
  'lines.txt': (rows) => rows.map(([text]) => text).join('\n'),
  'utf-8.csv': csv,
  'windows-1252.csv': (rows) => Buffer.from(csv(rows), 'latin1'),
  'anki.txt': (rows) =>
    `#separator:tab\n#html:true\n${rows.map(([text, , clue]) => `${text}\t"<i class=""x"">${clue}</i>&nbsp;"`).join('\n')}`,
  'list.json': (rows) => `[${objects(rows).join(',\n')}]`,
  'list.jsonl': (rows) => objects(rows).join('\n'),
  'book.xlsx': (rows) => writeWorkbook(headed(rows)).toBuffer(),
};

/** A workbook whose sheet is followed by 2 GB of spaces. */
async function swollenWorkbook(): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const spaces = strToU8(' '.repeat(2 ** 24));
  for (const [name, bytes] of Object.entries(unzipSync(await writeWorkbook([['cat']]).toBuffer()))) {
    const part = new ZipDeflate(name, { level: 1 });
    zip.add(part);
    part.push(bytes);
    for (let n = 0; name.endsWith('sheet1.xml') && n < 128; n++) part.push(spaces);
    part.push(new Uint8Array(), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

const reporter = join(folder, 'usage.cjs');
// On Linux a process inherits its parent's `maxRSS`, so its own peak is read from /proc.
writeFileSync(
  reporter,
  `process.on('exit', () => {
    const fs = require('fs');
    const usage = process.resourceUsage();
    if (process.platform === 'linux') usage.maxRSS = +/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status'))[1];
    fs.writeSync(3, JSON.stringify(usage));
  });`,
);

/** The median of a few whole runs, each checked to give `puzzles` puzzles, or a refusal for null. */
function measure(name: string, contents: string | Buffer, puzzles: number | null) {
  const file = join(folder, name);
  writeFileSync(file, contents);
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const run = spawnSync(process.execPath, ['-r', reporter, BINARY, 'packs', file, '--json'], {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      env: ENV,
      maxBuffer: 2 ** 28,
    });
    const wall = (performance.now() - start) / 1000;
    const right =
      puzzles === null
        ? run.status === 1
        : run.status === 0 && JSON.parse(String(run.stdout)).puzzles.length === puzzles;
    if (!right) throw new Error(`${name} was misread: ${run.stderr}`);
    const usage = JSON.parse(String(run.output[3]));
    return { wall, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, memory: usage.maxRSS / 1024 };
  });
  const typical = (key: 'wall' | 'cpu' | 'memory') => median(runs.map((run) => run[key]));
  const [wall, cpu] = [typical('wall'), typical('cpu')];
  const size = (statSync(file).size / 2 ** 20).toFixed(1);
  return {
    wall,
    text: `${size} MB file, ${wall.toFixed(2)} s (CPU ${cpu.toFixed(2)} s), ${typical('memory').toFixed(0)} MB`,
  };
}

try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; median of ${RUNS} runs`);
  for (const [name, make] of Object.entries(FORMATS)) {
    if (named.length > 0 && !named.includes(name)) continue;
    const small = measure(name, await make(rowsOf(SMALL)), SMALL);
    const large = measure(name, await make(rowsOf(LARGE)), LARGE);
    console.log(
      `${name}\n  ${SMALL} rows: ${small.text}\n  ${LARGE} rows: ${large.text}, ${(large.wall / small.wall).toFixed(1)} times as long`,
    );
  }
  console.log(`Refused for size: ${measure('big.txt', Buffer.alloc(LIST_LIMITS.bytes * 2, 'a'), null).text}`);
  console.log(`Refused for rows: ${measure('long.csv', csv(rowsOf(LIST_LIMITS.rows + 1)), null).text}`);
  console.log(`Refused for unpacking to 2 GB: ${measure('swollen.xlsx', await swollenWorkbook(), null).text}`);

  const puzzles = rowsOf(LARGE).map(([text = '']) => ({ text }));
  const played = puzzles.slice(0, 100).map(({ text }) => text);
  const start = performance.now();
  for (let game = 0; game < 10; game++) dealPuzzles(puzzles, { count: 5, played, below: (n) => randomInt(n) });
  console.log(`Dealing 5 of ${LARGE}, after 100 played: ${((performance.now() - start) / 10).toFixed(1)} ms`);
} finally {
  rmSync(folder, { recursive: true });
}
