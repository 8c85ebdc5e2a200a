// What of a room each kind of screen is shown.
import { allows } from '../../core/moves.ts';
import {
  MAX_TEAMMATES,
  type Member,
  type TicketCheck,
  type Update,
  type Waiting,
  type You,
} from '../../rooms/protocol.ts';
import { type Facts, HOST, type Player, WATCHER, type Who } from './entries.ts';
import type { Room } from './room.ts';
import type { Attendance } from './teams.ts';

export function youAre(room: Room, who: Who): You {
  const member = room.member(who);
  if (!member) return { role: who === HOST ? 'host' : 'watcher' };
  const { id, name, team } = member;
  return team === null ? { role: 'applicant', id, name } : { role: 'player', id, name, team };
}

export function ticketCheck(room: Room, key: string): TicketCheck {
  const { facts, match } = room;
  const who = room.holderOf(key);
  if (who === undefined) return { status: room.fateOf(key) === 'unrecognised' ? 'gone' : room.fateOf(key) };
  const playing = !!match && !match.view.over;
  return { status: 'live', you: youAre(room, who), game: facts.plan.game, playing, members: facts.members.length };
}

/** Screens with the same key are shown the same roster. A phone's is its team. */
export type RosterKey = 'host' | 'watcher' | Player['team'];

export function rosterKey(room: Room, who: Who): RosterKey {
  return who === HOST ? 'host' : who === WATCHER ? 'watcher' : (room.member(who)?.team ?? null);
}

/** A phone's roster is as small in a full room as in a class. */
export function rosterFor({ plan, seats, members }: Facts, present: Attendance, key: RosterKey): Update {
  const membersOf = (team: Player['team']): Member[] =>
    members.filter((one) => one.team === team).map(({ id, name }) => ({ id, name, present: present.has(id) }));
  const teams = plan.teams.map((name, team) => {
    const own = membersOf(team);
    const named = typeof key === 'string' || (key === team && own.length <= MAX_TEAMMATES);
    const counts = { size: own.length, present: own.filter((member) => member.present).length };
    return { name, seat: seats[team] ?? null, ...counts, members: named ? own : [] };
  });
  return { teams, applicants: key === 'host' ? membersOf(null) : [], hostPresent: present.has(HOST) };
}

export function waitingIn(room: Room): Waiting | null {
  const { match } = room;
  if (!match || match.view.over) return null;
  const seat = match.view.turn;
  const open = !!match.game.private && !match.paused && !allows(match.game, match.view, { type: 'next' });
  if (seat === null) return { for: open ? 'everyone' : 'host' };
  const holder = room.member(room.go);
  if (holder) return { for: 'member', seat, id: holder.id, name: holder.name };
  if (!match.seats[seat]?.bot) return { for: 'team', seat };
  return match.paused ? { for: 'host' } : { for: 'bot', seat };
}
