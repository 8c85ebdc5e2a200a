// Who is in a room: joining, leaving, and what the host does to its members. Each gives the entry to store.
import { type HostAction, MAX_MEMBERS } from '../../rooms/protocol.ts';
import { refusal } from '../errors.ts';
import { enrolment } from './enrolment.ts';
import type { Departure, PatchEntry, Player } from './entries.ts';
import { listedName } from './names.ts';
import { patched, type Room } from './room.ts';
import { swears } from './swearing.ts';
import { type Attendance, nextUp, seatOf, teamToJoin } from './teams.ts';

/** Gives null for a key that has its place already. Throws a Refusal. */
export function join(room: Room, name: string, key: string, present: Attendance): PatchEntry | null {
  const { facts } = room;
  if (room.holderOf(key) !== undefined) return null;
  if (facts.admission === 'locked') throw refusal('room.locked');
  if (facts.members.length >= MAX_MEMBERS) throw refusal('room.full');
  if (swears(name)) throw refusal('room.nameUnfit');
  const id = facts.joined + 1;
  const team = facts.admission === 'ask' ? null : teamToJoin(facts, present);
  const member = { id, name: listedName(name, facts.members), team, key };
  return settled(room, { kind: 'patch', facts: { joined: id }, put: [member] }, present);
}

/** Gives null if they have all gone already. */
export function depart(room: Room, leaving: readonly number[], how: Departure, present: Attendance): PatchEntry | null {
  const ids = room.facts.members.map(({ id }) => id).filter((id) => leaving.includes(id));
  return ids.length > 0 ? settled(room, { kind: 'patch', drop: { ids, how } }, present) : null;
}

export function clearAway(room: Room, present: Attendance): PatchEntry | null {
  const away = room.facts.members.map(({ id }) => id).filter((id) => !present.expects(id));
  return depart(room, away, 'removed', present);
}

/** Gives a team to each applicant who is `chosen`, in the order that they asked. */
export function admit(room: Room, chosen: (id: number) => boolean, present: Attendance): PatchEntry {
  const put: Player[] = [];
  for (const member of room.facts.members) {
    if (member.team !== null || !chosen(member.id)) continue;
    put.push({ ...member, team: teamToJoin(patched(room.facts, { kind: 'patch', put }), present) });
  }
  return settled(room, { kind: 'patch', put }, present);
}

/** The host may give any name that can be told apart, such as a real one that was taken for a swear word. */
export function rearrange(
  room: Room,
  action: Extract<HostAction, { member: number }>,
  present: Attendance,
): PatchEntry {
  const { plan, members, seats } = room.facts;
  const member = room.member(action.member);
  if (!member) throw refusal('room.noSuchMember');
  if (action.type === 'assign' && (action.team >= plan.teams.length || seats[action.team] === null))
    throw refusal('room.teamSitsOut');
  const others = members.filter((other) => other !== member);
  const change = action.type === 'assign' ? { team: action.team } : { name: listedName(action.name, others) };
  return settled(room, { kind: 'patch', put: [{ ...member, ...change }] }, present);
}

/** Adds what a change of members does to the game that is on: to its record, and to the go. */
function settled(room: Room, entry: PatchEntry, present: Attendance): PatchEntry {
  const { match, rota, go } = room;
  if (!match) return entry;
  const facts = patched(room.facts, entry);
  const holder = facts.members.find(({ id }) => id === go);
  const lost = go !== null && (!holder || seatOf(facts, holder) !== seatOf(room.facts, room.member(go)));
  const steps = enrolment(match, facts, entry.put ?? [], entry.drop?.how === 'removed' ? entry.drop.ids : []);
  return { ...entry, steps, go: lost ? nextUp({ facts, rota }, match.view.turn, present) : undefined };
}
