// One room through class after class: clearing, admitting and leaving, kept tickets, and whom play waits for.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSave } from '../../src/games/index.ts';
import { checkRooms, joinRoom, newToken } from '../../src/rooms/client.ts';
import { bare, crowd, enter, listOf, MISS, openRoom, serve, until } from './harness.ts';

const HILO = { game: 'hilo', teams: ['Red', 'Blue'] };
const counts = ({ state }) => state.teams.map(({ size, present }) => `${present}/${size}`).join(' ');

describe('the next class', () => {
  test('is shared out by who is present, and the host clears the last one away in one step', async () => {
    const server = await serve();
    const { code, host } = await openRoom(server, HILO);
    const first = await crowd(server, code, 12);
    for (const phone of first) if (phone.state.you.team === 0 || phone.id > 4) phone.close();
    await until(() => counts(host) === '0/6 2/6');
    await crowd(server, code, 6, (i) => `Next ${i}`);
    await until(() => counts(host) === '4/10 4/8');
    expect(await host.act({ type: 'clearAway' })).toBeNull();
    expect(counts(host)).toBe('4/4 4/4');
  });

  test('starts with nobody, an open door and the whole list, and a late repeat of that removes none of it', async () => {
    const server = await serve();
    const room = await openRoom(server, { ...HILO, game: 'wheel', puzzles: listOf('ant', 'bee', 'cow') }, ['Ann']);
    await room.act({ type: 'start' });
    await room.act({ type: 'admission', admission: 'locked' });
    const laptop = await bare(server.url, { code: room.code, token: room.host.token });
    const request = { gameNumber: 1, id: 'once', action: { type: 'newClass' } };
    await laptop.ask('act', request);
    const [ann] = room.phones.splice(0);
    await until(() => ann.feed.status === 'removed');
    await room.join('Ann');
    await laptop.ask('act', request);
    await room.act({ type: 'start' });
    expect([room.host.members, room.host.state.backstage.answer]).toEqual([
      [{ id: 2, name: 'Ann', present: true }],
      'ant',
    ]);
  });

  test('finds the names of teams that were taken away', async () => {
    const room = await openRoom(await serve(), { ...HILO, teams: ['Owls', 'Foxes', 'Bats'] });
    for (const teams of [['Owls', 'Foxes'], ['Owls']]) await room.act({ type: 'lobby', plan: { teams } });
    expect(room.host.state.plan.spareTeams).toEqual(['Foxes', 'Bats']);
    await room.act({ type: 'lobby', plan: { teams: ['Owls', 'Foxes'] } });
    expect(room.host.state.plan.spareTeams).toEqual(['Bats']);
  });
});

