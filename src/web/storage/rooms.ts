// The tokens that let this browser back into a room, as its host or in its seat.
import * as v from 'valibot';
import type { BrowserStore } from './store.ts';

const roomSchema = v.object({
  code: v.string(),
  updated: v.number(),
  host: v.optional(v.string()),
  seat: v.optional(v.string()),
  /** The screen that this device last used in the room, as in `#/backstage/CODE`. */
  screen: v.optional(v.string()),
});

export type KeptRoom = v.InferOutput<typeof roomSchema>;

export const roomKey = (code: string) => `room:${code}`;

export function keptRoom(store: BrowserStore, code: string): KeptRoom | undefined {
  const room = store.get(roomKey(code));
  return v.is(roomSchema, room) ? room : undefined;
}

/** Every room that this browser has a way into, the latest first. */
export function keptRooms(store: BrowserStore): KeptRoom[] {
  const rooms = store.ids(roomKey('')).flatMap((code) => keptRoom(store, code) ?? []);
  return rooms.sort((a, b) => b.updated - a.updated);
}

/**
 * Keeps the screen in use or a token that the server has accepted, or forgets a token that is given as undefined.
 * A room that cannot be found is no reason to forget one: the server may have been started with other data.
 */
export async function keepRoom(
  store: BrowserStore,
  code: string,
  change: Pick<KeptRoom, 'host' | 'seat' | 'screen'>,
): Promise<void> {
  const room = { ...keptRoom(store, code), code, updated: Date.now(), ...change };
  await (room.host || room.seat ? store.set(roomKey(code), room) : store.remove(roomKey(code)));
}

/** The path that leads back into a room. */
export function wayBack({ code, host, seat, screen }: KeptRoom): string {
  const usable = screen === 'join' ? seat : host;
  return `${(usable && screen) || (host ? 'room' : 'join')}/${code}`;
}

/** Whether the browser refused to keep the tokens, so that they last only as long as this page. */
export const tokensAtRisk = (store: BrowserStore, code: string) => store.trouble(roomKey(code)) !== null;
