// The teacher's report: who knew which word, what they typed, the hardest words, and who needs help.
import type { Member } from '../core/seats.ts';
import { type Attempt, type Mark, type Sheet, scores } from '../core/sheets.ts';
import { resultOf, spellingOf } from './attempts.ts';
import type { Puzzle } from './puzzle.ts';

/** A pupil who got less than this share of the words needs help. */
export const HELP_BELOW = 0.5;

const MISTAKES_SHOWN = 3;

export interface Cell {
  /** How their first go at the word went; null if they typed nothing. */
  readonly mark: Mark | null;
  /** All that they typed, oldest first. */
  readonly attempts: readonly Attempt[];
}

export interface PupilRow extends Member {
  /** One for each word. */
  readonly cells: readonly Cell[];
  /** How many words they typed something for, and how many they got. */
  readonly answered: number;
  readonly got: number;
}

export interface Mistake {
  readonly text: string;
  /** How many pupils made it. */
  readonly count: number;
}

export interface WordColumn {
  readonly word: Puzzle;
  /** Its place among the words played, from 1. */
  readonly round: number;
  /** How many pupils typed something for it, and how many got it. */
  readonly answered: number;
  readonly got: number;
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
}

/** The different wrong answers among some attempts, commonest first. A pupil counts once for each. */
export function mistakesIn(attempts: readonly Attempt[]): Mistake[] {
  const made = new Map<string, { text: string; by: Set<number> }>();
  for (const { text, member, mark } of attempts) {
    if (mark !== 'wrong' || text === '') continue;
    const mistake = made.get(spellingOf(text)) ?? { text, by: new Set() };
    made.set(spellingOf(text), mistake);
    mistake.by.add(member);
  }
  return [...made.values()].map(({ text, by }) => ({ text, count: by.size })).sort((a, b) => b.count - a.count);
}

function byMember({ attempts }: Sheet): Map<number, Attempt[]> {
  const grouped = new Map<number, Attempt[]>();
  for (const attempt of attempts) grouped.set(attempt.member, [...(grouped.get(attempt.member) ?? []), attempt]);
  return grouped;
}

function counts(cells: readonly Cell[]) {
  const marks = cells.flatMap(({ mark }) => mark ?? []);
  return { answered: marks.length, got: marks.filter((mark) => scores({ mark })).length };
}

/** The report on some sheets. One whom the host removed is left out unless they had typed something. */
export function reportOf(sheets: readonly Sheet[], members: Iterable<Member>): Report {
  const grouped = sheets.map(byMember);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const pupils = [...members]
    .map((member): PupilRow => {
      const cells = grouped
        .map((given) => given.get(member.id) ?? [])
        .map((attempts) => ({ mark: resultOf(attempts), attempts }));
      return { ...member, cells, ...counts(cells) };
    })
    .filter(({ removed, answered }) => !removed || answered > 0)
    .sort((a, b) => compare(a.name, b.name));
  const words = sheets.map(({ word, attempts }, i) => ({
    word,
    round: i + 1,
    ...counts(pupils.map(({ cells }) => cells[i] as Cell)),
    mistakes: mistakesIn(attempts).slice(0, MISTAKES_SHOWN),
  }));
  const played = pupils.filter(({ answered }) => answered > 0).length;
  return {
    pupils,
    words,
    missed: words.filter(({ got }) => got < played).sort((a, b) => a.got - b.got),
    needHelp: pupils.filter(({ got }) => got < HELP_BELOW * words.length).sort((a, b) => a.got - b.got),
  };
}
