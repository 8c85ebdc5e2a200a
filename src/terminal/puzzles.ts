// What the dialogues of the word games share.
import type { OptionValues } from '../core/options.ts';
import { nextPuzzles, SPARES } from '../packs/queue.ts';
import type { Puzzle } from '../words/puzzle.ts';
import type { PuzzleSetup } from '../words/setup.ts';
import type { PlayContext } from './games/terminal-game.ts';

/** The puzzles for a game with these options, in the language of their list. */
export async function dealFromList({ session, list }: PlayContext, options: OptionValues): Promise<PuzzleSetup> {
  const { puzzles, language } = await list();
  const needed = session.game.puzzles?.needed(options) ?? 0;
  return { puzzles: nextPuzzles(session, puzzles, needed + SPARES), language };
}

export function headingOf({ category, clue }: Omit<Puzzle, 'text'>): string[] {
  return [...(category ? [`Category: ${category}`] : []), ...(clue ? [`Clue: ${clue}`] : [])];
}
