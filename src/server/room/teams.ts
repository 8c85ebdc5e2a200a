// Who is in which team, and which of them has the go.
import type { Presence } from '../presence.ts';
import type { Facts, Player } from './entries.ts';
import type { Room } from './room.ts';

export type Attendance = Pick<Presence, 'has' | 'expects' | 'awaits'>;

export const seatOf = (facts: Facts, member: Player | undefined) => facts.seats[member?.team ?? -1] ?? null;

/** The team for a newcomer: of those that are playing, the one with the fewest present, or else the smallest. */
export function teamToJoin({ plan, seats, members }: Facts, present: Attendance): number {
  const teams = plan.teams.map((_, team) => {
    const own = members.filter((member) => member.team === team);
    return { team, size: own.length, here: own.filter(({ id }) => present.expects(id)).length };
  });
  const playing = teams.filter(({ team }) => seats[team] !== null);
  return playing.sort((a, b) => a.here - b.here || a.size - b.size)[0]?.team ?? 0;
}

/** Evens members out over a new number of teams, moving as few as it can. */
export function regroup(members: readonly Player[], count: number): Player[] {
  const teams = Array.from({ length: count }, (_, team) => members.filter((member) => member.team === team));
  const bySize = () => teams.toSorted((a, b) => a.length - b.length) as [Player[], ...Player[][]];
  for (const member of members) if (member.team !== null && member.team >= count) bySize()[0].push(member);
  for (;;) {
    const [smallest, ...others] = bySize();
    const largest = others.at(-1);
    if (!largest || largest.length - smallest.length < 2) break;
    smallest.push(largest.pop() as Player);
  }
  return members.map((member) =>
    member.team === null ? member : { ...member, team: teams.findIndex((team) => team.includes(member)) },
  );
}

/** Of the members who are `able`, the one who has waited longest. Whoever has just had a go, `spent`, comes last. */
export function longestWaiting(
  { facts, rota }: Pick<Room, 'facts' | 'rota'>,
  able: (member: Player) => boolean,
  spent?: number,
): number | null {
  const ids = new Set<number>();
  for (const member of facts.members) if (member.team !== null && able(member)) ids.add(member.id);
  const again = spent !== undefined && ids.delete(spent) ? spent : null;
  for (const id of ids) if (!rota.has(id)) return id;
  for (const id of rota) if (ids.has(id)) return id;
  return again;
}

/** The present member who is next to play for a seat, if there is one. */
export function nextUp(
  room: Pick<Room, 'facts' | 'rota'>,
  seat: number | null,
  present: Attendance,
  spent?: number,
): number | null {
  if (seat === null) return null;
  return longestWaiting(room, (member) => seatOf(room.facts, member) === seat && present.has(member.id), spent);
}
