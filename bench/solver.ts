// Measures the Wheel's solver and computer players: `tsx bench/solver.ts [FILE] [--language CODE] [--matches N]`.
// The file is any list that the game reads; without one, the language's built-in packs are used. Build first.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { wheelCoach } from '../src/games/wheel/coach/index.ts';
import { loadPack, PACKS } from '../src/packs/catalogue.ts';
import { readList } from '../src/packs/read.ts';
import { MODELS } from '../src/solver/generated/index.js';
import { loadSolver, type Solver } from '../src/solver/index.ts';
import { unpackModel } from '../src/solver/model.ts';
import { playOut } from '../src/solver/play-out.ts';
import { percent } from '../src/terminal/text.ts';
import type { LanguageCode } from '../src/words/languages.ts';
import { dictionaryFilter } from './solver/filter.ts';
import { byFrequency } from './solver/frequency.ts';
import { loadTimes } from './solver/load.ts';
import { calibration, duel } from './solver/matches.ts';
import { estimate } from './solver/statistics.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: 'string', default: 'en' },
    matches: { type: 'string', default: '1000' },
    rounds: { type: 'string', default: '3' },
  },
});
const [file] = positionals;
const code = values.language as LanguageCode;
const solver = await loadSolver(code);
const { packed } = await MODELS[code]();
const series = { matches: Number(values.matches), rounds: Number(values.rounds) };
const puzzles = file
  ? (await readList(readFileSync(file), { language: code })).puzzles
  : (await Promise.all(PACKS.flatMap(({ id, language }) => (language === code ? loadPack(id) : [])))).flat();
const texts = [...new Set(puzzles.map(({ text }) => text))];

function measure(name: string, player: Pick<Solver, 'language' | 'next'>, on: readonly string[]): void {
  const times: number[] = [];
  const next: Solver['next'] = (position) => {
    const start = performance.now();
    const step = player.next(position);
    times.push(performance.now() - start);
    return step;
  };
  const tallies = on.map((text) => playOut({ language: player.language, next }, text));
  const at = (share: number) => times.sort((a, b) => a - b)[Math.floor(share * (times.length - 1))]?.toFixed(1);
  const [misses, steps] = [tallies.map(({ misses }) => misses), tallies.map(({ steps }) => steps)];
  console.log(`${name}: ${estimate(misses)} misses, ${estimate(steps)} steps`);
  console.log(`  ms a decision: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`);
}

const source = JSON.stringify(packed);
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`Model: ${megabytes(source.length)}, ${megabytes(gzipSync(source).length)} gzipped`);
console.log(`Load in a fresh process, five times: ${loadTimes(code, 5).join(', ')} ms`);

console.log(`\n${texts.length} puzzles, with 95% intervals`);
measure('Solver', solver, texts);
measure('Dictionary filter', dictionaryFilter(unpackModel(packed)), texts);
measure('Letters by frequency', byFrequency(solver), texts);

const joined = texts.slice(0, 50).map((_, i) =>
  texts
    .slice(i * 7)
    .join(' ')
    .slice(0, 120)
    .replace(/ \S*$/, ''),
);
measure('Solver, on puzzles joined into boards of up to 120 characters', solver, joined.filter(Boolean));

if (series.matches > 0) {
  const coach = { ...wheelCoach(solver), language: code };
  console.log(
    `\n${series.matches} two-player matches of ${series.rounds} rounds, seats alternated; a tie is not a win`,
  );
  for (const pair of [
    ['hard', 'medium'],
    ['medium', 'easy'],
    // The simulated child knows only English letters.
    ...(code === 'en' ? [['child', 'easy'] as const] : []),
  ] as const) {
    console.log(`${pair.join(' beats ')}: ${estimate(duel(coach, pair, texts, series), percent)}`);
  }
  console.log('\nThe stated chance of winning against the share won, between two hard players');
  for (const { stated, won } of calibration(coach, texts, Math.ceil(series.matches / 4), series.rounds)) {
    console.log(`stated ${percent(stated, 0)}, won ${percent(won, 0)}`);
  }
}
