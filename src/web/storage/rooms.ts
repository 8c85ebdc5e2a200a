// The tokens that let this browser back into a room, as its host or in its seat.
import * as v from 'valibot';
import type { BrowserStore } from './store.ts';

/** The home screen offers the way back into a room for this long. */
const OFFERED_MS = 24 * 60 * 60 * 1000;

const roomSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  updated: v.number(),
  host: v.optional(v.string()),
  seat: v.optional(v.string()),
});

export type KeptRoom = v.InferOutput<typeof roomSchema>;

const roomKey = (code: string) => `room:${code}`;

export function keptRoom(store: BrowserStore, code: string): KeptRoom | undefined {
  const room = store.json(roomKey(code));
  return v.is(roomSchema, room) ? room : undefined;
}

/** The rooms entered lately, the latest first. */
export function keptRooms(store: BrowserStore): KeptRoom[] {
  const rooms = store.ids(roomKey('')).flatMap((code) => keptRoom(store, code) ?? []);
  return rooms.filter(({ updated }) => Date.now() - updated < OFFERED_MS).sort((a, b) => b.updated - a.updated);
}

/** Keeps a token, or forgets one that is given as undefined. */
export function keepToken(store: BrowserStore, code: string, token: Pick<KeptRoom, 'host' | 'seat'>): void {
  const room = { ...keptRoom(store, code), version: 1, code, updated: Date.now(), ...token };
  if (room.host || room.seat) store.write(roomKey(code), JSON.stringify(room));
  else store.remove(roomKey(code));
}

/** Whether the browser refused to keep the tokens, so that they last only as long as this page. */
export const tokensAtRisk = (store: BrowserStore, code: string) => store.isAtRisk(roomKey(code));