describe('a place', () => {
  test('is one for a connection, and one for a join that is tried again', async () => {
    const server = await serve();
    const { code, host } = await openRoom(server, HILO);
    const socket = await bare(server.url);
    expect((await socket.ask('join', { code, name: 'shit', token: newToken() })).refusal).toMatch(
      'cannot go on the screen',
    );
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => socket.ask('join', { code, name: 'Al', token: newToken() })),
    );
    expect(replies.slice(1)).toEqual(Array(19).fill({ refusal: 'You have already joined.' }));
    await joinRoom(code, 'Al', { url: server.url, token: replies[0].token });
    await host.act({ type: 'hints', on: true });
    expect(host.members.map(({ name }) => name)).toEqual(['Al']);
  });

  test('can be left, and the go moves on; the host removes many at once', async () => {
    const room = await openRoom(await serve(), { game: 'hilo', teams: ['All'] }, ['Ann', 'Bo', 'Cy', 'Di']);
    await room.act({ type: 'start' });
    const [ann, bo, cy, di] = room.phones;
    expect(await ann.leave()).toBeNull();
    await until(() => ann.feed.status === 'left' && di.go === bo.id);
    await room.host.act({ type: 'remove', members: [bo.id, cy.id, 99] });
    await until(() => bo.feed.status === 'removed' && cy.feed.status === 'removed' && di.go === di.id);
  });

  test('can be the host’s to give, one by one', async () => {
    const server = await serve();
    const room = await openRoom(server, HILO, ['Ann', 'Bo']);
    await room.act({ type: 'start' });
    await room.act({ type: 'admission', admission: 'ask' });
    const asking = [];
    for (const name of ['Cy', 'Pest', 'Di', 'Ed'])
      asking.push(await enter(server.url, await joinRoom(room.code, name, server)));
    const [cy, pest, di, ed] = asking;
    await until(() => room.host.state.applicants.length === 4);
    const watcher = await enter(server.url, { code: room.code });
    expect(JSON.stringify([watcher.state, room.phones[0].state])).not.toMatch('Pest');
    expect([cy.state.you.role, await cy.send(MISS)]).toEqual(['applicant', 'Join the room to play.']);
    await room.act({ type: 'admit', members: [cy.id] });
    await room.act({ type: 'remove', members: [pest.id] });
    await until(() => cy.state.you.role === 'player' && pest.feed.status === 'removed');
    expect(room.host.state.applicants.map(({ name }) => name)).toEqual(['Di', 'Ed']);
    await room.act({ type: 'admission', admission: 'open' });
    await until(() => di.state.you.team === 1 && ed.state.you.team === 0);
  });

  test('that cannot be reached gets a sentence for a pupil, whether the network is cut or hangs', async () => {
    const silent = createServer((socket) => socket.on('error', () => {}).unref());
    await once(silent.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${silent.address().port}/`;
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const hanging = expect(joinRoom('BBBBB', 'Ann', { url })).rejects.toThrow('same Wi-Fi as the host');
    await once(silent, 'connection');
    vi.advanceTimersByTime(5000);
    await hanging;
    silent.close();
    await expect(joinRoom('BBBBB', 'Ann', { url })).rejects.toThrow('same Wi-Fi as the host');
  });
});

test('a ticket that does not work says why, and a check tells which rooms are live without entering them', async () => {
  const [server, elsewhere] = [await serve(), await serve()];
  const { code, host, phones } = await openRoom(server, HILO, ['Ann', 'Bo', 'Cy']);
  await host.act({ type: 'remove', members: [2] });
  await phones[2].leave();
  const tickets = [host.token, phones[0].token, phones[1].token, phones[2].token, host.token.slice(0, -3)].map(
    (token) => ({ code, token }),
  );
  const entered = await Promise.all(tickets.map(async (ticket) => (await enter(server.url, ticket)).feed.status));
  expect(entered).toEqual(['live', 'live', 'removed', 'left', 'unrecognised']);
  expect((await enter(elsewhere.url, tickets[0])).feed.status).toBe('gone');
  expect(await checkRooms([...tickets, { code: 'BBBBB', token: host.token }, { code }], server.url)).toEqual([
    { status: 'live', you: { role: 'host' }, game: 'hilo', playing: false, members: 1 },
    expect.objectContaining({ you: { role: 'player', id: 1, name: 'Ann', team: 0 } }),
    ...['removed', 'left', 'gone', 'gone', 'gone'].map((status) => ({ status })),
  ]);
});

test('the state says whom play waits for', async () => {
  const bots = { move: () => new Promise(() => {}) };
  const server = await serve({ timing: { graceMs: 0 }, bots });
  const room = await openRoom(server, { ...HILO, game: 'wheel', bots: 1, puzzles: listOf('ant', 'bee', 'cow') }, [
    'Ann',
    'Bo',
  ]);
  const { host, phones } = room;
  await room.act({ type: 'start' });
  expect(phones[1].state.waiting).toEqual({ for: 'member', seat: 0, id: 1, name: 'Ann' });
  room.leave(phones[0]);
  await until(() => phones[1].state.waiting.for === 'team');
  expect([phones[1].state.waiting.seat, counts(phones[1])]).toEqual([0, '0/1 1/1']);
  await room.move(host, { type: 'skip' });
  await room.move(host, { type: 'skip' });
  expect(host.state.waiting).toEqual({ for: 'bot', seat: 2 });
  await room.move(host, { type: 'judge', right: true });
  expect(host.state.waiting).toEqual({ for: 'host' });
});

test('a move belongs to the state that its maker saw', async () => {
  const room = await openRoom(await serve(), HILO);
  await room.act({ type: 'start' });
  await room.move(room.host, MISS);
  expect(await room.host.send({ ...MISS, number: 501 }, { step: 0 })).toBe('The game had already moved on.');
  expect(room.host.step).toBe(1);
});

test('no puzzle repeats until the list is used up, however many are skipped', async () => {
  const texts = [...'bcdfghjklmnpqrst'].map((letter) => `${letter}at`);
  const plan = { game: 'wheel', options: { rounds: 1 }, puzzles: { list: texts.map((text) => ({ text })) } };
  const room = await openRoom(await serve(), plan);
  await room.act({ type: 'start' });
  const dealt = [room.host.state.backstage.answer];
  while (dealt.length < texts.length) {
    await room.move(room.host, { type: 'drop' });
    await room.move(room.host, { type: 'next' });
    dealt.push(room.host.state.backstage.answer);
  }
  expect(dealt.toSorted()).toEqual(texts);
});

test('the clock carries on across a reload, and waits through a pause', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1e12);
  onTestFinished(() => now.mockRestore());
  const server = await serve();
  const room = await openRoom(server, HILO);
  await room.act({ type: 'start' });
  await room.move(room.host, { type: 'clock', seconds: 60 });
  room.leave(room.host);
  now.mockReturnValue(1e12 + 20_000);
  const host = await enter(server.url, { code: room.code, token: room.host.token });
  expect(host.state.due).toEqual({ by: 'clock', ms: 40_000 });
  now.mockReturnValue(1e12 + 25_000);
  await host.send({ type: 'pause', on: true });
  now.mockReturnValue(1e12 + 600_000);
  await host.send({ type: 'rename', seat: 0, name: 'Owls' });
  expect(host.state.due).toBeNull();
  await host.send({ type: 'pause', on: false });
  expect(host.state.due).toEqual({ by: 'clock', ms: 35_000 });
});

test('the saved game says who made each move, and has latecomers, new names and changes of team', async () => {
  const room = await openRoom(await serve(), HILO, ['Ann', 'Bo']);
  await room.act({ type: 'start' });
  await room.move(room.phones[0], MISS);
  await room.join('Cy');
  await room.act({ type: 'rename', member: 3, name: 'Cyrus' });
  await room.act({ type: 'assign', member: 3, team: 1 });
  await room.move(room.host, MISS);
  await room.host.act({ type: 'remove', members: [2] });
  const { match } = openSave(JSON.stringify(await room.host.save()));
  expect(match.publicSteps.map(({ by }) => by)).toEqual([{ member: 1, seat: 0 }, 'host']);
  expect([...match.members.values()]).toEqual([
    { id: 1, name: 'Ann', seat: 0 },
    { id: 2, name: 'Bo', seat: 1, removed: true },
    { id: 3, name: 'Cyrus', seat: 1 },
  ]);
});

test('a pack brings its own alphabet to a room, and a computer player plays in it', async () => {
  const { host } = await openRoom(await serve(), {
    game: 'wheel',
    teams: ['A'],
    bots: 1,
    puzzles: { pack: 'el-kids' },
  });
  await host.act({ type: 'start' });
  expect(host.view.language).toBe('el');
  await until(() => {
    if (host.view.turn === 0) void host.send({ type: 'pass' });
    return host.view.called !== '';
  });
  expect(host.view.called).toMatch(/^[Α-Ω]+$/);
});
