// One thread of `primetime simulate`: it loads the coach and the user's bots once, and plays the games that it is sent.
import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { workerData } from 'node:worker_threads';
import { CoachCache } from '../games/coaches.ts';
import { type Bot, BotError, thrown } from '../simulation/bot.ts';
import type { Entrant, Plan } from '../simulation/plan.ts';
import { playGames } from '../simulation/play.ts';
import type { Tally } from '../simulation/tally.ts';

export interface Job {
  /** Its players are the built-in ones, who come after the bots. */
  readonly plan: Plan;
  readonly bots: readonly string[];
  /** For each thread: which bot's code it is running, from 1, or 0 for none; and how many times it has begun to. */
  readonly pulses: readonly Int32Array[];
}

export interface Batch {
  readonly first: number;
  readonly end: number;
}

const [{ workerId }, job] = workerData as [{ workerId: number }, Job];
const pulse = job.pulses[workerId - 1] as Int32Array;

// What a bot logs goes to standard error, at once, so that it survives a failure and leaves the JSON whole.
globalThis.console = new Console(
  new Writable({
    write(text, _, done) {
      writeSync(2, text);
      done();
    },
  }),
);

function enter(bot: number): void {
  Atomics.add(pulse, 1, 1);
  Atomics.store(pulse, 0, bot + 1);
}

const leave = () => void Atomics.store(pulse, 0, 0);

async function loadBot(path: string, index: number): Promise<Bot> {
  enter(index);
  const { default: choose } = await import(/* @vite-ignore */ pathToFileURL(path).href)
    .catch((cause) => {
      const remedy = /Unexpected token 'export'|import statement/.test(`${cause}`) ? ' End its name in .mjs.' : '';
      throw new BotError(`${path} could not be loaded: ${thrown(cause)}${remedy}`);
    })
    .finally(leave);
  if (typeof choose !== 'function') {
    throw new BotError(`${path} must export a function as its default, which takes the view and returns a move.`);
  }
  const watched: Bot = (view, tools) => {
    enter(index);
    try {
      return choose(view, tools);
    } finally {
      leave();
    }
  };
  return Object.defineProperty(watched, 'name', { value: path });
}

async function prepare() {
  const coach = await new CoachCache().get(job.plan.game, job.plan.language);
  const players: Entrant[] = [];
  for (const [index, path] of job.bots.entries()) players.push(await loadBot(path, index));
  return { coach, plan: { ...job.plan, players: [...players, ...job.plan.players] } };
}

const prepared = prepare();
// A failure reaches the user through the first batch.
prepared.catch(() => {});

/** Adds the line that a bot threw at, since its stack trace is never shown. */
function withLine(error: unknown): unknown {
  if (!(error instanceof BotError && error.cause instanceof Error)) return error;
  const frames = error.cause.stack?.split('\n') ?? [];
  const places = job.bots.flatMap((path) => [pathToFileURL(path).href, resolve(path)]);
  const line = /:(\d+):\d+\)?$/.exec(frames.find((frame) => places.some((place) => frame.includes(place))) ?? '')?.[1];
  return new BotError(line ? `${error.message.slice(0, -1)} (line ${line}).` : error.message);
}

export default async function play({ first, end }: Batch): Promise<Tally> {
  const { plan, coach } = await prepared;
  try {
    return playGames(plan, coach, first, end);
  } catch (error) {
    throw withLine(error);
  }
}
