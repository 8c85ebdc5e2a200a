// Which puzzles of a list come next: none repeats until the list is used up.
import type { Puzzle } from '../words/puzzle.ts';

interface Deal {
  /** How many puzzles the game needs. */
  readonly count: number;
  /** The texts of the puzzles played so far, oldest first. Those that are not in the list are ignored. */
  readonly played?: readonly string[];
  /** Keep the list's order instead of shuffling. */
  readonly inOrder?: boolean;
  /** A uniform whole number from 0 to `n - 1`. */
  readonly below: (n: number) => number;
}

/**
 * Deals the next puzzles for a game.
 * Pre: no two puzzles have the same text, as in any list that was read or built in.
 * Post: `count` different puzzles, or all of a shorter list; the first is not the one just played, if there is another.
 * Those that come round again because the list is used up are marked, so that the game says so.
 */
export function dealPuzzles(puzzles: readonly Puzzle[], { count, played = [], inOrder, below }: Deal): Puzzle[] {
  const wanted = Math.min(count, puzzles.length);
  const take = (pool: Puzzle[], n: number) => (inOrder ? pool.slice(0, n) : draw(pool, n, below));
  const used = usedThisPass(puzzles, played);
  const fresh = puzzles.filter((puzzle) => !used.has(puzzle.text));
  const first = take(fresh, wanted);
  if (first.length === wanted) return first;
  // The list is used up, so a new pass begins. It opens with anything but the puzzle that closed the last one.
  const again = puzzles.filter((puzzle) => used.has(puzzle.text));
  const last = played.filter((text) => used.has(text)).pop();
  const others = again.filter((puzzle) => puzzle.text !== last);
  const opener = first.length === 0 ? take(others, 1) : [];
  const rest = again.filter((puzzle) => puzzle !== opener[0]);
  const repeats = [...opener, ...take(rest, wanted - first.length - opener.length)];
  return [...first, ...repeats.map((puzzle) => ({ ...puzzle, again: true }))];
}

/** The texts played in the latest pass through the list: all of the list, if that pass has just ended. */
function usedThisPass(puzzles: readonly Puzzle[], played: readonly string[]): Set<string> {
  const everPlayed = new Set(played);
  if (played.length < puzzles.length) return everPlayed;
  const listed = new Set(puzzles.filter((puzzle) => everPlayed.has(puzzle.text)).map((puzzle) => puzzle.text));
  const used = new Set<string>();
  for (const text of played) {
    if (!listed.has(text)) continue;
    if (used.size === puzzles.length) used.clear();
    used.add(text);
  }
  return used;
}

/** Removes up to `n` puzzles from `pool` at random, and returns them. */
function draw(pool: Puzzle[], n: number, below: Deal['below']): Puzzle[] {
  const drawn: Puzzle[] = [];
  while (drawn.length < n && pool.length > 0) {
    const index = below(pool.length);
    drawn.push(pool[index] as Puzzle);
    pool.copyWithin(index, -1).pop();
  }
  return drawn;
}
