// Toss-up's scores, which all follow from the answer sheets.

import type { Members } from '../../core/seats.ts';
import { scores } from '../../core/sheets.ts';
import { sum } from '../../core/sum.ts';
import { leadersOf } from '../../words/attempts.ts';
import type { AnswerSheet, TossUpState } from './types.ts';

/** The points of each member who answered a word: those of their first answer that scores, or 0. */
export function pointsFor({ attempts }: AnswerSheet): Map<number, number> {
  const points = new Map<number, number>();
  for (const answer of attempts)
    points.set(answer.member, points.get(answer.member) || (scores(answer) ? answer.points : 0));
  return points;
}

export const rightCount = (sheet: AnswerSheet) => [...pointsFor(sheet).values()].filter(Boolean).length;

function totalsOf(sheets: readonly AnswerSheet[]): Map<number, number> {
  const totals = new Map<number, number>();
  for (const sheet of sheets)
    pointsFor(sheet).forEach((points, id) => void totals.set(id, (totals.get(id) ?? 0) + points));
  return totals;
}

/** An average, so that a small team is at no loss, and of those who played, so that an idle phone costs nothing. */
function teamTotal(
  seat: number,
  sheets: readonly AnswerSheet[],
  totals: ReadonlyMap<number, number>,
  members: Members,
) {
  const team = [...members.values()].filter((member) => member.seat === seat && !member.removed);
  const played = team.flatMap(({ id }) => totals.get(id) ?? []);
  const atBuzzer = sum(sheets.map(({ won }) => (won?.seat === seat ? won.points : 0)));
  return atBuzzer + Math.round(sum(played) / (played.length || 1));
}

/** Works every score out again. The word in play must have been shown. */
export function rescored({ secret, view }: TossUpState, members: Members): TossUpState {
  const { sheets, before } = secret;
  const totals = totalsOf(sheets);
  const teams = view.teams.map(({ wrong }, seat) => {
    const total = teamTotal(seat, sheets, totals, members);
    return { total, gained: total - (before.teams[seat]?.total ?? 0), wrong };
  });
  const was = (member: number) => before.leaders.find((leader) => leader.member === member)?.place ?? null;
  const leaders = leadersOf(totals, members).map((leader) => ({ ...leader, was: was(leader.member) }));
  const right = rightCount(sheets.at(-1) as AnswerSheet);
  return { secret: { ...secret, totals }, view: { ...view, teams, leaders, right } };
}
