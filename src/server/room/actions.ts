// Opening a room, joining it, and what its host can do to it. Each gives the entry to store, or throws a Refusal.
import { MAX_NAME } from '../../core/seats.ts';
import { type SavedGame, Session } from '../../core/session.ts';
import { type HostAction, MAX_MEMBERS, type Plan } from '../../rooms/protocol.ts';
import { Refusal } from '../errors.ts';
import { MOVED_ON, NO_GAME } from './moves.ts';
import { amend, DEFAULT_PLAN, deal } from './plan.ts';
import type { Entry, Facts, Player, Room, WholeEntry } from './room.ts';
import { nextUp, type Presence, regroup, seatOf, teamToJoin } from './teams.ts';

/** How many played puzzles a room remembers: five times through the longest list. */
const REMEMBERED = 5000;

export async function open(changes: Partial<Plan>, hostKey: string): Promise<WholeEntry> {
  const plan = await amend(DEFAULT_PLAN, changes);
  const facts = { plan, hostKey, locked: false, members: [], joined: 0, gameNumber: 0, seats: [], played: [] };
  return { kind: 'whole', go: null, facts, rota: [], game: null };
}

export function join(room: Room, name: string, key: string, present: Presence): Entry {
  const { facts, go } = room;
  if (facts.locked) throw new Refusal('The host has locked this room.');
  if (facts.members.length >= MAX_MEMBERS) throw new Refusal(`This room is full: it has ${MAX_MEMBERS} players.`);
  const id = facts.joined + 1;
  const member = { id, name: distinct(name, facts.members), team: teamToJoin(facts, present), key };
  return { kind: 'change', go, facts: { members: [...facts.members, member], joined: id } };
}

/** A second Sam is Sam 2. A name is never a way into another's place. */
function distinct(name: string, others: readonly Player[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let free = name;
  for (let n = 2; taken.has(free.toLowerCase()); n++) {
    free = `${name.slice(0, MAX_NAME - 3).replace(/\p{Cs}$/u, '')} ${n}`;
  }
  return free;
}

/** Gives null for an action that has already had its effect. `gameNumber` is the one that the host was looking at. */
export async function act(
  room: Room,
  action: Exclude<HostAction, { type: 'close' }>,
  gameNumber: number,
  present: Presence,
): Promise<Entry | null> {
  const { facts, go } = room;
  if ('member' in action) return rearrange(room, action, present);
  if ('on' in action) {
    const change = action.type === 'lock' ? { locked: action.on } : { plan: { ...facts.plan, hints: action.on } };
    return { kind: 'change', go, facts: change };
  }
  if (action.type === 'start' && room.match && gameNumber === facts.gameNumber - 1) return null;
  if (gameNumber !== facts.gameNumber) throw new Refusal(MOVED_ON);
  const lobby = await toLobby(room, action.plan);
  return action.type === 'start' ? start(lobby, present) : lobby;
}

function rearrange(room: Room, action: Extract<HostAction, { member: number }>, present: Presence): Entry | null {
  const { facts, rota, match } = room;
  const member = room.member(action.member);
  if (!member && action.type === 'remove') return null;
  if (!member) throw new Refusal('That player is no longer in the room.');
  if (action.type === 'assign' && action.team >= facts.plan.teams.length) throw new Refusal('There is no such team.');
  const others = facts.members.filter((other) => other !== member);
  const changed =
    action.type === 'remove'
      ? undefined
      : { ...member, ...(action.type === 'assign' ? { team: action.team } : { name: distinct(action.name, others) }) };
  const members = changed ? facts.members.map((one) => (one === member ? changed : one)) : others;
  const lost = room.go === member.id && (!changed || seatOf(facts, changed) !== seatOf(facts, member));
  const go = lost ? nextUp({ facts: { ...facts, members }, rota, match }, present) : room.go;
  return { kind: 'change', go, facts: { members } };
}

async function toLobby(room: Room, changes?: Partial<Plan>): Promise<WholeEntry> {
  const old = room.facts;
  const plan = await amend(old.plan, changes);
  const members = plan.teams.length === old.plan.teams.length ? old.members : regroup(old.members, plan.teams.length);
  const played = [...old.played, ...(room.match?.dealt ?? [])].slice(-REMEMBERED);
  return { ...room.whole(), go: null, facts: { ...old, plan, members, played, seats: [] }, game: null };
}

async function start(lobby: WholeEntry, present: Presence): Promise<WholeEntry> {
  const { match, places } = await deal(lobby.facts);
  const facts: Facts = { ...lobby.facts, seats: places, gameNumber: lobby.facts.gameNumber + 1 };
  const go = nextUp({ facts, rota: new Set(lobby.rota), match }, present);
  return { ...lobby, go, facts, game: { record: match.record, movers: [], at: Date.now() } };
}

/** The game that is on, as a file that the browser app and the terminal can open. */
export function saved({ match, facts }: Room): SavedGame {
  if (!match) throw new Refusal(NO_GAME);
  const { puzzles } = facts.plan;
  const session = new Session(match.game, 'pack' in puzzles ? puzzles : {});
  return structuredClone({ ...session.toJSON(), records: [match.record] });
}
