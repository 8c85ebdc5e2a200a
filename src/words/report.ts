// The teacher's report: who knew which word, what they typed, the hardest words, and who needs help.
import type { Member } from '../core/seats.ts';
import { type Attempt, type Mark, type Sheet, scores } from '../core/sheets.ts';
import { resultOf, spellingOf } from './attempts.ts';
import type { Puzzle } from './puzzle.ts';

/** A pupil who got less than this share of their words needs help. */
const HELP_BELOW = 0.5;

const MISTAKES_SHOWN = 3;

export interface Cell {
  /** How their first go at the word went; null if they typed nothing. */
  readonly mark: Mark | null;
  /** Whether it counts for them: they tried it, or it was put to everyone while they were there. */
  readonly asked: boolean;
  /** All that they typed, oldest first. */
  readonly attempts: readonly Attempt[];
}

/** Of a row's or a column's cells, how many count, how many have an answer, and how many score. */
export interface Counts {
  readonly asked: number;
  readonly answered: number;
  readonly got: number;
}

export interface PupilRow extends Member, Counts {
  /** One for each word. */
  readonly cells: readonly Cell[];
}

export interface Mistake {
  readonly text: string;
  /** How many pupils made it. */
  readonly count: number;
}

/** Its counts leave out pupils who typed nothing all game. */
export interface WordColumn extends Counts {
  readonly word: Puzzle;
  /** Its place among the words played, from 1. */
  readonly round: number;
  /** The commonest few, commonest first. */
  readonly mistakes: readonly Mistake[];
}

export interface Report {
  /** By name. */
  readonly pupils: readonly PupilRow[];
  /** As they were played. */
  readonly words: readonly WordColumn[];
  /** The words that somebody did not get, the hardest first. */
  readonly missed: readonly WordColumn[];
  /** The weakest first. */
  readonly needHelp: readonly PupilRow[];
  /** Those who typed nothing, of whom nothing is known. */
  readonly silent: readonly PupilRow[];
}

/** The different wrong answers among some attempts, commonest first. A pupil counts once for each. */
export function mistakesIn(attempts: readonly Attempt[]): Mistake[] {
  const made = new Map<string, { text: string; by: Set<number> }>();
  for (const { text, member, mark } of attempts) {
    if (mark !== 'wrong' || text === '') continue;
    const spelling = spellingOf(text);
    const mistake = made.get(spelling) ?? { text, by: new Set() };
    made.set(spelling, mistake);
    mistake.by.add(member);
  }
  return [...made.values()].map(({ text, by }) => ({ text, count: by.size })).sort((a, b) => b.count - a.count);
}

function byMember({ attempts }: Sheet): Map<number, Attempt[]> {
  const grouped = new Map<number, Attempt[]>();
  for (const attempt of attempts) grouped.set(attempt.member, [...(grouped.get(attempt.member) ?? []), attempt]);
  return grouped;
}

function counts(cells: readonly Cell[]): Counts {
  return {
    asked: cells.filter(({ asked }) => asked).length,
    answered: cells.filter(({ mark }) => mark).length,
    got: cells.filter(({ mark }) => mark && scores({ mark })).length,
  };
}

const weakestFirst = (a: Counts, b: Counts) => a.got / a.asked - b.got / b.asked || b.asked - a.asked;

/**
 * The report on some sheets. Where words are put to everyone, `askedFrom` has the place of each member's first, and
 * from there a blank is a miss. One whom the host removed is left out unless they had typed something.
 */
export function reportOf(
  sheets: readonly Sheet[],
  members: Iterable<Member>,
  askedFrom?: ReadonlyMap<number, number>,
): Report {
  const grouped = sheets.map(byMember);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const pupils = [...members]
    .map((member): PupilRow => {
      const first = askedFrom?.get(member.id) ?? sheets.length;
      const cells = grouped
        .map((given) => given.get(member.id) ?? [])
        .map((attempts, place) => ({
          mark: resultOf(attempts),
          asked: attempts.length > 0 || place >= first,
          attempts,
        }));
      return { ...member, cells, ...counts(cells) };
    })
    .filter(({ removed, answered }) => !removed || answered > 0)
    .sort((a, b) => compare(a.name, b.name));
  const played = pupils.filter(({ answered }) => answered > 0);
  const words = sheets.map(({ word, attempts }, i) => ({
    word,
    round: i + 1,
    ...counts(played.map(({ cells }) => cells[i] as Cell)),
    mistakes: mistakesIn(attempts).slice(0, MISTAKES_SHOWN),
  }));
  return {
    pupils,
    words,
    missed: words.filter(({ got, asked }) => got < asked).sort(weakestFirst),
    needHelp: played.filter(({ got, asked }) => got < HELP_BELOW * asked).sort(weakestFirst),
    silent: pupils.filter(({ answered }) => answered === 0),
  };
}
