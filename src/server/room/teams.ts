// Who is in which team, and which of them has the go.
import type { Facts, Player, Room, Who } from './room.ts';

/** Who is connected, to any server. */
export interface Presence {
  has(who: Who): boolean;
}

export const seatOf = (facts: Facts, member: Player | undefined) => facts.seats[member?.team ?? -1] ?? null;

/** The team for a newcomer: of those that are playing, the smallest, or else the one with the fewest phones present. */
export function teamToJoin({ plan, seats, members }: Facts, present: Presence): number {
  const all = plan.teams.map((_, team) => team);
  const open = seats.length > 0 ? all.filter((team) => seats[team] !== null) : all;
  const size = (team: number) => members.filter((member) => member.team === team).length;
  const awake = (team: number) => members.filter((member) => member.team === team && present.has(member.id)).length;
  return open.sort((a, b) => size(a) - size(b) || awake(a) - awake(b))[0] as number;
}

/** Evens the members out over a new number of teams, moving as few as it can. */
export function regroup(members: readonly Player[], count: number): Player[] {
  const teams = Array.from({ length: count }, (_, team) => members.filter((member) => member.team === team));
  const bySize = () => teams.toSorted((a, b) => a.length - b.length) as [Player[], ...Player[][]];
  for (const member of members) if (member.team >= count) bySize()[0].push(member);
  for (;;) {
    const [smallest, ...others] = bySize();
    const largest = others.at(-1);
    if (!largest || largest.length - smallest.length < 2) break;
    smallest.push(largest.pop() as Player);
  }
  return members.map((member) => ({ ...member, team: teams.findIndex((team) => team.includes(member)) }));
}

/** Of the members who are `able`, the one who has waited longest. Whoever has just had a go, `spent`, comes last. */
export function longestWaiting(
  members: readonly Player[],
  rota: ReadonlySet<number>,
  able: (member: Player) => boolean,
  spent?: number,
): number | null {
  const ids = new Set<number>();
  for (const member of members) if (able(member)) ids.add(member.id);
  const again = spent !== undefined && ids.delete(spent) ? spent : null;
  for (const id of ids) if (!rota.has(id)) return id;
  for (const id of rota) if (ids.has(id)) return id;
  return again;
}

/** The present member who is next to play for the seat whose turn it is, if there is one. */
export function nextUp(room: Pick<Room, 'facts' | 'rota' | 'match'>, present: Presence, spent?: number): number | null {
  const { facts, rota, match } = room;
  const turn = match?.view.turn ?? null;
  if (turn === null) return null;
  return longestWaiting(facts.members, rota, (one) => seatOf(facts, one) === turn && present.has(one.id), spent);
}
