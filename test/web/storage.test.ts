// The browser's storage: its versions, a year of lessons, and what happens when it is full or blocked.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { createRoom } from '../../src/rooms/client.ts';
import { boardText, button, press, sees } from '../support/browser.ts';
import { savedWheel, spinAndCall } from '../support/saved-games.ts';
import { startServer } from '../support/server.ts';
import { browserSuite, browserTest, downloaded, keptGame, podiums, stored } from './suite.ts';

const suite = browserSuite();
const fixture = (name) => JSON.parse(readFileSync(`test/web/fixtures/${name}.json`, 'utf8'));
const underWay = () => savedWheel('CAT NAP', { rig: '3,10,15', moves: spinAndCall('ZT') });
const link = (page, name) => page.getByRole('link', { name });
const originals = (page) => page.evaluate(() => Object.keys(localStorage).sort());

/** Home asks about the fixtures' room, and the console reports that a plain web host refuses the socket. */
function excuseRefusedSockets() {
  suite.errors.push(...suite.errors.splice(0).filter((error) => !error.startsWith('WebSocket connection')));
}

async function keepAsVersion1(page, kept) {
  await page.evaluate(
    (all) => Object.entries(all).map(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    kept,
  );
  await page.reload();
  await page.locator('main').waitFor();
}

async function keepAsVersion2(page, kept) {
  await page.locator('main').waitFor();
  await page.evaluate(async (text) => {
    const all = JSON.parse(text);
    const request = indexedDB.open('primetime', 2);
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction(Object.keys(all), 'readwrite');
    for (const [name, entries] of Object.entries(all))
      for (const [key, value] of Object.entries(entries)) transaction.objectStore(name).put(value, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, JSON.stringify(kept));
  await page.reload();
}

/** While the context has the cookie `full`, a write of a key that starts with its value fails as on a full disk. */
const canFill = (page) =>
  page.context().addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const prefix = /full=(.*)/.exec(document.cookie)?.[1];
      if (prefix && key.startsWith(prefix)) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
const fill = (page, prefix) => page.context().addCookies([{ name: 'full', value: prefix, url: suite.url }]);
const makeRoom = (page) => page.context().clearCookies();

async function expectTheLesson(page) {
  expect(await link(page, 'Back to room BCDFG').getAttribute('href')).toBe('#/room/BCDFG');
  await link(page, 'Carry on: The Wheel').click();
  await sees(page, 'for $7 each');
  expect([await boardText(page), await podiums(page)]).toEqual(['__S_', ['Füchse $12 Bank $0', 'Eulen $0 Bank $0']]);
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
  await page.goto(`${suite.url}#/wheel`);
  expect(await page.getByLabel('Essen · 2 puzzles · German').isChecked()).toBe(true);
  expect(await page.getByLabel('Name, seat 2').inputValue()).toBe('Eulen');
  expect(await page.getByLabel('Rounds', { exact: true }).inputValue()).toBe('2');
  expect((await stored(page)).summaries['room:BCDFG'].host).toBe('an-example-token');
}

browserTest('what version 1 kept opens whole, though its move was cut short', async () => {
  const page = await suite.visit();
  await canFill(page);
  await fill(page, 'list:');
  await keepAsVersion1(page, fixture('storage-v1'));
  await sees(page, 'storage is full', '[role=alert]');
  expect(await originals(page)).toEqual(['primetime:list:p7d2h5r8bb']);
  await page.goto('about:blank');
  await makeRoom(page);
  await page.goto(suite.url);
  await expectTheLesson(page);
  expect(await originals(page)).toEqual([]);

  // The browser crashed before it had recorded that the originals were removed.
  await page.goto(`${suite.url}#/play/k3v9q0m2aa`);
  await press(page, 'K');
  await keepAsVersion1(page, fixture('storage-v1'));
  expect(await boardText(page)).toBe('K_S_');
  excuseRefusedSockets();
});

browserTest('what version 2 kept opens whole', async () => {
  const page = await suite.visit();
  await keepAsVersion2(page, fixture('storage-v2'));
  await expectTheLesson(page);
  excuseRefusedSockets();
});

browserTest('each game of a version 1 sitting opens with its results, and a list with a bad puzzle plays', async () => {
  const page = await suite.visit();
  await keepAsVersion1(page, fixture('storage-v1-sitting'));
  const results = [];
  for (const row of [0, 1]) {
    await page.goto(`${suite.url}#/`);
    await press(page, 'My games');
    await page.locator('.kept a').nth(row).click();
    await sees(page, 'Play again');
    results.push(await page.locator('main').innerText());
  }
  expect(results).toEqual([expect.stringContaining('77'), expect.stringContaining('42')]);
  await page.goto(`${suite.url}#/wheel`);
  await page.getByLabel('My list').check();
  await page.getByLabel('Pets · 2 puzzles').check();
  await press(page, 'Start');
  await page.locator('.caption').waitFor();
  expect((await keptGame(page)).records[0].setup.puzzles.map(({ text }) => text).sort()).toEqual(['cat', 'rabbit']);
  expect((await stored(page)).bodies['list:pets']).toHaveLength(3);
});

browserTest('a year of lessons fits, none is deleted, and home and a move touch no other game', async () => {
  const page = await suite.visit();
  const long = savedWheel('CAT NAP', { moves: Array(1000).fill({ type: 'pass' }) });
  const puzzles = Array.from({ length: 30 }, (_, i) => ({ text: 'a'.repeat(i + 1), clue: 'a clue of usual length' }));
  const year = { summaries: {}, bodies: {} };
  for (let i = 0; i < 200; i++) {
    const summary = { game: 'wheel', players: ['A', 'B'], hints: false, over: i > 0, updated: i, revision: 1 };
    Object.assign(year.summaries, {
      [`game:${i}`]: summary,
      [`list:${i}`]: { name: `Week ${i}`, language: 'en', size: 30, updated: i },
    });
    Object.assign(year.bodies, { [`game:${i}`]: JSON.stringify(long), [`list:${i}`]: puzzles });
  }
  await page.addInitScript(() => {
    window.touched = new Set();
    navigator.storage.persist = async () => window.touched.add('persist');
    for (const method of ['get', 'getAll', 'put', 'delete']) {
      const original = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...values) {
        if (this.name === 'bodies') window.touched.add(values.at(-1));
        return original.apply(this, values);
      };
    }
  });
  const touched = () => page.evaluate(() => [...window.touched].filter((key) => !key?.startsWith('played:')));
  await keepAsVersion2(page, year);
  await link(page, 'Carry on').waitFor();
  expect(await touched()).toEqual([]);
  await link(page, 'Carry on').click();
  await press(page, 'Pass');
  expect(await touched()).toEqual(['game:0', 'persist']);
  await page.goto(`${suite.url}#/hilo?seed=1`);
  await page.locator('.caption').waitFor();
  await link(page, 'Home').click();
  await press(page, 'My games');
  expect(await page.locator('.kept li').count()).toBe(201);
});

browserTest('full storage is said, windows still follow, and the moves are stored once there is room', async () => {
  const page = await suite.device();
  await canFill(page);
  await page.goto(`${suite.url}#/`);
  const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(underWay())) };
  await page.getByLabel('Open a saved game').setInputFiles(file);
  await page.locator('.caption').waitFor();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator('.caption').waitFor();
  await fill(page, 'game:');
  await press(page, 'Spin');
  await sees(page, 'storage is full', '[role=alert]');
  await sees(second, 'for $15 each');
  expect(JSON.parse(await downloaded(page, () => press(page, 'Download game'))).records[0].steps).toHaveLength(5);
  expect((await keptGame(page)).records[0].steps).toHaveLength(4);
  await makeRoom(page);
  for (const each of [page, second]) await each.locator('.banner').waitFor({ state: 'detached' });
  await page.reload();
  await sees(page, 'for $15 each');
});

