// How long a screen takes over each of the Wheel's events, and what time does by itself.
import type { Timer } from '../../core/game.ts';
import { BEAT_SECONDS } from './bonus.ts';
import { lettersToTurn } from './toss-up.ts';
import type { WheelMove, WheelView } from './types.ts';

/** Nobody is kept in suspense over a computer player's move, so it goes by faster than a person's. */
const MS = { person: { spin: 3000, other: 1000 }, bot: { spin: 1000, other: 500 } } as const;

/** A toss-up's letters come at a beat, with longer to read the clue, to take in a miss, and for the last answers. */
const TOSS_UP_MS = { beat: 2500, pause: 5000, last: 10_000 } as const;

export const BEAT = { type: 'beat' } as const;

/**
 * Times `view.last`.
 * Pre: none. Post: milliseconds; for a spin, how long the wheel turns.
 */
export function showTime({ last, bots }: WheelView): number {
  return MS['seat' in last && bots[last.seat] ? 'bot' : 'person'][last.type === 'spun' ? 'spin' : 'other'];
}

/**
 * Finds what time does next.
 * Pre: none. Post: a beat while a toss-up's letters turn or the bonus round's clock runs; otherwise null.
 */
export function timer(view: WheelView): Timer<WheelMove> | null {
  if (view.segment === 'bonus') return view.phase === 'answer' ? { move: BEAT, after: BEAT_SECONDS * 1000 } : null;
  if (view.phase !== 'buzz') return null;
  const after = view.last.type === 'turned' ? TOSS_UP_MS.beat : TOSS_UP_MS.pause;
  return { move: BEAT, after: lettersToTurn(view) ? after : TOSS_UP_MS.last };
}
