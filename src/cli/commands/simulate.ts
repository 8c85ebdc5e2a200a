// `primetime simulate`: computer play through the real rules, on every core.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Level } from '../../core/seats.ts';
import { GAMES } from '../../games/index.ts';
import type { Bot } from '../../simulation/bot.ts';
import { SIMULATED, type SimulatedName } from '../../simulation/games/index.ts';
import { type Entrant, type Plan, type Policy, planOf } from '../../simulation/plan.ts';
import { resultOf } from '../../simulation/results.ts';
import { terminalGameOf } from '../../terminal/games/index.ts';
import { print, printJson } from '../../terminal/report.ts';
import { styleOf } from '../../terminal/style.ts';
import { count } from '../../terminal/text.ts';
import type { PuzzleSetup } from '../../words/setup.ts';
import { FileError, UsageError } from '../errors.ts';
import { givenOptions } from '../game-flags.ts';
import { openPack } from '../pack-file.ts';
import { playOnThreads } from '../simulate-pool.ts';
import { progressLine, report } from '../simulate-report.ts';

export interface SimulateFlags {
  readonly games?: number;
  readonly seed?: string;
  readonly level?: readonly Level[];
  readonly bots?: number;
  readonly policy?: Policy;
  readonly bot?: readonly string[];
  readonly pack?: string;
  readonly threads?: number;
  readonly json?: boolean;
  readonly plain?: boolean;
}

function checkFlags(game: SimulatedName, flags: SimulateFlags): void {
  const misplaced = Object.entries({
    policy: flags.policy && !SIMULATED[game].policies,
    pack: flags.pack !== undefined && !GAMES[game].puzzles,
  }).find(([, wrong]) => wrong);
  if (misplaced) throw new UsageError(`--${misplaced[0]} does not apply to ${game}; leave it out.`);
  if (flags.bots !== undefined && flags.level && flags.level.length > flags.bots) {
    throw new UsageError(`--level names more players than --bots ${flags.bots}; leave one of them out.`);
  }
}

/** Holds a bot's place and name in the plan. Only the threads load and run its code. */
function standIn(path: string): Bot {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new FileError(`${path}: There is no such file; give the path of your bot's JavaScript file.`);
  }
  return Object.defineProperty(() => ({ type: 'none' }), 'name', { value: path });
}

/** The user's bots, then the built-in players; undefined for the game's usual players. */
function entrants(game: SimulatedName, { bot = [], bots, level, policy }: SimulateFlags): Entrant[] | undefined {
  if (bot.length === 0 && bots === undefined && !level && !policy) return undefined;
  const opponents = bot.length === 1 && SIMULATED[game].usualPlayers.length > 1 ? 1 : 0;
  const levels = level ?? ['medium'];
  const builtIn = Array.from(
    { length: bots ?? level?.length ?? opponents },
    (_, i) => levels[i % levels.length] as Level,
  );
  return [...bot.map(standIn), ...(policy ? [policy] : []), ...builtIn];
}

async function puzzlesOf(pack: string): Promise<PuzzleSetup> {
  const { puzzles, language, skipped } = await openPack(pack);
  if (skipped.length > 0) process.stderr.write(`Left out ${count(skipped.length, 'row')}; primetime packs says why.\n`);
  return { puzzles, language };
}

async function playWithProgress(
  plan: Plan,
  { bot: bots = [], threads = availableParallelism(), plain }: SimulateFlags,
) {
  const style = styleOf(process.stderr, plain);
  const draw = (text: string) => style.plain || process.stderr.write(text);
  const onProgress = (games: number) => draw(progressLine(style, games, plan.games));
  try {
    onProgress(0);
    return await playOnThreads(plan, { bots, threads: Math.min(threads, plan.games), onProgress });
  } finally {
    draw('\r\x1b[2K');
  }
}

export async function simulate(game: SimulatedName, flags: SimulateFlags): Promise<void> {
  checkFlags(game, flags);
  const { games, seed, pack } = flags;
  const list = pack === undefined ? undefined : await puzzlesOf(pack);
  const plan = await planOf({
    game,
    games,
    seed,
    ...givenOptions(GAMES[game], flags),
    ...list,
    players: entrants(game, flags),
  });
  const started = performance.now();
  const result = resultOf(plan, await playWithProgress(plan, flags));
  const seconds = (performance.now() - started) / 1000;
  if (flags.json) return printJson(result);
  print(report(styleOf(process.stdout, flags.plain), plan, result, seconds, await terminalGameOf(game)?.odds?.load()));
}
