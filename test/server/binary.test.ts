// `primetime serve` as a process: what it says, how it stops, and that killing it loses nothing.
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { forPhones } from '../../src/cli/commands/serve.ts';
import { createRoom } from '../../src/rooms/client.ts';
import { primetime } from '../support/cli.ts';
import { findProgram } from '../support/programs.ts';
import { freePort, startRedis, startServer } from '../support/server.ts';
import { crashUnderLoad } from './crashes.ts';
import { MISS, openRoom, until } from './harness.ts';
import { crashMidWord } from './lesson.ts';

const redisProgram = findProgram('redis-server');
const UNHARMED = { lost: 0, doubled: 0, shownButNotStored: 0, storedButRefused: 0 };

async function started(starting, atEnd = onTestFinished) {
  const running = await starting;
  atEnd(running.stop);
  return running;
}

test('it prints its address, says how to reach phones, refuses a taken port or folder, and stops cleanly', async () => {
  const server = await started(startServer());
  expect(server.output).toMatch(`Primetime is on at http://localhost:${server.port}/\n`);
  expect(server.output).toMatch('start it with --lan');
  expect(await (await fetch(server.url)).text()).toMatch('<title>Primetime');
  expect(existsSync(join(server.folder, 'rooms.db'))).toBe(true);

  expect(primetime(['serve', '--port', `${server.port}`, '--data', server.folder])).toMatchObject({
    status: 1,
    stderr: `primetime: Port ${server.port} is taken, perhaps by another Primetime; stop that, or choose another with --port.\n`,
  });
  expect(primetime(['serve', '--port', '0', '--data', server.folder])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/rooms\.db \(another Primetime is using it\); stop that, or .*--data\.\n$/),
  });

  const { host } = await openRoom(server, { game: 'wheel', teams: ['A'], bots: 1 });
  await host.act({ type: 'start' });
  await host.send({ type: 'pass' });
  await until(() => host.step > 1);
  expect(await server.kill('SIGINT')).toBe(130);
  await until(() => host.feed.status === 'offline');
  expect(host.why).toMatch('The server has stopped.');
});

test.concurrent.skipIf(process.platform === 'win32')(
  'closing its terminal stops it cleanly',
  async ({ onTestFinished }) => {
    const server = await started(startServer(), onTestFinished);
    await createRoom({}, server.url);
    expect(await server.kill('SIGHUP')).toBe(129);
    expect(readdirSync(server.folder)).toEqual(['rooms.db']);
  },
);

test.concurrent('a stray fault, or a log that has gone, does not end it', async ({ onTestFinished }) => {
  const throws = `data:text/javascript,process.on('message', () => { setImmediate(process.send.bind(process), 1); throw new Error('stray') })`;
  const stdio = ['ignore', 'pipe', 'pipe', 'ipc'];
  const server = await started(startServer({ node: ['--import', throws], stdio }), onTestFinished);
  server.child.send(1);
  await Promise.all([once(server.child, 'message'), until(() => server.output.includes('passed over: stray'))]);
  server.child.stderr.destroy();
  server.child.send(1);
  await once(server.child, 'message');
  expect((await fetch(`${server.url}health`)).status).toBe(200);
});

test('an address that is wrong or leads nowhere gets one sentence, without its password', async () => {
  const port = await freePort();
  const { status, stderr } = primetime(['serve', '--port', '0', '--redis', `redis://:hunter2@127.0.0.1:${port}`]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^primetime: Redis at [\d.:]+ cannot be used .*right\.\n$/),
  ]);
  expect(stderr).not.toMatch('hunter2');
  for (const flag of ['--redis', '--proxy']) {
    expect(primetime(['serve', flag, 'what'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(`${flag} takes`),
    });
  }
});

// A limit on the size of its files stands in for a full disk.
test.skipIf(process.platform === 'win32')(
  'with no room on the disk, a move is refused and nothing is lost',
  async () => {
    const server = await started(startServer({ under: ['sh', '-c', 'ulimit -f 600; exec "$@"', 'sh'] }));
    const { host } = await openRoom(server, { game: 'hilo' });
    await host.act({ type: 'start' });
    let made = 0;
    while ((await host.send(MISS)) === null) made++;
    expect(await host.send(MISS)).toMatch('cannot save the game just now');
    await expect(createRoom({}, server.url)).rejects.toThrow('cannot save');
    expect(server.output).toMatch('SQLite failed: disk I/O error.');
    expect(server.output).not.toMatch('rollback');
    expect((await host.save()).records[0].steps).toHaveLength(made);
    expect((await fetch(`${server.url}health`)).status).toBe(503);
  },
);

test('phones are told each address, or how to get one', async () => {
  expect(await forPhones(['http://a.test/', 'http://b.test/'], { lan: true })).toEqual([
    'Phones join at http://a.test/',
    '  or, on another network, at http://b.test/',
  ]);
  expect(await forPhones([], { lan: true })).toEqual([expect.stringMatching('hotspot')]);
});

test.concurrent('killed under load, on SQLite, it loses and doubles no move', async ({ onTestFinished }) => {
  const server = await started(startServer(), onTestFinished);
  expect(await crashUnderLoad([server], { rooms: 10, kills: 2 })).toMatchObject(UNHARMED);
});

test.concurrent.skipIf(!redisProgram)(
  'killed under load, two servers on Redis do the same',
  async ({ onTestFinished }) => {
    const { url } = await started(startRedis(redisProgram), onTestFinished);
    const servers = await Promise.all([1, 2].map(() => started(startServer({ redis: url }), onTestFinished)));
    expect(await crashUnderLoad(servers, { rooms: 10, kills: 2 })).toMatchObject(UNHARMED);
  },
);

describe.concurrent('killed again and again in mid-word, it loses and doubles no answer', () => {
  async function lesson(redis, onTestFinished) {
    const server = await started(startServer({ redis }), onTestFinished);
    const { acknowledged, ...harm } = await crashMidWord(server, { pupils: 4, kills: 7 });
    expect(harm).toEqual({ lost: 0, doubled: 0, storedButRefused: 0 });
    expect(acknowledged).toBeGreaterThan(4 * 7);
  }

  test('on SQLite', ({ onTestFinished }) => lesson('', onTestFinished), 180_000);

  test.skipIf(!redisProgram)(
    'on Redis',
    async ({ onTestFinished }) => lesson((await started(startRedis(redisProgram), onTestFinished)).url, onTestFinished),
    180_000,
  );
});
