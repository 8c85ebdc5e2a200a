// The one contract that both stores keep, and the rooms that each version of them has stored.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSave } from '../../src/games/index.ts';
import { openRedis } from '../../src/server/store/redis.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratch } from '../support/cli.ts';
import { findProgram } from '../support/programs.ts';
import { startRedis } from '../support/server.ts';
import { enter, pause, serve } from './harness.ts';

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
const v1 = JSON.parse(readFileSync(fixture('rooms-v1.json'), 'utf8'));
const v2 = JSON.parse(readFileSync(fixture('rooms-v2.json'), 'utf8'));
const FOREVER = 1e13;
const program = findProgram('redis-server');
const redis = program && (await startRedis(program));
afterAll(() => redis?.stop());

async function command(...commands) {
  const client = new Redis(redis.url);
  for (const words of commands) await client.call(...words);
  client.disconnect();
}

/** Each gives an empty place for a store, with the ways to reach past the store into it. */
const PLACES = {
  sqlite() {
    const folder = scratch();
    const file = join(folder, 'rooms.db');
    return {
      store: { folder },
      open: async (idleMs) => openSqlite(folder, idleMs),
      loadFixture: (version = 1) => copyFileSync(fixture(`rooms-v${version}.db`), file),
      /** Puts a byte that is not UTF-8 into the wrong solution that the version 1 room holds. */
      spoil() {
        const bytes = readFileSync(file);
        bytes[bytes.indexOf('custard')] = 0xff;
        writeFileSync(file, bytes);
      },
      setVersion: (version) => new Database(file).exec(`PRAGMA user_version = ${version}`),
    };
  },
  async redis() {
    await command(['FLUSHALL']);
    return {
      store: { redis: redis.url },
      open: (idleMs) => openRedis(redis.url, idleMs),
      loadFixture: (version = 1) => command(...[v1, v2][version - 1].redis.commands),
      spoil() {
        const [name, key, field, entry] = v1.redis.commands.find((words) => words.at(-1).includes('custard'));
        return command([name, key, field, Buffer.from(entry.replace('custard', '\xffustard'), 'latin1')]);
      },
      setVersion: (version) => command(['SET', 'primetime:version', version]),
    };
  },
};

