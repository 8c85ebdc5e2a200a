// Kills servers while rooms play as fast as they may, then holds what the players were told against what is stored.
import { setTimeout as pause } from 'node:timers/promises';
import { connectRoom, createRoom, joinRoom } from '../../src/rooms/client.ts';

const PACE_MS = 50;

export async function until(check) {
  for (const start = Date.now(); !check(); await pause(5)) {
    if (Date.now() - start > 40_000) throw new Error(`Waited in vain for ${check}`);
  }
}

/** A room of two phones, on different servers if there are two, in which no two guesses are the same. */
async function playingRoom(urls) {
  const { code, hostToken } = await createRoom({ game: 'hilo', teams: ['A', 'B'] }, urls[0]);
  const host = connectRoom({ url: urls[0], code, token: hostToken });
  const phones = [];
  for (const url of [urls[0], urls.at(-1)])
    phones.push(connectRoom({ url, ...(await joinRoom(code, 'Sam', { url })) }));
  await until(() => host.feed.state?.teams.every(({ members }) => members[0]?.present));
  await host.act({ type: 'start' });
  const room = { host, phones, acknowledged: [], shown: new Map(), playing: true, done: undefined };
  let guess = 1000;
  async function play(phone) {
    phone.subscribe(
      ({ state }) => state?.snapshot?.step && room.shown.set(state.snapshot.view.last.number, state.snapshot.step),
    );
    while (room.playing) {
      const { state } = phone.feed;
      const number = guess++;
      const mine = state.waiting?.id === state.you.id;
      if (mine && (await phone.send({ type: 'guess', number })) === null) room.acknowledged.push(number);
      await pause(mine ? PACE_MS : 5);
    }
  }
  room.done = Promise.all(phones.map(play));
  return room;
}

/** Kills each of `servers` in turn, `kills` times in all. Gives counts of moves, of which all but the first should be 0. */
export async function crashUnderLoad(servers, { rooms: count, kills }) {
  const urls = servers.map(({ url }) => url);
  const rooms = await Promise.all(Array.from({ length: count }, () => playingRoom(urls)));
  async function everyRoomMoves() {
    const before = rooms.map(({ acknowledged }) => acknowledged.length);
    await until(() => rooms.every(({ acknowledged }, i) => acknowledged.length >= before[i] + 3));
  }
  for (let kill = 0; kill < kills; kill++) {
    await everyRoomMoves();
    const server = servers[kill % servers.length];
    await server.kill('SIGKILL');
    await server.start();
  }
  await everyRoomMoves();
  for (const room of rooms) room.playing = false;
  const tally = { acknowledged: 0, lost: 0, doubled: 0, shownButNotStored: 0, storedButRefused: 0 };
  for (const { host, phones, acknowledged, shown, done } of rooms) {
    await done;
    const stored = (await host.save()).records[0].steps.flatMap(({ move }) => move.number ?? []);
    for (const client of [host, ...phones]) client.close();
    tally.acknowledged += acknowledged.length;
    tally.lost += acknowledged.filter((number) => !stored.includes(number)).length;
    tally.doubled += stored.length - new Set(stored).size;
    tally.shownButNotStored += [...shown].filter(([number, step]) => stored[step - 1] !== number).length;
    tally.storedButRefused += stored.filter((number) => !acknowledged.includes(number)).length;
  }
  return tally;
}
