// A room as a screen uses it: create one, join one, ask after kept ones, and connect to one.
import { type Message, message } from '../messages/message.ts';
import { RoomConnection } from './connection.ts';
import { MAX_CHECKED, type Plan, type Reply, type Ticket, type TicketCheck } from './protocol.ts';
import { ANSWER_MS, dial, type Input, type Name, type Output, randomText, unwrap } from './socket.ts';

export { RoomConnection } from './connection.ts';
export { RoomError } from './socket.ts';

/** Makes one request on a connection of its own, and gives up within `ANSWER_MS`. */
async function askOnce<N extends Name>(name: N, input: Input<N>, unreachable: Message, url?: string) {
  const socket = dial(url);
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const reply = await new Promise<Reply<Output<N>>>((resolve) => {
    const fail = () => resolve({ refusal: unreachable });
    deadline = setTimeout(fail, ANSWER_MS);
    socket.on('connect_error', fail).on('disconnect', fail);
    socket.emit(name as Name, input, resolve);
  });
  clearTimeout(deadline);
  socket.close();
  return unwrap(reply);
}

/** Opens a room; what the plan leaves out has a default. Rejects with a RoomError. */
export const createRoom = (plan: Partial<Plan>, url?: string) =>
  askOnce('create', plan, message('room.unreachable'), url);

/** What a phone will hold its place by. */
export const newToken = () => randomText(24);

/**
 * Takes a place in a room, or asks the host for one. Keep the token, which is the only way back to that place, and give
 * the same one when trying again, so that a join whose answer was lost counts once. Rejects with a RoomError.
 */
export const joinRoom = (
  code: string,
  name: string,
  { token = newToken(), url }: { token?: string; url?: string } = {},
) => askOnce('join', { code, name, token }, message('room.joinUnreachable'), url);

/** How each ticket stands, in order, without entering its room. Rejects with a RoomError. */
export async function checkRooms(tickets: readonly Ticket[], url?: string): Promise<TicketCheck[]> {
  const checks: TicketCheck[] = [];
  for (let from = 0; from < tickets.length; from += MAX_CHECKED) {
    const some = tickets.slice(from, from + MAX_CHECKED).map(({ code, token }) => ({ code, token }));
    checks.push(...(await askOnce('check', some, message('room.unreachable'), url)).checks);
  }
  return checks;
}

export const connectRoom = ({ url, ...ticket }: Ticket & { readonly url?: string | undefined }) =>
  new RoomConnection(dial(url, ticket));
