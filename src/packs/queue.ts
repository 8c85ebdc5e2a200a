// The puzzles for a session's next game. Every interface deals this way, so a seed gives the same game in each.
import { below } from '../core/chance.ts';
import type { Session } from '../core/session.ts';
import type { Puzzle } from '../words/puzzle.ts';
import { dealPuzzles } from './deal.ts';

/** Puzzles dealt beyond the rounds, for those that the host skips. */
export const SPARES = 10;

/** Up to `count` puzzles from a list, with none that the session has played until the list is used up. */
export function nextPuzzles(session: Session, list: readonly Puzzle[], count: number): readonly Puzzle[] {
  const chance = session.chanceFor('puzzles');
  const played = session.matches.flatMap((match) => match.dealt);
  return dealPuzzles(list, { count, played, inOrder: !!session.options.inOrder, below: (n) => below(chance, n) });
}
