// Who is in a room, and the names that its teams start with.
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

export const countPresent = ({ teams }: RoomState) => teams.reduce((sum, { present }) => sum + present, 0);

export const countAway = ({ teams }: RoomState) => teams.reduce((sum, { size, present }) => sum + size - present, 0);
