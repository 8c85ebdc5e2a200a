// What outlasts the browser being quit, and the app being updated.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { boardText, device, openSaved, sees, settled, withProfile } from '../support/browser.ts';
import { people, savedWheel } from '../support/saved-games.ts';
import { staticHost } from '../support/static-host.ts';
import { browserTest } from './suite.ts';

async function playOneLetter(page, url) {
  await openSaved(page, url, savedWheel(['Solar system'], { rig: '5', seats: people('Ann', 'Bo') }));
  await page.keyboard.press('1');
  await sees(page, 'Call a consonant');
  await page.keyboard.press('s');
  await expect.poll(() => boardText(page)).toBe('S____ S_S___');
  await settled(page);
}

async function carriesOn(page, url) {
  await page.goto(url);
  await page.getByRole('link', { name: /Carry on/ }).click();
  await expect.poll(() => boardText(page), { timeout: 15_000 }).toBe('S____ S_S___');
}

browserTest('an update waits for the old app to close, and games outlast it and a restart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
  const site = join(folder, 'site');
  cpSync('dist/web', site, { recursive: true });
  const host = await staticHost(site);
  const errors = [];
  const startBrowser = () => device(withProfile(join(folder, 'profile')), errors, { serviceWorkers: 'allow' });
  const version = (page) => page.locator('html').getAttribute('data-version');
  const oneFile = pathToFileURL(resolve('dist/primetime.html')).href;
  let page = await startBrowser();
  onTestFinished(async () => {
    await page.context().close();
    host.close();
    rmSync(folder, { recursive: true });
  });

  await playOneLetter(page, oneFile);
  await playOneLetter(page, host.url);
  await page.waitForFunction('navigator.serviceWorker.controller');

  const edit = (name, from, to) =>
    writeFileSync(join(site, name), readFileSync(join(site, name), 'utf8').replace(from, to));
  edit('index.html', '<html', '<html data-version="next"');
  edit('sw.js', /(url:"index\.html",revision:")/, '$1next');
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });
  await page.reload();
  await page.locator('.word').first().waitFor();
  expect(await version(page)).toBeNull();

  await page.context().close();
  host.close();
  page = await startBrowser();
  await carriesOn(page, host.url);
  expect(await version(page)).toBe('next');
  await carriesOn(page, oneFile);
  expect(errors.filter((error) => !/fetching the script/.test(error))).toEqual([]);
});
