// `primetime serve` as a process: what it says, how it stops, and that killing it loses nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { forPhones } from '../../src/cli/commands/serve.ts';
import { primetime } from '../support/cli.ts';
import { findProgram } from '../support/programs.ts';
import { freePort, startRedis, startServer } from '../support/server.ts';
import { crashUnderLoad } from './crashes.ts';
import { openRoom, until } from './harness.ts';

const redisProgram = findProgram('redis-server');
const UNHARMED = { lost: 0, doubled: 0, shownButNotStored: 0, storedButRefused: 0 };

async function started(starting, atEnd = onTestFinished) {
  const running = await starting;
  atEnd(running.stop);
  return running;
}

test('it prints its address, says how to reach phones, refuses a taken port, and stops cleanly', async () => {
  const server = await started(startServer());
  expect(server.output).toMatch(`Primetime is on at http://localhost:${server.port}/\n`);
  expect(server.output).toMatch('start it with --lan');
  expect(await (await fetch(server.url)).text()).toMatch('<title>Primetime');
  expect(existsSync(join(server.folder, 'rooms.db'))).toBe(true);

  expect(primetime(['serve', '--port', `${server.port}`, '--data', server.folder])).toMatchObject({
    status: 1,
    stderr: `primetime: Port ${server.port} is taken, perhaps by another Primetime; stop that, or choose another with --port.\n`,
  });

  const { host } = await openRoom(server, { game: 'wheel', teams: ['A'], bots: 1 });
  await host.act({ type: 'start' });
  await host.send({ type: 'pass' });
  await until(() => host.step > 1);
  expect(await server.kill('SIGINT')).toBe(130);
  await until(() => host.feed.status === 'offline');
  expect(host.feed.why).toMatch('The server has stopped.');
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
