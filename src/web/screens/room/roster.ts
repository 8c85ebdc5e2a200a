// Who is in a room, and the names that its teams start with.
import { sum } from '../../../core/sum.ts';
import { message } from '../../../messages/message.ts';
import type { Wording } from '../../../messages/wording.ts';
import type { Member, RoomState } from '../../../rooms/protocol.ts';

/** In the order of the six colours. */
const TEAM_NAMES = [
  'lobby.redTeam',
  'lobby.blueTeam',
  'lobby.greenTeam',
  'lobby.goldTeam',
  'lobby.purpleTeam',
  'lobby.orangeTeam',
] as const;

export const defaultTeamNames = (wording: Wording) => TEAM_NAMES.map((id) => wording.text(message(id)));

export interface Player extends Member {
  /** A place in the room's teams, which is also a colour. */
  readonly team: number;
}

/** All of them for a host or a watcher; a phone knows only its own team. */
export function playersIn({ teams }: RoomState): Player[] {
  return teams.flatMap(({ members }, team) => members.map((member) => ({ ...member, team })));
}

/** A team's seat, if one player has it alone: only then was all that it did done by them. */
export function soleSeat({ teams }: RoomState, team: number): number | null {
  const seat = teams[team]?.seat ?? null;
  return sum(teams.filter((other) => other.seat === seat).map(({ size }) => size)) === 1 ? seat : null;
}

export const countPresent = ({ teams }: RoomState) => sum(teams.map(({ present }) => present));

export const countAway = ({ teams }: RoomState) => sum(teams.map(({ size, present }) => size - present));
