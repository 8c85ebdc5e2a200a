// Shares a simulation's games among threads, and stops a bot that stalls.
import { BotError, thrown } from '../simulation/bot.ts';
import type { Plan } from '../simulation/plan.ts';
import { addTally, emptyTally, type Tally } from '../simulation/tally.ts';
import type { Batch, Job } from './simulate-worker.ts';

/** How long a bot may take to load, or over one move. */
const STALL_SECONDS = 5;
const CHECKS_A_SECOND = 4;

/** Batches grow until they take this long: short enough for a lively progress bar, and for threads to end together. */
const BATCH_MS = 50;

export interface PoolOptions {
  /** The files of the plan's first players. */
  readonly bots: readonly string[];
  readonly threads: number;
  onProgress(games: number): void;
}

/** Calls `fail` when a thread has been inside one call of a bot for too long. */
function watch({ bots, pulses }: Job, fail: (error: Error) => void): NodeJS.Timeout {
  const threads = pulses.map((pulse) => ({ pulse, calls: 0, checks: 0 }));
  return setInterval(() => {
    for (const thread of threads) {
      const [bot, calls] = [bots[Atomics.load(thread.pulse, 0) - 1], Atomics.load(thread.pulse, 1)];
      thread.checks = bot !== undefined && calls === thread.calls ? thread.checks + 1 : 0;
      thread.calls = calls;
      if (thread.checks < STALL_SECONDS * CHECKS_A_SECOND) continue;
      fail(new BotError(`${bot} gave no move in ${STALL_SECONDS} seconds; look for a loop that never ends.`));
    }
  }, 1000 / CHECKS_A_SECOND);
}

/** Plays all of a plan's games. Only one batch for each thread exists at a time, so memory stays level. */
export async function playOnThreads(plan: Plan, { bots, threads, onProgress }: PoolOptions): Promise<Tally> {
  const { Tinypool } = await import('tinypool');
  const pulses = Array.from({ length: threads }, () => new Int32Array(new SharedArrayBuffer(8)));
  const job: Job = { plan: { ...plan, players: plan.players.slice(bots.length) }, bots, pulses };
  const filename = new URL(/* @vite-ignore */ 'simulate-worker.cjs', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, workerData: job });
  const total = emptyTally(plan.players.length);
  let next = 0;

  async function keepBusy(): Promise<void> {
    for (let size = 1; next < plan.games; ) {
      const batch: Batch = { first: next, end: next + Math.min(size, Math.ceil((plan.games - next) / threads)) };
      const started = performance.now();
      next = batch.end;
      addTally(total, await pool.run(batch));
      if (performance.now() - started < BATCH_MS / 2) size = Math.min(2 * size, plan.games);
      onProgress(total.games);
    }
  }

  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = watch(job, reject);
      pool.on('error', (cause) => reject(new BotError(`A thread stopped with ${thrown(cause)}`)));
      Promise.all(pulses.map(keepBusy)).then(resolve, reject);
    });
    return total;
  } finally {
    next = plan.games;
    clearInterval(timer);
    await pool.destroy();
  }
}
