// The exact odds of Hi-Lo. A guess is named by how many of the numbers still possible lie below it.
import { type Level, MAX_SEATS } from '../../core/seats.ts';
import { sum } from '../../core/sum.ts';
import { NUMBERS } from './rules.ts';

export interface HiLoOdds {
  /** The most guesses that halving ever takes. */
  readonly most: number;
  readonly average: number;
  /** How many of the numbers halving finds with exactly each count of guesses. */
  readonly distribution: readonly { readonly guesses: number; readonly numbers: number; readonly chance: number }[];
  /** The average guesses of each level of computer player, playing alone. */
  readonly levels: Readonly<Record<Level, number>>;
  /** For each number of players who all halve the range, each seat's chance of hitting the number. */
  readonly races: readonly { readonly players: number; readonly seats: readonly number[] }[];
}

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

export const middle = (size: number) => (size - 1) >> 1;

/**
 * Finds the guesses that a level chooses among, evenly.
 * Pre: `size` numbers are possible. Post: easy takes any, medium any but the outer quarters, and hard the middle.
 */
export function spread(level: Level, size: number): { readonly least: number; readonly choices: number } {
  if (level === 'hard') return { least: middle(size), choices: 1 };
  const least = level === 'medium' ? size >> 2 : 0;
  return { least, choices: size - 2 * least };
}

/**
 * Finds how many guesses a level takes alone.
 * Pre: none. Post: the average over every number and every choice that it may make.
 */
function averageGuesses(level: Level): number {
  const totals = [0];
  for (let size = 1; size <= NUMBERS.sides; size++) {
    const { least, choices } = spread(level, size);
    const later = upTo(choices).map((i) => (totals[least + i] as number) + (totals[size - 1 - least - i] as number));
    totals.push(size + sum(later) / choices);
  }
  return (totals[NUMBERS.sides] as number) / NUMBERS.sides;
}

/**
 * Halves a range again and again.
 * Pre: none. Post: for each of its numbers, the guess that finds it, counting this one as `guess`.
 */
export function halvings(size: number, guess = 1): number[] {
  if (size === 0) return [];
  return [...halvings(middle(size), guess + 1), guess, ...halvings(size - 1 - middle(size), guess + 1)];
}

/**
 * Works out the odds.
 * Pre: none. Post: exact, but for rounding.
 */
export function hiloOdds(): HiLoOdds {
  const found = halvings(NUMBERS.sides);
  const most = Math.max(...found);
  const distribution = upTo(most).map((earlier) => {
    const numbers = found.filter((guesses) => guesses === earlier + 1).length;
    return { guesses: earlier + 1, numbers, chance: numbers / NUMBERS.sides };
  });
  const levels = { easy: averageGuesses('easy'), medium: averageGuesses('medium'), hard: averageGuesses('hard') };
  const seats = (players: number) => race(players)[NUMBERS.sides]?.hits.map((hits) => hits / NUMBERS.sides) ?? [];
  const races = upTo(MAX_SEATS - 1).map((more) => ({ players: more + 2, seats: seats(more + 2) }));
  return { most, average: levels.hard, distribution, levels, races };
}

/** For each size of range, the coach's guess, and how many of its numbers each player hits, the guesser first. */
export type Race = readonly { readonly below: number; readonly hits: readonly number[] }[];

/**
 * Shares a range out among the players.
 * Pre: `race` covers every smaller range. Post: the guesser hits one number now, and then waits for the others.
 */
export function hitsAfter(race: Race, size: number, below: number): number[] {
  const [under, over] = [race[below]?.hits ?? [], race[size - 1 - below]?.hits ?? []];
  return under.map((_, i) => Number(i === 0) + (under.at(i - 1) as number) + (over.at(i - 1) as number));
}

/**
 * Plays out a race in which everyone halves the range.
 * Pre: there are at least two players. Post: each guess is the middle, or a neighbour of it that hits first more often.
 */
export function race(players: number): Race {
  const table = [{ below: 0, hits: upTo(players).fill(0) }];
  for (let size = 1; size <= NUMBERS.sides; size++) {
    const near = [middle(size), middle(size) - 1].filter((below) => below >= 0);
    const options = near.map((below) => ({ below, hits: hitsAfter(table, size, below) }));
    table.push(options.reduce((best, other) => ((other.hits[0] as number) > (best.hits[0] as number) ? other : best)));
  }
  return table;
}
