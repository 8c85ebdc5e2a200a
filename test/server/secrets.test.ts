// What each kind of connection may see and do.
import { expect, test } from 'vitest';
import { joinRoom } from '../../src/rooms/client.ts';
import { bare, enter, listOf, MISS, openRoom, serve, until } from './harness.ts';

test('through a whole show, no frame to a phone, a watcher or the projector holds a secret before its reveal', async () => {
  const server = await serve();
  const puzzles = listOf('zebra crossing', 'quick wombat', 'spare yak');
  const room = await openRoom(server, { game: 'show', teams: ['A', 'B'], options: { rounds: 2 }, puzzles }, [
    'Ann',
    'Bo',
  ]);
  const { code, host, phones } = room;
  const taps = await Promise.all([
    bare(server.url, { code, token: phones[0].token, backstage: true }),
    bare(server.url, { code, backstage: true }),
    bare(server.url, { code, token: host.token }),
  ]);
  const answer = () => host.state.backstage.answer;
  /** All that has been sent, and all that a new connection is sent now. */
  async function seen() {
    await until(() => taps.every(({ frames }) => frames.some((frame) => frame.includes(`"step":${host.step},`))));
    const fresh = await bare(server.url, { code });
    return [...taps, fresh].flatMap(({ frames }) => frames.filter((frame) => !frame.startsWith('0'))).join('\n');
  }

  await room.act({ type: 'start' });
  await room.move(room.holder(), MISS);
  expect(await seen()).not.toMatch(/"number":(?!500|null)/);
  await room.move(room.holder(), { type: 'guess', number: Number(answer()) });
  await room.move(host, { type: 'next' });

  // Ann's phone is tapped, and would be shown what she typed herself.
  if (room.holder() === phones[0]) await room.move(host, { type: 'skip' });
  await room.move(phones[1], { type: 'solve', text: 'something rude' });
  expect(host.state.backstage).toMatchObject({
    answer: 'zebra crossing',
    move: { type: 'solve', text: 'something rude' },
  });
  const letters = async () => (await seen()).replace(/[^a-z]/gi, '');
  expect(await letters()).not.toMatch(/zebra|crossing|wombat|spareyak|rude/i);
  await room.move(host, { type: 'score', seat: 0, money: 10, total: 500 });
  await room.move(room.holder(), { type: 'solve', text: answer() });
  expect(await letters()).toMatch('zebracrossing');
  await room.move(host, { type: 'next' });
  expect(await letters()).not.toMatch(/wombat|spareyak/i);
  await room.move(room.holder(), { type: 'solve', text: answer() });
  await room.move(host, { type: 'next' });

  expect([host.view.act.name, host.go]).toEqual(['finale', 1]);
  const price = answer().slice(1);
  while (!host.view.over) {
    expect(await seen()).not.toMatch(price);
    const { hand } = host.view.act.view;
    await room.move(phones[0], hand === null ? { type: 'pick' } : { type: 'place', position: 4 - price.indexOf(hand) });
  }
  const all = await seen();
  expect(all).toMatch(price);
  for (const secret of [host.token, phones[1].token, /spare ?yak|rude|"answer"|key/i]) expect(all).not.toMatch(secret);
});

test('a phone or a watcher cannot act as host, and a code, a name or another room’s token gives no rights', async () => {
  const server = await serve();
  const room = await openRoom(server, { game: 'wheel', teams: ['A', 'B'] }, ['Ann', 'Bo']);
  await room.act({ type: 'start' });
  const watcher = await enter(server.url, { code: room.code });
  const namesake = await enter(server.url, await joinRoom(room.code, 'Ann', { url: server.url }));
  const hostMoves = ['undo', 'skip', 'next', 'drop', 'finish'].map((type) => ({ type }));
  hostMoves.push({ type: 'judge', right: true }, { type: 'score', seat: 0, money: 9, total: 9 });
  for (const move of hostMoves) expect(await room.phones[0].send(move)).toBe('Only the host can do that.');
  for (const client of [room.phones[0], watcher]) {
    for (const type of ['start', 'lobby', 'close'])
      expect(await client.act({ type })).toBe('Only the host can do that.');
    await expect(client.save()).rejects.toThrow('Only the host can do that.');
  }
  expect(await watcher.send({ type: 'spin' })).toBe('Join the room to play.');
  expect(await namesake.send({ type: 'spin' })).toBe("It is Ann's go.");
  const other = await openRoom(server, {});
  expect((await enter(server.url, { code: room.code, token: other.host.token })).feed.state).toBeNull();
  expect(room.host.step).toBe(0);
});