for (const [kind, newPlace] of Object.entries(PLACES)) {
  async function open(place, idleMs = FOREVER) {
    const store = await (place ?? (await newPlace())).open(idleMs);
    onTestFinished(() => store.close());
    async function read(code, after) {
      const log = await store.read(code, after);
      return log && { ...log, entries: log.entries.map((bytes) => Buffer.from(bytes).toString()) };
    }
    return { ...store, read };
  }

  describe.skipIf(kind === 'redis' && !redis)(kind, () => {
    test('keeps each room’s entries in order, as they were given, and takes only the next number', async () => {
      const store = await open();
      const entries = ['{"a":"é\\u0000😀\'"}', 'x'.repeat(2_000_000), ...Array.from({ length: 150 }, (_, i) => `${i}`)];
      expect([await store.read('A', 0), await store.append('A', 2, 'early', false)]).toEqual([null, false]);
      for (const [i, entry] of entries.entries()) expect(await store.append('A', i + 1, entry, i === 0)).toBe(true);
      for (const number of [1, 152, 154]) {
        for (const whole of [true, false]) expect(await store.append('A', number, 'no', whole)).toBe(false);
      }
      await store.append('B', 1, 'b', true);
      expect(await store.read('A', 0)).toEqual({ last: 152, entries });
      expect(await store.read('A', 151)).toEqual({ last: 152, entries: ['149'] });
      expect(await store.read('A', 200)).toEqual({ last: 152, entries: [] });
      expect(await store.count()).toBe(2);
    });

    test('drops what comes before a whole entry, and all of a removed room', async () => {
      const store = await open();
      for (const number of [1, 2, 3, 4]) await store.append('A', number, `${number}`, number % 2 === 1);
      expect(await store.read('A', 1)).toEqual({ last: 4, entries: ['3', '4'] });
      await store.remove('A');
      expect([await store.append('A', 5, '5', true), await store.read('A', 0), await store.count()]).toEqual([
        false,
        null,
        0,
      ]);
    });

    test('lets exactly one of two writers have each number', async () => {
      const place = await newPlace();
      const first = await open(place);
      const stores = [first, kind === 'redis' ? await open(place) : first];
      const winners = [];
      for (let number = 1; number <= 30; number++) {
        const won = await Promise.all(
          stores.reverse().map((store, i) => store.append('A', number, `${i}`, number === 1)),
        );
        expect(won.toSorted()).toEqual([false, true]);
        winners.push(`${won.indexOf(true)}`);
      }
      expect((await stores[0].read('A', 0)).entries).toEqual(winners);
    });

    test('deletes an idle room and keeps a busy one', async () => {
      const store = await open(undefined, 700);
      for (const code of 'BA') await store.append(code, 1, '', true);
      for (let number = 2; await store.read('A', 0); number++) {
        expect(await store.append('B', number, '', false)).toBe(true);
        await pause(10);
        await store.sweep();
      }
      await store.sweep();
      expect(await store.count()).toBe(1);
    });

    test('plays on in a room stored by version 1, which then says who made each move', async () => {
      const place = await newPlace();
      await place.loadFixture();
      const { code, hostToken, seatToken, state } = v1[kind];
      const { rounds, oneStrike, ...plan } = state.plan;
      const server = await serve({ store: place.store, timing: { idleMs: FOREVER, graceMs: FOREVER / 1e4 } });
      const host = await enter(server.url, { code, token: hostToken, backstage: true });
      expect(host.state).toMatchObject({
        snapshot: state.snapshot,
        waiting: { id: state.go },
        admission: 'locked',
        plan: { ...plan, options: { rounds } },
        backstage: { answer: 'Crème brûlée' },
      });
      const bo = await enter(server.url, { code, token: seatToken });
      expect([bo.id, await bo.send({ type: 'call', letter: 'r' })]).toEqual([2, null]);
      await server.stop();
      await server.start();
      const { match } = openSave(JSON.stringify(await (await enter(server.url, { code, token: hostToken })).save()));
      expect([match.view, match.record.edition]).toEqual([bo.view, 1]);
      const [byAnn, byBo] = [
        { member: 1, seat: 0 },
        { member: 2, seat: 1 },
      ];
      expect(match.publicSteps.map(({ by }) => by)).toEqual([byAnn, 'host', byBo, byBo]);
      expect([...match.members.values()].map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    });

    test('plays on in a room stored by version 2', async () => {
      const place = await newPlace();
      await place.loadFixture(2);
      const { code, tokens, state } = v2[kind];
      const { url } = await serve({ store: place.store, timing: { idleMs: FOREVER } });
      const host = await enter(url, { code, token: tokens.host, backstage: true });
      expect(host.state).toMatchObject(state);
      expect((await enter(url, { code, token: tokens.bo })).state.own.step).toBe(1);
      expect(host.state.backstage.sheet.attempts).toMatchObject([
        { member: 2, text: 'creme caramel' },
        { member: 1, text: 'custard' },
      ]);
      expect((await enter(url, { code, token: tokens.removed })).feed.status).toBe('removed');
      expect((await enter(url, { code, token: tokens.applicant })).state.you.role).toBe('applicant');
      expect(await host.send({ type: 'undo' })).toBeNull();
    });

    test('calls a room damaged if a byte of a move is not UTF-8', async () => {
      const place = await newPlace();
      await place.loadFixture();
      await place.spoil();
      const { url } = await serve({ store: place.store, timing: { idleMs: FOREVER } });
      expect((await enter(url, { code: v1[kind].code })).feed.status).toBe('damaged');
    });

    test('refuses the store of a newer version, and one damaged room harms no other', async () => {
      const place = await newPlace();
      await place.loadFixture();
      const store = await place.open(FOREVER);
      await store.append('BBBBB', 1, '{"kind":', true);
      await store.close();
      const { url, stop } = await serve({ store: place.store, timing: { idleMs: FOREVER } });
      expect((await enter(url, { code: 'BBBBB' })).feed.status).toBe('damaged');
      expect((await enter(url, { code: v1[kind].code })).feed.status).toBe('live');
      await stop();
      await place.setVersion(3);
      await expect(place.open(FOREVER)).rejects.toThrow('stored by a newer version of Primetime');
    });
  });
}

describe('the SQLite file', () => {
  test.each([
    ['is not a database', () => Buffer.from('my notes\n'.repeat(100))],
    ['has a damaged page', () => readFileSync(fixture('rooms-v1.db')).fill(255, 3 * 4096, 3 * 4096 + 50)],
    ['is cut short', () => readFileSync(fixture('rooms-v1.db')).subarray(0, 9000)],
  ])('is named, and left as it is, if it %s', (_, bytes) => {
    const file = join(scratch(), 'rooms.db');
    writeFileSync(file, bytes());
    expect(() => openSqlite(join(file, '..'), FOREVER)).toThrow(`${file} is damaged; move it away`);
    expect(readFileSync(file).equals(bytes())).toBe(true);
  });

  test('keeps nothing of a deleted room, at once, and is all that a clean stop leaves', async () => {
    const folder = scratch();
    const store = openSqlite(folder, FOREVER);
    const names = Array.from({ length: 12 }, (_, i) => `Pupil${100 + i}`);
    // Rooms that grow side by side share pages, which SQLite splits and moves.
    for (let number = 1; number <= 60; number++) {
      const entry = (name, i) => `${name} `.repeat(number % 25 === 1 ? 700 : 3 + ((number * 7 + i * 13) % 40));
      await Promise.all(names.map((name, i) => store.append(name.slice(5), number, entry(name, i), number % 25 === 1)));
    }
    const found = () =>
      readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'latin1').match(/Pupil\d{3}/g) ?? []);
    while (names.length > 1) {
      await store.remove(names.splice(names.length >> 1, 1)[0].slice(5));
      expect(new Set(found())).toEqual(new Set(names));
    }
    await store.close();
    expect(readdirSync(folder)).toEqual(['rooms.db']);
  });

  test('has each commit flushed to the disk, and commits together what is written together', async () => {
    const exec = vi.spyOn(Database.prototype, 'exec');
    onTestFinished(() => exec.mockRestore());
    const store = openSqlite(scratch(), FOREVER);
    expect(exec.mock.contexts[0].prepare('PRAGMA synchronous').raw().get()).toEqual([2]);
    exec.mockClear();
    await Promise.all(Array.from({ length: 50 }, (_, code) => store.append(`${code}`, 1, '', true)));
    expect([exec.mock.calls.flat(), await store.count()]).toEqual([['BEGIN', 'COMMIT'], 50]);
    await store.close();
  });
});
