// What every word game shares about private attempts: when one is refused, who leads, and what to revise.

import type { Members } from '../core/seats.ts';
import { type Attempt, type Mark, type Sheet, scores } from '../core/sheets.ts';
import { type Message, message } from '../messages/message.ts';
import { lettersAndDigits } from './letters.ts';

/** How many attempts each member has at a word. */
export const TRIES = 3;

/** How many leaders a room is shown. */
const LEADERS = 5;

export interface Leader {
  readonly member: number;
  readonly name: string;
  readonly seat: number | null;
  readonly score: number;
  /** From 1. Members who are level share a place. */
  readonly place: number;
}

/** Two attempts are the same if this is: accents count, and case, spacing and punctuation do not. */
export const spellingOf = (text: string): string => lettersAndDigits(text).toLowerCase();

/** Why a member who has made these attempts at a word cannot make this one, or null. */
export function attemptRefusal(earlier: readonly { readonly text: string | null }[], text: string): Message | null {
  if (spellingOf(text) === '') return message('solution.empty');
  if (earlier.some((attempt) => spellingOf(attempt.text ?? '') === spellingOf(text)))
    return message('attempt.repeated');
  return earlier.length < TRIES ? null : message('attempt.noneLeft');
}

/** The best few by their scores, which are by member. It never holds the last of them, unless all are level. */
export function leadersOf(scores: ReadonlyMap<number, number>, members: Members): Leader[] {
  const rows = [...members.values()]
    .filter(({ removed }) => !removed)
    .map(({ id, name, seat }) => ({ member: id, name, seat, score: scores.get(id) ?? 0 }))
    .sort((a, b) => b.score - a.score);
  const [best, worst] = [rows[0]?.score, rows.at(-1)?.score];
  const shown = rows.filter(({ score }) => score > 0 && (score === best || score !== worst)).slice(0, LEADERS);
  return shown.map((row) => ({ ...row, place: 1 + shown.findIndex(({ score }) => score === row.score) }));
}

/** How one member's first go at a word went; null if they typed nothing. */
export function resultOf(attempts: readonly Attempt[]): Mark | null {
  const first = attempts.filter(({ revision }) => !revision);
  return first.find(scores)?.mark ?? first[0]?.mark ?? null;
}

/** The words that a member missed, or only nearly got. */
export function toRevise(sheets: readonly Sheet[], id: number): Sheet['word'][] {
  const result = ({ attempts }: Sheet) => resultOf(attempts.filter(({ member }) => member === id));
  return sheets.filter((sheet) => result(sheet) !== 'right').map(({ word }) => word);
}
