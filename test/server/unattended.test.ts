// What a room does by itself, and what it keeps: bots, the clock, an absent host, restarts and idle rooms.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { enter, listOf, MISS, openRoom, pause, serve, until } from './harness.ts';

test('rooms outlive a restart with their bots and clocks, and a move made meanwhile goes through', async () => {
  const server = await serve();
  const plans = [{ teams: ['A'], bots: 1 }, { teams: ['A', 'B'] }, { teams: ['A'] }];
  const [bots, clock, plain] = await Promise.all(plans.map((plan) => openRoom(server, { game: 'hilo', ...plan })));
  await plain.join('Ann');
  for (const room of [bots, clock, plain]) await room.act({ type: 'start' });
  await plain.move(plain.phones[0], MISS);
  await bots.move(bots.host, MISS);
  await clock.move(clock.host, { type: 'clock', seconds: 1 });
  expect([bots.host.state.due.by, clock.host.state.due.by]).toEqual(['bot', 'clock']);

  await server.stop();
  await until(() => plain.phones[0].feed.status === 'offline');
  expect(plain.phones[0].why).toMatch('The room is saved');
  const sent = plain.phones[0].send(MISS);
  await server.start();

  expect(await sent).toBeNull();
  expect(plain.phones[0].view.count).toBe(2);
  await until(() => bots.host.step === 2 && clock.host.step >= 2);
  expect(bots.host.view.last.seat).toBe(1);
  expect(clock.host.view.last).toMatchObject({ type: 'skipped', late: true });
});

test('with the host away, the room brings on the next round and skips a team that has gone', async () => {
  const server = await serve({ timing: { standInMs: 30, graceMs: 0 } });
  const plan = { game: 'wheel', teams: ['A', 'B'], options: { rounds: 2 }, puzzles: listOf('ant', 'bee') };
  const room = await openRoom(server, plan, ['Ann', 'Bo']);
  const [ann, bo] = room.phones;
  await room.act({ type: 'start' });
  await room.move(ann, { type: 'solve', text: 'ant' });
  await pause(100);
  expect(ann.state).toMatchObject({ due: null, hostPresent: true, snapshot: { view: { phase: 'ended' } } });

  room.leave(bo);
  room.leave(room.host);
  await until(() => ann.view.round === 2 && ann.go === ann.id);
  expect(ann.view.last).toMatchObject({ type: 'skipped', seat: 1 });
  // Now only the team that has gone is left in the round, and skipping it would never end.
  await room.move(ann, { type: 'giveUp' });
  await until(() => ann.go === ann.id);
  await room.move(ann, { type: 'solve', text: 'bee' });

  const host = await enter(server.url, { code: room.code, token: room.host.token });
  expect(host.view.over).toBe(true);
});

test('a room stored whole in the middle of a game is read back the same', async () => {
  const server = await serve({ limits: { messages: { burst: 5000, perSecond: 0 } } });
  const room = await openRoom(server, { game: 'hilo', teams: ['All'] }, ['Ann', 'Bo', 'Cy']);
  await room.act({ type: 'start' });
  await room.move(room.holder(), MISS);
  await Promise.all(Array.from({ length: 210 }, (_, i) => room.host.act({ type: 'hints', on: i % 2 === 1 })));
  await room.move(room.holder(), MISS);
  const { snapshot, backstage } = room.host.state;
  await server.stop();
  await server.start();
  const host = await enter(server.url, { code: room.code, token: room.host.token, backstage: true });
  expect(host.state).toMatchObject({ snapshot, backstage, waiting: { id: 3 }, plan: { hints: true } });
});

test('the screens are told when the server’s address changes, as a laptop’s does', async () => {
  const address = new URL('http://home.test/');
  const { host } = await openRoom(await serve({ proxy: address, timing: { beatMs: 20 } }), {});
  expect(host.state.addresses).toEqual(['http://home.test/']);
  address.host = 'school.test';
  await until(() => host.state.addresses[0] === 'http://school.test/');
});

test('a phone that wakes on a dead connection finds out, and catches up', async () => {
  const page = new EventTarget();
  for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, page[name].bind(page));
  onTestFinished(() => vi.unstubAllGlobals());
  const server = await serve();
  const room = await openRoom(server, { game: 'hilo' });
  const wires = [];
  const wifi = createServer((phone) => {
    wires.push(phone.on('error', () => {}));
    phone.pipe(connect(server.port, '127.0.0.1')).pipe(phone);
  });
  await once(wifi.listen(0, '127.0.0.1').unref(), 'listening');
  const phone = await room.join('Ann', `http://127.0.0.1:${wifi.address().port}/`);
  for (const wire of wires) wire.unpipe().cork();
  await room.host.act({ type: 'start' });

  vi.useFakeTimers({ toFake: ['setTimeout'], shouldAdvanceTime: true });
  page.dispatchEvent(new Event('visibilitychange'));
  room.leave(room.host);
  vi.advanceTimersByTime(6000);
  vi.useRealTimers();
  await until(() => phone.step === 0);
});

test('an idle room is deleted, and its screens are told', async () => {
  const { host } = await openRoom(await serve({ timing: { idleMs: 400, sweepMs: 50 } }), {});
  await until(() => host.feed.status === 'gone');
  expect(host.why).toMatch('no room with that code');
});
