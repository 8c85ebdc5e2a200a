// Nothing is lost: reloads, second tabs, files, links, and playing offline.

import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { boardText, button, fromMenu, openSaved, press, SIZES, sees } from '../support/browser.ts';
import { primetime } from '../support/cli.ts';
import { savedWheel, spinAndCall } from '../support/saved-games.ts';
import { browserSuite, browserTest, downloaded, keptGame, podiums, whoseTurn } from './suite.ts';

const suite = browserSuite();
const underWay = () => savedWheel('CAT NAP', { rig: '3,10,15', moves: spinAndCall('ZT') });
const terminal = (args, input) => primetime(args, input).stdout;
const newFile = () => join(mkdtempSync(join(tmpdir(), 'primetime-')), 'game.json');

browserTest('a reload keeps the puzzle, the scores, the turn and the pending spin', async () => {
  const page = await suite.open(underWay());
  await press(page, 'Spin');
  await page.reload();
  await sees(page, 'for $15 each');
  expect([await boardText(page), await whoseTurn(page)]).toEqual(['__T ___', 'Player 2']);
  await press(page, 'C');
  expect(await podiums(page)).toEqual(['Player 1 $0 Bank $0', 'Player 2 $25 Bank $0']);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Carry on: The Wheel' }).click();
  await sees(page, '$25', '.podium');
});

browserTest('a second tab follows the first, and one that has missed a move cannot overwrite it', async () => {
  const first = await suite.open(underWay());
  const [second, asleep] = [await first.context().newPage(), await first.context().newPage()];
  await asleep.addInitScript(
    "delete window.BroadcastChannel; addEventListener('focus', (event) => event.stopImmediatePropagation())",
  );
  for (const page of [second, asleep]) await page.goto(first.url());
  await button(asleep, 'Pass').waitFor();
  await press(first, 'Spin');
  await sees(second, 'for $15 each');
  await press(asleep, 'Pass');
  await sees(asleep, 'has moved on');
  expect((await keptGame(first)).records[0].steps.at(-1)).toEqual({ move: { type: 'spin' }, by: 'host', chance: [15] });
});

browserTest('a downloaded game goes on in the terminal, and comes back', async () => {
  const page = await suite.open(underWay());
  await press(page, 'Save or share');
  const file = newFile();
  writeFileSync(file, await downloaded(page, () => press(page, 'Download game')));
  expect(terminal(['wheel', '--save', file], '1\nn\n')).toContain('1 found. Total: $25');
  await openSaved(page, suite.url, JSON.parse(readFileSync(file, 'utf8')));
  expect(await boardText(page)).toBe('__T N__');
});

browserTest('a damaged, foreign or newer game gets one sentence, and is left as it is', async () => {
  const page = await suite.visit();
  const saved = JSON.stringify(underWay());
  for (const [text, sentence] of [
    [saved.slice(0, 200), 'damaged'],
    ['{"format":"primetime-backup","version":1,"items":[]}', 'under My lists, with Restore a backup'],
    ['{"a":1}', 'not a saved Primetime game'],
    [saved.replace('"version":2', '"version":3'), 'newer version'],
  ]) {
    await page
      .getByLabel('Open a saved game')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await sees(page, sentence, '[role=alert]');
  }
  const broken = saved.replace('[10]', '[99]');
  await page.evaluate((text) => localStorage.setItem('primetime:game:broken', text), broken);
  await page.goto(`${suite.url}#/play/broken`);
  await page.reload();
  await sees(page, 'damaged at step 3');
  expect(await downloaded(page, () => press(page, 'Download it as it is'))).toBe(broken);
});

browserTest('a link gives a friend the same game, which the same seed gives in the terminal', async () => {
  const page = await suite.visit('wheel');
  await page.getByLabel('Animals').check();
  await press(page, 'Start');
  await press(page, 'Save or share');
  const link = await page.getByLabel('Link').inputValue();
  await press(page, 'Close');
  const friend = await suite.device();
  await friend.goto(link);
  const games = [];
  for (const player of [page, friend]) {
    await press(player, 'Spin');
    games.push(await keptGame(player));
  }
  const file = newFile();
  terminal(
    [
      'wheel',
      '--seed',
      games[0].seed,
      '--pack',
      'animals',
      '--players',
      '1',
      '--bots',
      '1',
      '--level',
      'easy',
      '--rounds',
      '3',
      '--save',
      file,
    ],
    '1\n',
  );
  games.push(JSON.parse(readFileSync(file, 'utf8')));
  const [own, ...others] = games.map(({ records: [{ setup, steps }] }) => [setup.seats, setup.puzzles, steps[0]]);
  expect(others).toEqual([own, own]);
  await friend.goto(`${suite.url}#/wheel?seed=1&rounds=many`);
  await sees(friend, 'The number of rounds must be a whole number');
});

browserTest('the app installs, asks nothing of any other host, and plays offline after one visit', async () => {
  const page = await suite.device({ serviceWorkers: 'allow' });
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.goto(suite.url);
  await page.waitForFunction('navigator.serviceWorker.controller');
  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await page.context().setOffline(true);
  await page.goto(`${suite.url}?x=1`);
  await page.getByRole('link', { name: 'The Wheel' }).click();
  await press(page, 'Start');
  await press(page, 'Pass');
  await sees(page, /Robo (spins|calls)/, '#announcer');
  expect(asked.filter((address) => !address.startsWith(suite.url))).toEqual([]);
});

browserTest('Save or share stays on screen when a tablet is turned, either way', async () => {
  const upright = { width: SIZES.old.height, height: SIZES.old.width };
  const page = await suite.visit('hilo?seed=turned');
  const dialog = page.getByRole('dialog', { name: 'Save or share' });
  await press(page, 'Save or share');
  await page.setViewportSize(upright);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await fromMenu(page, 'Save or share');
  await page.setViewportSize(SIZES.old);
  expect(await dialog.isVisible()).toBe(true);
});
