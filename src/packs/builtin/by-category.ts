// The short form in which built-in packs are written.
import type { Puzzle } from '../../words/puzzle.ts';

type Entry = string | readonly [text: string, clue: string];

/** The puzzles listed under each category, with their clues where they have one. */
export function byCategory(categories: Record<string, readonly Entry[]>): readonly Puzzle[] {
  return Object.entries(categories).flatMap(([category, entries]) =>
    entries.map((entry) =>
      typeof entry === 'string' ? { text: entry, category } : { text: entry[0], category, clue: entry[1] },
    ),
  );
}
