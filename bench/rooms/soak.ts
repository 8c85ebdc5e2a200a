// Rooms come and go on one server, and its memory is read each minute after a garbage collection.
import { setTimeout as pause } from 'node:timers/promises';
import { hasGo, MISS, primetime, seatRoom } from './contenders.ts';

const AT_ONCE = 20;
const MOVES = 20;
const PACE_MS = 250;
const MB = 2 ** 20;

/** One room's life, which alternates the games. Two rooms in three are closed, and the third is walked away from. */
async function visit(url: string, number: number): Promise<void> {
  const game = number % 2 ? 'hilo' : 'wheel';
  const { host, phones } = await seatRoom(url, 4, { game, bots: Number(number % 5 === 0) });
  for (let move = 0; move < MOVES; move++) {
    await phones.find(hasGo)?.send(game === 'hilo' ? MISS : { type: 'pass' });
    if (move === MOVES / 2) await host.act({ type: 'start' });
    await pause(PACE_MS);
  }
  if (number % 3) await host.act({ type: 'close' });
  for (const client of [host, ...phones]) client.close();
}

export async function soak(minutes: number): Promise<void> {
  const server = await primetime();
  let rooms = 0;
  let going = true;
  const visitors = Array.from({ length: AT_ONCE }, async () => {
    while (going) await visit(server.url, rooms++);
  });
  for (let minute = 1; minute <= minutes; minute++) {
    await pause(60_000);
    const { heapUsed, rss } = await server.usage(true);
    console.log(
      `minute ${minute}: ${rooms} rooms so far, heap ${(heapUsed / MB).toFixed(1)} MB, resident ${(rss / MB).toFixed(0)} MB`,
    );
  }
  going = false;
  await Promise.all(visitors);
  await server.stop();
}
