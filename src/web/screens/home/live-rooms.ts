// The rooms that this browser can go back into, however long ago it left them.
import { useEffect, useState } from 'preact/hooks';
import { IS_ONE_FILE } from '../../files.ts';
import { type KeptRoom, keptRooms } from '../../storage/rooms.ts';
import type { BrowserStore } from '../../storage/store.ts';

/** How many are offered when the server cannot be asked which are live. */
const OFFERED_UNASKED = 3;

/** Each room with only those of its tokens that work now. The rest stay kept: the server may be on other data. */
async function liveAmong(rooms: readonly KeptRoom[]): Promise<KeptRoom[]> {
  const { checkRooms } = await import('../../../rooms/client.ts');
  const tickets = rooms.flatMap(({ code, host, seat }) =>
    [host, seat].flatMap((token) => (token ? { code, token } : [])),
  );
  const checks = await checkRooms(tickets);
  const live = new Set(tickets.filter((_, i) => checks[i]?.status === 'live').map(({ token }) => token));
  const working = (token = '') => (live.has(token) ? token : undefined);
  return rooms
    .map((room) => ({ ...room, host: working(room.host), seat: working(room.seat) }))
    .filter(({ host, seat }) => host || seat);
}

export function useLiveRooms(store: BrowserStore): readonly KeptRoom[] {
  const [live, setLive] = useState<readonly KeptRoom[]>([]);
  useEffect(() => {
    const rooms = keptRooms(store);
    if (rooms.length > 0 && !IS_ONE_FILE)
      liveAmong(rooms).then(setLive, () => setLive(rooms.slice(0, OFFERED_UNASKED)));
  }, []);
  return live;
}
