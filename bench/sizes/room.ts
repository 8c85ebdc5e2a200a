// What a host and a class wait for, on one server with SQLite. The phones are scripted, and run in this process.
import { connectRoom, createRoom, joinRoom, type RoomConnection } from '../../src/rooms/client.ts';
import { startServer } from '../../test/support/server.ts';
import { until } from '../rooms/contenders.ts';
import { feature, pupilName, puzzlesOf, timed, times } from './inputs.ts';

const server = await startServer();
const { url } = server;
export const stop = server.stop;

const PUZZLES = puzzlesOf(20);

async function granted(request: Promise<{ id: string } | null>): Promise<void> {
  const refusal = await request;
  if (refusal) throw new Error(refusal.id);
}

async function openRoom(game: string, list = PUZZLES) {
  const { code, hostToken } = await createRoom({ game, puzzles: { list, inOrder: true } }, url);
  const host = connectRoom({ url, code, token: hostToken, backstage: true });
  const phones: RoomConnection[] = [];
  const allShow = (check: (state) => unknown) =>
    until(() => [host, ...phones].every(({ feed }) => check(feed.state ?? {})));
  await allShow(({ code }) => code);
  return {
    host,
    phones,
    allShow,
    async join(pupils: number) {
      const one = async (i: number) => connectRoom({ url, ...(await joinRoom(code, pupilName(i), { url })) });
      phones.push(...(await Promise.all(times(pupils, one))));
      await allShow(({ you }) => you);
    },
    async start() {
      await granted(host.act({ type: 'start' }));
      await allShow(({ snapshot }) => snapshot);
    },
    everyone: (move: object) => Promise.all(phones.map((phone) => granted(phone.send(move)))),
  };
}

type Room = Awaited<ReturnType<typeof openRoom>>;

async function inRoom(opening: Promise<Room>, before: (room: Room) => unknown, action: (room: Room) => unknown) {
  const room = await opening;
  await before(room);
  const ms = await timed(() => action(room));
  for (const connection of [room.host, ...room.phones]) connection.close();
  return ms;
}

const playing = (game: string, action: (room: Room) => unknown) => (pupils: number) =>
  inRoom(openRoom(game), (room) => room.join(pupils).then(room.start), action);

const nothing = () => {};

export const FEATURES = [
  feature('open a room on a list of N, and start it', 100, async (size) => {
    const list = puzzlesOf(size);
    return timed(() => inRoom(openRoom('tossup', list), nothing, (room) => room.start()));
  }),
  feature('N phones join at once', 30, (pupils) => inRoom(openRoom('tossup'), nothing, (room) => room.join(pupils))),
  feature('admit N who wait', 30, (pupils) =>
    inRoom(
      openRoom('tossup'),
      (room) => room.host.act({ type: 'admission', admission: 'ask' }).then(() => room.join(pupils)),
      async ({ host, phones }) => {
        await granted(host.act({ type: 'admission', admission: 'open' }));
        await until(() => phones.every(({ feed }) => feed.state?.you.role === 'player'));
      },
    ),
  ),
  feature('start Toss-up on N phones', 30, (pupils) =>
    inRoom(
      openRoom('tossup'),
      (room) => room.join(pupils),
      (room) => room.start(),
    ),
  ),
  feature(
    'N answer at once, until all see the word',
    30,
    playing('tossup', async ({ everyone, allShow }) => {
      await everyone({ type: 'answer', round: 1, text: PUZZLES[0]?.text });
      await allShow(({ snapshot }) => snapshot.view.phase === 'revealed');
    }),
  ),
  feature(
    'N each make 5 guesses at their own Hi-Lo',
    30,
    playing('everyone-hilo', async ({ everyone }) => {
      await everyone({ type: 'begin' });
      for (let guess = 0; guess < 5; guess++) await everyone({ type: 'guess', number: 0 });
    }),
  ),
  feature(
    'N each practise 10 words',
    30,
    playing('everyone-practice', async ({ everyone }) => {
      await everyone({ type: 'begin' });
      for (const { text } of PUZZLES.slice(0, 10)) await everyone({ type: 'answer', text });
    }),
  ),
  feature(
    'N try the Wheel in secret',
    30,
    playing('wheel', ({ host, everyone }) =>
      everyone({ type: 'try', deal: host.feed.state.snapshot.view.deal, text: 'a wrong one' }),
    ),
  ),
  feature(
    'a new class, after one of N',
    30,
    playing('tossup', async ({ host, phones }) => {
      await granted(host.act({ type: 'newClass' }));
      await until(() => phones.every(({ feed }) => feed.status === 'removed'));
    }),
  ),
];
