// What happens by itself if nobody moves, and when: a computer player's move, the turn clock, or a game's own timer.
import type { Move } from './game.ts';
import type { Match } from './match.ts';
import { canSkip, type Skip } from './moves.ts';
import type { Level } from './seats.ts';

export const TIME_UP: Skip = { type: 'skip', late: true };

/** How long a computer player seems to think, so that people can follow it. */
const THINKING_MS = 400;

/** The clock stops once this many turns running have timed out, so that an empty room stands still. */
const LAPSES = 12;

/** `after` counts milliseconds from the latest public step. */
export type Due =
  | { readonly by: 'bot'; readonly level: Level; readonly after: number }
  | { readonly by: 'clock' | 'timer'; readonly move: Move; readonly after: number };

function abandoned({ publicSteps }: Match): boolean {
  const latest = publicSteps.slice(-LAPSES);
  return latest.length === LAPSES && latest.every(({ move }) => 'late' in move && move.late);
}

/** `present` gives the ids of the members who are in the room now, for a game in which all play at once. */
export function due(match: Match, present: Iterable<number> = []): Due | null {
  const { game, view } = match;
  const { clock, notice, paused, left } = match.snapshot();
  if (paused) return null;
  const shown = notice ? 0 : game.showTime(view);
  const level = view.turn === null ? undefined : match.seats[view.turn]?.bot;
  if (level) return { by: 'bot', level, after: shown + THINKING_MS };
  const done = match.whenDone(present);
  if (done) return { by: 'timer', move: done, after: 0 };
  const timer = game.timer?.(view);
  if (timer) return { by: 'timer', move: timer.move, after: left ?? timer.after };
  if (clock === 0 || !canSkip(game, view) || abandoned(match)) return null;
  return { by: 'clock', move: TIME_UP, after: left ?? shown + clock * 1000 };
}
