// Starting a game and the next one: set-up, links, Play again, puzzles that do not repeat, and the turn clock.
import { expect } from 'vitest';
import { allControls, button, LAN_NAME, press, sees } from '../support/browser.ts';
import { savedWheel } from '../support/saved-games.ts';
import { browserSuite, browserTest, downloaded, keptGame, whoseTurn } from './suite.ts';

const suite = browserSuite();
const home = (page) => page.getByRole('link', { name: 'Home' }).click();
const textsOf = ({ records }) => records.at(-1).setup.puzzles.map(({ text }) => text);

async function started(page) {
  await page.locator('.caption').waitFor();
  return keptGame(page);
}

async function endGame(page) {
  await allControls(page);
  await press(page, 'End game');
  await press(page, 'Yes');
}

browserTest('Play again is a game of its own: it is kept, followed, and shared with its hints setting', async () => {
  const page = await suite.visit('wheel?seed=a&pack=animals&rounds=1&seats=person,person');
  const first = await started(page);
  await allControls(page);
  await page.getByLabel('Hints', { exact: true }).click();
  await endGame(page);
  await page.reload();
  const [firstAddress, second] = [page.url(), await page.context().newPage()];
  await second.goto(firstAddress.replace('play', 'host'));
  await sees(second, 'Play again');
  await button(page, 'Play again').dispatchEvent('click');
  await page.waitForURL((address) => address.href !== firstAddress);
  const again = await started(page);
  expect(textsOf(again)).not.toContain(textsOf(first)[0]);
  await sees(second, textsOf(again)[0], '.answer');
  await second.close();

  await press(page, 'Save or share');
  await sees(page, 'works only on this computer', 'dialog');
  const link = await page.getByLabel('Link').inputValue();
  await press(page, 'Close');
  expect(link).toContain('hints=1');
  const friend = await suite.device();
  await friend.goto(link.replace('127.0.0.1', LAN_NAME));
  for (const player of [page, friend]) await press(player, 'Spin');
  expect((await keptGame(friend)).records).toEqual((await keptGame(page)).records);
  await allControls(friend);
  expect(await friend.getByLabel('Hints', { exact: true }).isChecked()).toBe(true);
  await press(friend, 'Save or share');
  await friend.getByLabel('Link').waitFor();
  expect(await friend.locator('dialog').innerText()).not.toContain('only on this computer');

  await home(page);
  await press(page, 'My games');
  await page.getByRole('link', { name: 'finished' }).click();
  expect(await downloaded(page, () => press(page, 'Scores as CSV'))).toContain('Player 2');
  await press(page, 'Review');
  await sees(page, 'Player 1', 'dialog');
});

browserTest("a link's switches can be off, and a bad link says why", async () => {
  const page = await suite.device();
  for (const [text, on] of [
    ['=0', false],
    ['=1', true],
    ['', true],
  ]) {
    await page.goto(`${suite.url}#/strikes?seed=1&one-strike${text}`);
    await page.waitForURL(/play/);
    expect((await started(page)).records[0].setup.oneStrike).toBe(on);
  }
  for (const [query, sentence] of [
    ['puzzles=1,9999', 'does not have'],
    ['seats=person,wizard', 'Each seat'],
    [`seats=${Array(7).fill('person')}`, '1 to 6 players'],
  ]) {
    await page.goto(`${suite.url}#/wheel?seed=1&${query}`);
    await sees(page, sentence, '[role=alert]');
  }
});

browserTest('no word repeats across visits or skips until the list is used up, and then it is said', async () => {
  const words = [...'abcdefghijklmno'].map((letter) => `word${letter}`);
  const page = await suite.visit('wheel');
  const list = { version: 1, name: 'Words', language: 'en', puzzles: words.map((text) => ({ text })) };
  await page.evaluate((text) => localStorage.setItem('primetime:list:w', text), JSON.stringify(list));
  await page.reload();
  await page.getByLabel('My list').check();
  await page.getByLabel('Rounds', { exact: true }).fill('1');
  const seen = [];
  for (const count of [2, 14]) {
    await page.goto(`${suite.url}#/wheel`);
    await press(page, 'Start');
    await page.waitForURL(/play/);
    await page.goto(page.url().replace('play', 'host'));
    await page.reload();
    for (let i = 0; i < count; i++) {
      if (i > 0) {
        await press(page, /^Skip puzzle/);
        await press(page, /^Start round/);
        await page.getByRole('button', { name: 'Spin', exact: true }).waitFor();
      }
      seen.push(await page.locator('.answer b').innerText());
      expect(/used up/.test(await page.locator('.caption').innerText())).toBe(seen.length > words.length);
    }
  }
  expect(seen.slice(0, words.length).sort()).toEqual(words);
});

browserTest('what is typed in set-up outlasts a change of source, a seat removed, and a reload', async () => {
  const page = await suite.visit('wheel');
  await page.getByLabel('Name, seat 1').fill('Foxes');
  await press(page, 'Remove Foxes');
  await press(page, 'Add a player or team');
  await page.reload();
  expect(await page.getByLabel('Name, seat 2').inputValue()).toBe('Foxes');
  const source = (name) => page.getByRole('radio', { name }).check();
  await source('Secret message');
  await page.getByPlaceholder('Secret message').fill('Well done');
  await source('Built-in');
  await page.getByLabel('More packs').selectOption('de');
  await source('Secret message');
  expect(await page.getByPlaceholder('Secret message').inputValue()).toBe('Well done');
  await page.getByPlaceholder('Secret message').fill('');
  await source('Built-in');
  await page.getByLabel('Who plays seat 1').selectOption('Person');
  await press(page, 'Start');
  expect(await started(page)).toMatchObject({ pack: 'de', records: [{ setup: { language: 'de' } }] });
});

browserTest('the turn clock carries on after a reload, waits while paused, and takes no turn unseen', async () => {
  const page = await suite.open(savedWheel('CAT NAP', { moves: [{ type: 'clock', seconds: 600 }] }));
  const start = Date.now();
  const after = (seconds) => page.clock.setFixedTime(start + seconds * 1000);
  const shows = (seconds) => sees(page, new RegExp(`^${seconds}$`), '[role=timer]');
  await after(1000);
  await page.reload();
  await shows(600);
  await after(1100);
  await page.reload();
  await shows(500);
  await allControls(page);
  await press(page, 'Names and scores');
  await page.locator('.paused').waitFor();
  await after(5000);
  await press(page, 'Close');
  await shows(500);
  expect(await whoseTurn(page)).toBe('Player 1');
});
