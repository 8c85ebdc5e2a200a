// What happens by itself if nobody moves, and when: a computer player's move, or the turn clock running out.
import type { Match } from './match.ts';
import { readMove, type Skip } from './moves.ts';
import type { Level } from './seats.ts';

export const TIME_UP: Skip = { type: 'skip', late: true };

/** How long a computer player seems to think, so that people can follow it. */
const THINKING_MS = 1100;

/** The clock stops once this many turns running have timed out, so that an empty room stands still. */
const LAPSES = 12;

/** `after` counts milliseconds from the latest step. */
export type Due =
  | { readonly by: 'bot'; readonly level: Level; readonly after: number }
  | { readonly by: 'clock'; readonly after: number };

function abandoned({ record }: Match): boolean {
  const latest = record.steps.slice(-LAPSES);
  return latest.length === LAPSES && latest.every(({ move }) => 'late' in move && move.late);
}

export function due(match: Match): Due | null {
  const { game, view } = match;
  if (view.turn === null) return null;
  const { clock, notice } = match.snapshot();
  const shown = notice ? 0 : game.showTime(view);
  const level = match.seats[view.turn]?.bot;
  if (level) return { by: 'bot', level, after: shown + THINKING_MS };
  if (clock === 0 || typeof readMove(game, TIME_UP) === 'string' || game.refusal(view, TIME_UP)) return null;
  return abandoned(match) ? null : { by: 'clock', after: shown + clock * 1000 };
}
