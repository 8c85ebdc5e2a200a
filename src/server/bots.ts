// Computer players for rooms. They think on a thread of their own, so that no room waits while one does.
import type { Tinypool } from 'tinypool';
import type { Move, View } from '../core/game.ts';
import type { Level } from '../core/seats.ts';

export interface BotTurn {
  readonly game: string;
  readonly view: View;
  readonly level: Level;
}

export interface Bots {
  move(turn: BotTurn): Promise<Move>;
}

/** The thread holds the solver's words, so it starts when it is needed and ends once it has been idle this long. */
const IDLE_MS = 10 * 60 * 1000;

/** `worker` is the built form of `bot-worker.ts`. */
export function botsOnThread(worker: URL): Bots {
  const options = { filename: worker.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS };
  let pool: Promise<Tinypool> | undefined;
  return {
    async move(turn) {
      pool ??= import('tinypool').then(({ Tinypool }) => new Tinypool(options));
      return (await pool).run(turn);
    },
  };
}