browserTest('blocked storage is said, and a game still plays', async () => {
  const page = await suite.device();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await page.goto(`${suite.url}#/hilo?rig=42`);
  await sees(page, 'storage is blocked', '[role=alert]');
  await page.getByLabel('Your guess').fill('42');
  await press(page, 'Guess');
  await press(page, 'Play again');
  await page.getByLabel('Your guess').waitFor();
  await link(page, 'Home').click();
  await press(page, 'My games');
  expect(await page.locator('.kept li').count()).toBe(2);
});

browserTest('home offers every live room however old, and keeps the token of one that it cannot find', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const [first, second] = await Promise.all([createRoom({}, server.url), createRoom({}, server.url)]);
  const rooms = [
    { code: first.code, updated: 1, host: first.hostToken },
    { code: second.code, updated: 2, host: second.hostToken, screen: 'backstage' },
    { code: 'BCDFG', updated: Date.now(), host: 'on-other-data' },
  ];
  const page = await suite.device();
  await page.goto(server.url);
  await keepAsVersion2(page, { summaries: Object.fromEntries(rooms.map((room) => [`room:${room.code}`, room])) });
  const offered = () => link(page, 'Back to room').evaluateAll((links) => links.map(({ hash }) => hash));
  await expect.poll(offered, { timeout: 15_000 }).toEqual([`#/backstage/${second.code}`, `#/room/${first.code}`]);
  expect((await stored(page)).summaries['room:BCDFG'].host).toBe('on-other-data');
});
