// Two servers that share their rooms through Redis.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/rooms/client.ts';
import { openRedis } from '../../src/server/store/redis.ts';
import { findProgram } from '../support/programs.ts';
import { startRedis, startServer } from '../support/server.ts';
import { bare, enter, MISS, openRoom, pause, serve, until } from './harness.ts';

const program = findProgram('redis-server');
const TIMING = { beatMs: 150, graceMs: 300 };

async function cluster(plan, { timing = TIMING } = {}) {
  const redis = await startRedis(program);
  onTestFinished(redis.stop);
  const options = { store: { redis: redis.url }, timing };
  const [one, two] = [await serve(options), await serve(options)];
  const room = await openRoom(one, { game: 'hilo', teams: ['A', 'B'], ...plan }, ['Ann']);
  await room.join('Bo', two.url);
  await until(() => room.phones[1].state.teams.every(({ size, present }) => present === size));
  await room.act({ type: 'start' });
  /** Takes the faults that the servers have reported, which must all be Redis's. */
  const expectWarnings = () => {
    for (const sentence of [...one.warnings.splice(0), ...two.warnings.splice(0)]) expect(sentence).toMatch(/^Redis/);
  };
  return { redis, one, two, room, expectWarnings };
}

describe.skipIf(!program)('servers that share a Redis', () => {
  test('serve one room, with each bot’s move made once, and tell each other at once', async () => {
    const { room, two } = await cluster({ bots: 1 }, { timing: { beatMs: 600_000 } });
    const [ann, bo] = room.phones;
    await room.move(ann, MISS);
    const twin = await enter(two.url, { code: room.code, token: bo.token });
    expect(await Promise.all([bo.send(MISS), twin.send(MISS)])).toEqual([null, null]);
    await until(() => ann.step === 3 && bo.step === 3);
    expect(ann.view.guesses.map(({ seat }) => seat)).toEqual([0, 1, 2]);
    expect(bo.view).toEqual(ann.view);
    await room.act({ type: 'remove', members: [bo.id] });
    await until(() => bo.feed.status === 'removed');
    const watcher = await enter(two.url, { code: room.code });
    await room.host.act({ type: 'close' });
    await until(() => watcher.feed.status === 'closed');
  });

  test('settle a race between two hosts: one move stands, and both changes do', async () => {
    const { room, two } = await cluster();
    const hosts = [room.host, await enter(two.url, { code: room.code, token: room.host.token })];
    for (let step = 1; step <= 10; step++) {
      const answers = await Promise.all(hosts.map((host, i) => host.send({ type: 'guess', number: 200 + i })));
      expect(answers.toSorted()).toEqual(['The game had already moved on.', null]);
      await until(() =>
        hosts.every((host) => host.step === step && host.view.last.number === 200 + answers.indexOf(null)),
      );
    }
    await Promise.all([
      hosts[0].act({ type: 'admission', admission: 'locked' }),
      hosts[1].act({ type: 'hints', on: true }),
    ]);
    await until(() => hosts.every(({ state }) => state.admission === 'locked' && state.plan.hints));
  });

  test('notice the phones of a server that has died, and a move that it never announced', async () => {
    const { room, redis } = await cluster({ teams: ['All'] });
    const doomed = await startServer({ redis: redis.url });
    onTestFinished(doomed.stop);
    const cy = await room.join('Cy', doomed.url);
    await doomed.kill();
    await until(() => !room.host.members.find(({ id }) => id === cy.id).present);

    const store = await openRedis(redis.url, 60_000);
    const entry = { kind: 'patch', go: 2, steps: [{ move: MISS, by: { member: 1, seat: 0 } }], at: Date.now() };
    await store.append(room.code, (await store.read(room.code, 0)).last + 1, JSON.stringify(entry), false);
    await store.close();
    await until(() => room.phones[0].step === 1 && room.phones[1].step === 1);
  });

  test('refuse moves clearly while Redis is down, and play on when it is back', async () => {
    const { redis, room, one, two, expectWarnings } = await cluster();
    const [ann, bo] = room.phones;
    await room.move(ann, MISS);
    await redis.kill();
    await until(() => two.warnings.length > 0);
    expect(await bo.send(MISS)).toMatch('cannot save the game just now');
    await expect(createRoom({}, one.url)).rejects.toThrow('cannot save');
    await until(async () => (await fetch(`${one.url}health`)).status === 503);
    const watcher = await enter(one.url, { code: room.code });
    expect([watcher.feed.status, ann.step, bo.step]).toEqual(['offline', 1, 1]);

    await redis.start();
    await until(async () => (await bo.send(MISS)) === null);
    await until(() => ann.step === 2 && watcher.state?.snapshot.step === 2);
    await room.move(ann, MISS);
    expect(bo.view.count).toBe(3);
    expectWarnings();
  });

  test.skipIf(process.platform === 'win32')(
    'say that a write to a stalled Redis is unsure, and its repeat counts once',
    async () => {
      const { redis, room, one, expectWarnings } = await cluster({}, { timing: { beatMs: 600_000 } });
      const ann = await bare(one.url, { code: room.code, token: room.phones[0].token });
      await until(async () => !(await room.host.act({ type: 'hints', on: true })));
      await pause(100);
      const request = { gameNumber: 1, step: 0, id: 'once', move: MISS };
      redis.child.kill('SIGSTOP');
      const { refusal } = await ann.ask('move', request);
      redis.child.kill('SIGCONT');
      await until(async () => !(await ann.ask('move', request)).refusal);
      expect(refusal).toMatch('could not confirm');
      await until(() => room.host.view.count === 1);
      expect((await room.host.save()).records[0].steps.filter(({ move }) => move.type === 'guess')).toHaveLength(1);
      expectWarnings();
    },
  );

  test('refuse a Redis that would forget, and take one that has a replica', async () => {
    const redis = await startRedis(program, ['--repl-diskless-sync-delay', '0']);
    onTestFinished(redis.stop);
    await expect(openRedis(redis.url, 1)).rejects.toThrow('neither an append-only file nor a replica');
    const replica = await startRedis(program, ['--replicaof', '127.0.0.1', `${redis.port}`]);
    onTestFinished(replica.stop);
    await (await until(() => openRedis(redis.url, 1).catch(() => null))).close();
  });

  test('do not hammer a Redis that is full, and hand on the go when it has room', async () => {
    const { redis, room, two, expectWarnings } = await cluster(
      { teams: ['All'] },
      { timing: { beatMs: 150, graceMs: 0 } },
    );
    const admin = new Redis(redis.url);
    onTestFinished(() => admin.disconnect());
    await admin.config('SET', 'maxmemory', 1);
    room.leave(room.phones[0]);
    await until(() => two.warnings.length > 0);
    await pause(300);
    expect(Number((await admin.info('errorstats')).match(/OOM:count=(\d+)/)[1])).toBeLessThan(30);
    expect((await fetch(`${two.url}health`)).status).toBe(503);
    await admin.config('SET', 'maxmemory', 0);
    await until(() => room.phones[1].go === 2);
    expectWarnings();
  });

  test('say that a room is gone when Redis comes back empty', async () => {
    const { redis, room, expectWarnings } = await cluster();
    await redis.kill();
    rmSync(join(redis.folder, 'appendonlydir'), { recursive: true });
    await redis.start();
    await until(() => room.phones.every(({ feed }) => feed.status === 'gone'));
    expectWarnings();
  });
});
