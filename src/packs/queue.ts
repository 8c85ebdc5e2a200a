// The puzzles for a session's next game. Every interface deals this way, so a seed gives the same game in each.
import { below, type Chance, secureChance } from '../core/chance.ts';
import type { Match } from '../core/match.ts';
import type { Session } from '../core/session.ts';
import type { Puzzle } from '../words/puzzle.ts';
import type { PuzzleSetup } from '../words/setup.ts';
import { dealPuzzles } from './deal.ts';

/** Puzzles dealt beyond the rounds, for those that the host skips. */
export const SPARES = 10;

/** The next puzzles of a list, after those `played`. */
export function freshPuzzles(
  list: readonly Puzzle[],
  count: number,
  played: readonly string[],
  inOrder: boolean,
  chance: Chance = secureChance(),
): Puzzle[] {
  return dealPuzzles(list, { count, played, inOrder, below: (n) => below(chance, n) });
}

/** Up to `count` puzzles from a list, with none that was played `earlier` or in the session until the list is used up. */
export function nextPuzzles(
  session: Session,
  list: readonly Puzzle[],
  count: number,
  earlier: readonly string[] = [],
): readonly Puzzle[] {
  const played = [...earlier, ...session.matches.flatMap((match) => match.dealt)];
  return freshPuzzles(list, count, played, !!session.options.inOrder, session.chanceFor('puzzles'));
}

/** The host's `next` move. Once skips have used up the setup's spares, it brings a puzzle from the list. */
export function nextMove(
  match: Match,
  list: readonly Puzzle[],
  earlier: readonly string[] = [],
  inOrder = false,
): { readonly type: 'next'; readonly puzzle?: Puzzle } {
  const { puzzles = [] } = match.record.setup as Partial<PuzzleSetup>;
  const { dealt } = match;
  if (dealt.length < puzzles.length || list.length <= puzzles.length) return { type: 'next' };
  return { type: 'next', puzzle: freshPuzzles(list, 1, [...earlier, ...dealt], inOrder)[0] as Puzzle };
}
