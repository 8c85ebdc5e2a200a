// A room's members as its game's record has them, so that a saved game says who did what.
import type { Match } from '../../core/match.ts';
import type { Step } from '../../core/record.ts';
import type { Facts, Player } from './entries.ts';
import { seatOf } from './teams.ts';

/** The step, if any is needed, that records members who are new or `changed`, and those whom the host has `removed`. */
export function enrolment(
  match: Match,
  facts: Facts,
  changed: readonly Player[],
  removed: readonly number[] = [],
): Step[] {
  const admitted = changed.filter(({ team }) => team !== null);
  const members = [
    ...admitted.map((member) => ({ id: member.id, name: member.name, seat: seatOf(facts, member) })),
    ...removed.flatMap((id) => match.members.get(id) ?? []).map((member) => ({ ...member, removed: true })),
  ];
  const decision = members.length > 0 && match.decide({ type: 'enrol', members }, 'auto');
  return decision && 'step' in decision ? [decision.step] : [];
}
