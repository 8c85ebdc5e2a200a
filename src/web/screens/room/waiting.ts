// Whom a room's game waits for, and what can be done about it.
import { nameOf } from '../../../core/seats.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { RoomState } from '../../../rooms/protocol.ts';

/** Nothing where the game's own screen says enough. */
export function waitingMessage({ waiting, snapshot, you, hostPresent, due }: RoomState): Message | undefined {
  if (!waiting || !snapshot) return undefined;
  const briefly = due?.by === 'room';
  if (waiting.for === 'host' && you.role !== 'host')
    return message(hostPresent ? 'lobby.waitHost' : briefly ? 'lobby.waitHostBriefly' : 'lobby.waitHostAway');
  if (waiting.for === 'member' && snapshot.seats.length > 1)
    return message('lobby.waitMember', { name: waiting.name, team: nameOf(snapshot.seats, waiting.seat) });
  if (waiting.for !== 'team') return undefined;
  const team = nameOf(snapshot.seats, waiting.seat);
  if (hostPresent) return message(you.role === 'host' ? 'lobby.waitTeamHost' : 'lobby.waitTeam', { team });
  return briefly ? message('lobby.waitTeamAlone', { team }) : message('lobby.waitHostAway');
}
