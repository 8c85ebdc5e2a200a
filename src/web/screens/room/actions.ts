// What each part of a room's screens is given, and the way that it acts as the host.
import { useState } from 'preact/hooks';
import type { Message } from '../../../messages/message.ts';
import type { RoomConnection } from '../../../rooms/client.ts';
import type { HostAction, RoomState, Ticket } from '../../../rooms/protocol.ts';

export interface RoomProps {
  readonly room: RoomState;
  readonly connection: RoomConnection;
  readonly ticket: Ticket;
}

/** Gives whether the action was taken. */
export type Act = (action: HostAction) => Promise<boolean>;

/** Gives `act`, and the reason if its latest action was refused. */
export function useHostActions(connection: RoomConnection): [Act, Message | null] {
  const [problem, setProblem] = useState<Message | null>(null);
  const act: Act = async (action) => {
    const refusal = await connection.act(action);
    setProblem(refusal);
    return !refusal;
  };
  return [act, problem];
}
