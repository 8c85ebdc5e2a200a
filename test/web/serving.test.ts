// What the pages say of the server that they come from: letting phones in, and a computer with no SQLite.
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { button, LAN_NAME, press, sees } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import { faults } from './faults.ts';
import { browserSuite, browserTest } from './suite.ts';

const suite = browserSuite();
const ROOT = join(import.meta.dirname, '../..');

async function open(url, page = undefined) {
  page ??= await suite.device();
  await page.goto(url);
  return page;
}

browserTest('the host lets phones in with one click, and no other screen has the button', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const laptop = await open(`${server.url}#/hilo`);
  await press(laptop, 'Play with phones');
  await button(laptop, 'Let phones join').waitFor();
  expect(await faults(laptop, 'lobby')).toEqual([]);
  expect(await laptop.locator('.qr').count()).toBe(0);
  const code = await laptop.locator('.room-code b').innerText();
  const watcher = await open(`${server.url}#/watch/${code}`);
  const renamed = await open(`http://${LAN_NAME}:${server.port}/#/hilo`);
  await press(renamed, 'Play with phones');
  for (const page of [watcher, renamed]) {
    await sees(page, 'The host can let them in', '.invitation');
    expect(await button(page, 'Let phones join').count()).toBe(0);
  }

  await press(laptop, 'Let phones join');
  await button(laptop, 'Let phones join').waitFor({ state: 'detached' });
  const { lan, addresses } = await (await fetch(`${server.url}health`)).json();
  expect(lan).toBe('on');
  // A computer that runs the tests may be on no network.
  await sees(laptop, addresses[0] ? new URL(addresses[0]).host : 'on no network', '.invitation');
  await expect.poll(() => server.output).toMatch(addresses[0] ?? 'on no network');
});

/** A copy of the built product whose packages are all there but those named. Gives its folder. */
function installedWithout(...names) {
  const folder = scratch();
  for (const part of ['dist/cli', 'dist/web', 'node_modules/libsql'].filter((part) => !names.includes(part)))
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((name) => !name.endsWith('libsql')))
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  return folder;
}

function withBrokenBinary() {
  const folder = installedWithout();
  for (const name of readdirSync(join(ROOT, 'node_modules/@libsql'))) {
    mkdirSync(join(folder, 'node_modules/@libsql', name), { recursive: true });
    writeFileSync(join(folder, 'node_modules/@libsql', name, 'index.node'), 'for some other processor');
  }
  return folder;
}

browserTest.each([
  ['is not installed', () => installedWithout('node_modules/libsql'), "Cannot find module 'libsql'"],
  ['has no binary for this computer', () => installedWithout(), "Cannot find module '@libsql/"],
  ['has a binary that does not load', withBrokenBinary, 'index.node'],
])('where libsql %s, the games are served and the page says why rooms are off', async (_, install, cause) => {
  const server = await startServer({ binary: join(install(), 'dist/cli/primetime.cjs') });
  onTestFinished(server.stop);
  await expect.poll(() => server.output).toMatch(/Rooms are off, since SQLite does not load/);
  expect(server.output).toContain(cause);
  expect(server.output).not.toMatch(/phones/i);
  const page = await open(`${server.url}#/hilo`);
  await press(page, 'Play with phones');
  await sees(page, 'Rooms are off, because SQLite');
  await press(page, 'Start');
  await button(page, 'Guess').waitFor();
  await open(`${server.url}#/watch/BDFGH`, page);
  await sees(page, 'Rooms are off, because SQLite');
  expect(await server.kill('SIGTERM')).toBe(0);
  // Chromium itself reports the status of /health, and each try to reach a server that has stopped.
  expect(suite.errors.splice(0).filter((error) => !/status of 503|WebSocket/.test(error))).toEqual([]);
});
