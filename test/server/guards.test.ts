// What keeps a server safe on a school network: its site, its origin check, its limits, and malformed messages.
import { get } from 'node:http';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRoom, joinRoom, newToken } from '../../src/rooms/client.ts';
import { bare, enter, MISS, openRoom, serve, until } from './harness.ts';

const proxy = new URL('https://school.example/quiz/');
const from = (address) => ({ 'x-forwarded-for': `10.9.9.9, ${address}` });

describe('the site', () => {
  test('serves the app compressed, under a strict policy, and its health', async () => {
    const { url } = await serve({ proxy });
    const [page, asset, health] = await Promise.all(
      ['', 'assets/main-abc123.js', 'health'].map((path) => fetch(url + path)),
    );
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';/,
    );
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(Object.fromEntries(asset.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect(await asset.text()).toMatch('console.log');
    expect(await health.json()).toEqual({ app: 'primetime', rooms: true, addresses: [proxy.href], lan: 'off' });
  });

  test('serves nothing else', async () => {
    const { port } = await serve();
    const paths = [
      '/../rooms-v1.json',
      '/%2e%2e/rooms-v1.json',
      '/assets/..%2f..%2frooms-v1.json',
      '/..\\rooms-v1.json',
    ];
    for (const path of [...paths, '/assets/', '/%00', '/%', '//', '/socket.io/socket.io.js']) {
      const response = await new Promise((resolve) => get({ host: '127.0.0.1', port, path }, resolve));
      expect([400, 404], path).toContain(response.resume().statusCode);
    }
  });
});

test('only a page from this server or its proxy may connect, under whatever name', async () => {
  const { url, port } = await serve({ proxy });
  const connects = async (origin, host = `studio.test:${port}`) => (await bare(url, {}, { origin, host })).connected;
  expect([await connects(`http://studio.test:${port}`), await connects(proxy.origin)]).toEqual([true, true]);
  for (const origin of ['http://other.test', 'http://studio.test:1', 'null', ''])
    expect(await connects(origin)).toBe(false);
});

describe('limits', () => {
  test('an address that guesses at codes learns nothing more, and its players still get in', async () => {
    const server = await serve({ proxy, limits: { wrongCodes: { burst: 3, perSecond: 0 } } });
    const { code, phones } = await openRoom(server, {}, ['Ann', 'Bo', 'Cy', 'Di']);
    const tried = async (ticket, address = '10.0.0.1') => (await bare(server.url, ticket, from(address))).first;
    for (let guess = 0; guess < 3; guess++) expect((await tried({ code: 'BBBBB' }))[0]).toBe('gone');
    for (const ticket of [{ code }, { code: 'BBBBB' }, { code, token: 'x' }, { code: 'BBBBB', token: 'x' }]) {
      expect(await tried(ticket)).toEqual(['offline', expect.stringMatching('Too many wrong codes')]);
    }
    expect(await tried({ code, token: phones[0].token })).toHaveProperty('you.id', 1);
    expect(await tried({ code }, '10.0.0.2')).toHaveProperty('you.role', 'watcher');
  });

  test('one pupil’s guesses do not shut out the class that shares their address', async () => {
    const server = await serve({ proxy, limits: { wrongCodes: { burst: 1, perSecond: 0 } } });
    const { code } = await openRoom(server, {});
    const guesser = await bare(server.url);
    const guess = async (code) => (await guesser.ask('join', { code, name: 'Al', token: newToken() })).refusal;
    expect(await guess('BBBBB')).toMatch('no room');
    for (const tried of ['BBBBD', code]) expect(await guess(tried)).toMatch('Too many wrong codes');
    expect((await enter(server.url, await joinRoom(code, 'Ann', { url: server.url }))).id).toBe(1);
  });

  // macOS has only one loopback address.
  test.skipIf(process.platform === 'darwin')(
    'an address’s silent connections count, and leave room for others',
    async () => {
      const { port, url } = await serve({ limits: { connectionsPerAddress: 2 } });
      const sockets = [1, 2, 3].map(() => connect({ port, host: '127.0.0.1', localAddress: '127.0.0.2' }).resume());
      await until(() => sockets.some(({ destroyed }) => destroyed));
      expect((await fetch(url)).status).toBe(200);
      expect(sockets.filter(({ destroyed }) => destroyed)).toHaveLength(1);
    },
  );

  test('without a proxy, a forwarded address is not believed', async () => {
    const { url } = await serve({ limits: { wrongCodes: { burst: 1, perSecond: 0 } } });
    await bare(url, { code: 'BBBBB' }, from('10.0.0.1'));
    expect((await bare(url, { code: 'BBBBB' }, from('10.0.0.2'))).first[1]).toMatch('Too many wrong codes');
  });

  test('on rooms, for an address and for the server', async () => {
    const { url } = await serve({ proxy, limits: { rooms: 2, newRooms: { burst: 1, perSecond: 0 } } });
    const create = async (address) => (await bare(url, {}, from(address))).ask('create', {});
    expect(await create('10.0.0.1')).toHaveProperty('code');
    expect((await create('10.0.0.1')).refusal).toMatch('Too many rooms');
    expect(await create('10.0.0.2')).toHaveProperty('code');
    await expect(createRoom({}, url)).rejects.toThrow('all the rooms that it can hold');
  });

  test('on connections: for an address, for watchers, for a token, and for one that enters no room', async () => {
    const limits = { connectionsPerAddress: 4, watchers: 1, connectionsPerToken: 1 };
    const server = await serve({ proxy, limits, timing: { entryMs: 600 } });
    const { code } = await createRoom({}, server.url);
    const seat = await joinRoom(code, 'Ann', { url: server.url });
    const at = (ticket, address) => bare(server.url, ticket, from(address));
    const [watcher, old] = [await at({ code }, 'a'), await at(seat, 'a')];
    expect((await at({ code }, 'b')).first[1]).toMatch('Too many screens');
    await at(seat, 'b');
    const idle = await Promise.all([at({}, 'c'), at({}, 'c'), at({}, 'c'), at({}, 'c')]);
    expect((await at({}, 'c')).first).toBe('turned away');
    await until(() => [old, ...idle].every(({ connected }) => !connected));
    expect(watcher.connected).toBe(true);
  });

  test('a flood is refused and then cut off, and so is too large a message', async () => {
    const server = await serve({ limits: { messages: { burst: 20, perSecond: 0 } } });
    const socket = await bare(server.url);
    const answers = await Promise.all(Array.from({ length: 25 }, () => socket.ask('move', {})));
    expect(answers.at(-1)).toEqual({ refusal: 'That is too fast. Wait a moment.' });
    for (let i = 0; i < 20; i++) socket.emit('noise');
    const large = (await bare((await serve()).url)).emit('create', 'x'.repeat(2_000_000), () => {});
    await until(() => !socket.connected && !large.connected);
  });
});

describe('malformed messages', () => {
  const LENIENT = { limits: { messages: { burst: 1e9, perSecond: 0 }, wrongCodes: { burst: 1e9, perSecond: 0 } } };
  const numRuns = Number(process.env.FUZZ_RUNS ?? 600);
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('__proto__', 'constructor', -1, 1e308, 0.5, '\ud800', { toString: 1 }, new Uint8Array(2)),
  );
  const often = (...good) => fc.oneof({ arbitrary: fc.constantFrom(...good), weight: 6 }, junk);
  const some = (fields) => fc.record(fields, { requiredKeys: 'type' in fields ? ['type'] : [] });
  const small = often(0, 1, 2, 3, 6);
  const plan = some({
    game: often('show', 'wheel', 'strikes', 'hilo'),
    teams: fc.array(often('A', 'B'), { maxLength: 7 }),
    bots: small,
    options: fc.oneof(junk, some({ rounds: small, oneStrike: often(true) })),
    language: often('en', 'ru'),
    puzzles: fc.oneof(junk, some({ pack: often('kids'), list: fc.array(some({ text: often('cat', 'кот', '1') })) })),
  });
  const types =
    'spin call buy solve pass giveUp next judge skip drop finish score undo rename clock guess pick place quit pause enrol try';
  const fields = {
    letter: often('t', 'e'),
    text: often('cat'),
    name: often('Bo'),
    right: often(true),
    on: often(true, false),
    admission: often('open', 'ask', 'locked'),
    members: often([2], [3, 4]),
  };
  for (const name of 'number seat money total position member team deal'.split(' ')) fields[name] = small;
  const move = fc.record({ type: often(...types.split(' ')), seconds: often(0, 600), ...fields });
  const action = fc.record({
    type: often('start', 'start', 'lobby', 'admission', 'admit', 'remove', 'hints', 'rename', 'assign'),
    plan,
    ...fields,
  });

  test('from any role are each answered, and leave a room that reads back the same', async () => {
    const server = await serve(LENIENT);
    const room = await openRoom(server, {}, ['Ann']);
    const { code, host } = room;
    const tickets = [{ code, token: host.token }, { code, token: room.phones[0].token }, { code }, {}];
    const sockets = await Promise.all(tickets.map((ticket) => bare(server.url, ticket)));
    const now = () => ({ gameNumber: host.state.gameNumber, step: host.step ?? 0, id: newToken().slice(16) });
    const request = fc.oneof(
      { arbitrary: move.map((move) => () => ['move', { ...now(), move }]), weight: 6 },
      action.map((action) => () => ['act', { ...now(), action }]),
      plan.map((plan) => () => ['create', plan]),
      some({ code: often(code), name: junk, token: often(newToken()) }).map((input) => () => ['join', input]),
      fc.tuple(fc.constantFrom('create', 'join', 'move', 'act', 'save', 'check'), junk).map((pair) => () => pair),
    );
    for (const [role, make] of fc.sample(fc.tuple(fc.constantFrom(0, 0, 0, 1, 1, 2, 3), request), numRuns)) {
      expect((await sockets[role].ask(...make())).refusal ?? '').not.toMatch(/went wrong|Invalid type/);
    }
    await room.act({ type: 'start', plan: { game: 'hilo', teams: ['A'], bots: 0 } });
    await room.move(host, MISS);
    await server.stop();
    await server.start();
    expect((await enter(server.url, { code })).state.snapshot).toEqual(host.state.snapshot);
  });

  test('in a ticket or a raw frame do not end the process', async () => {
    const server = await serve(LENIENT);
    const room = await openRoom(server, { game: 'hilo' });
    const many = ',0'.repeat(400_000);
    const nested = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;
    const frames = [
      ...[
        '2["move"]',
        '2["act",{},7]',
        '2["error"]',
        '2["disconnect"]',
        '2[{"toString":1}]',
        '2["news","a",7]',
        '1',
        '0',
        '0{}',
        '0/x,',
      ],
      ...[
        `2["move"${many}]`,
        `21["x"${many}]`,
        `30[0${many}]`,
        `21["create",${nested}]`,
        `21["join",{"code":${nested}}]`,
      ],
      ...['51-["move",{"_placeholder":true,"num":"x"}]', `51-["move",${nested}]`, '59999-["move"]', '4{}', ''],
      ...fc
        .sample(fc.tuple(fc.stringMatching(/^[0-7][\d/,-]{0,3}$/), fc.json()), numRuns / 20)
        .map((parts) => parts.join('')),
    ];
    for (const frame of frames) {
      const socket = await bare(server.url, { code: room.code, token: room.host.token });
      socket.io.engine.send(frame);
      if (frame.startsWith('5')) socket.io.engine.send(new Uint8Array(3));
      socket.io.engine.send('1');
      await until(() => !socket.connected);
    }
    for (const ticket of fc.sample(fc.record({ code: often(room.code), token: junk, backstage: junk }), numRuns / 20)) {
      const socket = await bare(server.url, JSON.parse(JSON.stringify(ticket)));
      expect(socket.first.you?.role ?? 'watcher').toBe('watcher');
      socket.close();
    }
    expect((await enter(server.url, { code: room.code })).feed.status).toBe('live');
  });
});
