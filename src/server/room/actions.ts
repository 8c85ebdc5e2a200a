// Opening a room, and what its host can do to it. Each gives the entry to store, or throws a Refusal.
import { type SavedGame, Session } from '../../core/session.ts';
import type { HostAction, Plan } from '../../rooms/protocol.ts';
import { refusal } from '../errors.ts';
import { enrolment } from './enrolment.ts';
import { type Entry, type Facts, type FullEntry, HOST } from './entries.ts';
import { amend, deal, defaultPlan } from './plan.ts';
import { patched, type Room } from './room.ts';
import { admit, clearAway, depart, rearrange } from './roster.ts';
import { type Attendance, nextUp, regroup } from './teams.ts';

/** How many played puzzles a room remembers: five times through the longest list. */
const REMEMBERED = 5000;

type Action = Exclude<HostAction, { type: 'close' }>;

export function open(changes: Partial<Plan>, hostKey: string): FullEntry {
  const facts: Facts = {
    plan: amend(defaultPlan(), changes),
    spareTeams: [],
    hostKey,
    admission: 'open',
    members: [],
    departed: [],
    joined: 0,
    gameNumber: 0,
    seats: [],
    played: [],
  };
  return { kind: 'full', facts, go: null, rota: [], record: null, at: 0, receipts: [] };
}

/** Gives null for an action that has already had its effect. `gameNumber` is the one that the host was looking at. */
export async function act(
  room: Room,
  action: Action,
  { gameNumber, id }: { gameNumber: number; id: string },
  present: Attendance,
): Promise<Entry | null> {
  if (room.granted([HOST, id])) return null;
  if (action.type === 'start' && room.match && gameNumber === room.facts.gameNumber - 1) return null;
  if (['start', 'lobby'].includes(action.type) && gameNumber !== room.facts.gameNumber) throw refusal('room.movedOn');
  const entry = await entryFor(room, action, present);
  return entry && { ...entry, receipts: [...(entry.receipts ?? []), [HOST, id]] };
}

async function entryFor(room: Room, action: Action, present: Attendance): Promise<Entry | null> {
  switch (action.type) {
    case 'start':
      return start(toLobby(room, action.plan), present);
    case 'lobby':
      return toLobby(room, action.plan);
    case 'newClass':
      return newClass(toLobby(room));
    case 'hints':
      return { kind: 'patch', facts: { plan: { ...room.facts.plan, hints: action.on } } };
    case 'admission':
      return { ...admit(room, () => action.admission === 'open', present), facts: { admission: action.admission } };
    case 'admit':
      return admit(room, (id) => action.members.includes(id), present);
    case 'remove':
      return depart(room, action.members, 'removed', present);
    case 'clearAway':
      return clearAway(room, present);
    default:
      return rearrange(room, action, present);
  }
}

function toLobby(room: Room, changes?: Partial<Plan>): FullEntry {
  const old = room.facts;
  const plan = amend(old.plan, changes);
  const members = plan.teams.length === old.plan.teams.length ? old.members : regroup(old.members, plan.teams.length);
  const spareTeams = [...old.plan.teams, ...old.spareTeams].slice(plan.teams.length);
  const played = [...old.played, ...(room.match?.dealt ?? [])].slice(-REMEMBERED);
  return { ...room.full(), facts: { ...old, plan, spareTeams, members, played, seats: [] }, go: null, record: null };
}

/** A new class has seen none of the list. */
function newClass(lobby: FullEntry): FullEntry {
  const { members, admission } = lobby.facts;
  const facts = patched(lobby.facts, {
    kind: 'patch',
    facts: { played: [], admission: admission === 'locked' ? 'open' : admission },
    drop: { ids: members.map(({ id }) => id), how: 'removed' },
  });
  return { ...lobby, facts, rota: [] };
}

async function start(lobby: FullEntry, present: Attendance): Promise<FullEntry> {
  const { match, places } = await deal(lobby.facts);
  const facts: Facts = { ...lobby.facts, seats: places, gameNumber: lobby.facts.gameNumber + 1 };
  for (const step of enrolment(match, facts, facts.members)) match.apply(step);
  const go = nextUp({ facts, rota: new Set(lobby.rota) }, match.view.turn, present);
  return { ...lobby, facts, go, record: match.record, at: Date.now() };
}

/** The game that is on, as a file that the browser app and the terminal can open. */
export function saved({ match, facts }: Room): SavedGame {
  if (!match) throw refusal('room.noGame');
  const { puzzles } = facts.plan;
  const session = new Session(match.game, 'pack' in puzzles ? puzzles : {});
  return { ...session.toJSON(), records: [{ ...match.record, steps: [...match.record.steps] }] };
}
