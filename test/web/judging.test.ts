// Who wins a round in the browser, and what the screens then say: the rules judge, and the host can put them right.
import { expect } from 'vitest';
import { allControls, boardText, button, openSaved, press, sees, settled } from '../support/browser.ts';
import { people, savedGame, savedWheel, spinAndCall } from '../support/saved-games.ts';
import { browserSuite, browserTest, keptGame, podiums } from './suite.ts';

const suite = browserSuite();

const TEAMS = people('Red', 'Blue');

async function solve(page, text) {
  await press(page, 'Solve');
  await page.getByLabel('Solution').fill(text);
  await press(page, 'Lock it in');
}

browserTest('a solution is judged as it was typed, whether whole or only its missing letters', async () => {
  const page = await suite.device();
  for (const [text, language, called, typed, right] of [
    ['necessary', 'en', 'CS', 'neccesary', false],
    ['necessary', 'en', 'CS', 'necessary', true],
    ['necessary', 'en', 'CS', 'neeary', true],
    ['horse', 'en', 'HS', 'shores', false],
    ['die Straße', 'de', '', 'die Strasse', true],
    ['Brücke', 'de', '', 'Bruecke', true],
    ['der Zaun (m.)', 'de', '', 'der Zaun', true],
  ]) {
    await openSaved(page, suite.url, savedWheel(text, { language, rig: '5,5', moves: spinAndCall(called) }));
    await solve(page, typed);
    await sees(page, /correct|not it/, '.caption');
    expect([typed, /correct/.test(await page.locator('.caption').innerText())]).toEqual([typed, right]);
  }
});

browserTest('a half-typed solution shows on the board, survives a reload, and goes with its turn', async () => {
  const page = await suite.open(savedWheel('necessary', { rig: '5,5', moves: spinAndCall('CS') }));
  await page.keyboard.type('2nee');
  expect(await boardText(page)).toBe('NECESS___');
  await page.getByLabel('Solution').fill('necessa');
  await page.reload();
  expect([await page.getByLabel('Solution').inputValue(), await boardText(page)]).toEqual(['necessa', 'NECESSA__']);
  await page.keyboard.press('Alt+t');
  await sees(page, 'skips Player 1');
  await page.keyboard.press('Alt+t');
  await sees(page, 'skips Player 2');
  expect([await button(page, 'Spin').count(), await boardText(page)]).toEqual([1, '__C_SS___']);
});

browserTest('each judging control names its team, and accepting a near miss credits whoever typed it', async () => {
  const moves = [{ type: 'pass' }, ...spinAndCall('S'), { type: 'solve', text: 'necesary' }];
  const page = await suite.open(savedWheel(['necessary', 'next'], { seats: TEAMS, rig: '10', moves }));
  await page.goto(page.url().replace('#/play', '#/host'));
  await sees(page, 'Blue tried “necesary”');
  expect(await button(page, /^(Accept|Reject) solution Red/).count()).toBe(2);
  await press(page, 'Accept it for Blue');
  await sees(page, 'Blue wins round 1', '.caption');
  expect(await podiums(page)).toEqual(['Red $0 Bank $0', 'Blue $20 Bank $20']);
});

browserTest("while the wheel turns, the host's controls give nothing away and make no move", async () => {
  const page = await suite.open(savedWheel('CAT', { seats: TEAMS, rig: '21' }), { reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.keyboard.press('Alt+h');
  const strip = await page.locator('.host-strip').innerHTML();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, 'Spin');
  await page.locator('.disc.spinning').waitFor();
  expect(await page.locator('.host-strip').innerHTML()).toBe(strip);
  await page.keyboard.press('Alt+y');
  await sees(page, 'Lose a turn', '.caption');
  expect(await button(page, /^Accept solution Blue/).count()).toBe(1);
});

browserTest('the banks can be corrected after the last round, until the finalist is chosen', async () => {
  const hit = (match) => ({ type: 'guess', number: Number(match.backstage().answer) });
  const moves = [hit, { type: 'next' }, { type: 'judge', right: true }];
  const page = await suite.open(savedGame('show', { seats: TEAMS, rounds: 1, puzzles: [{ text: 'CAT' }] }, {}, moves));
  await page.keyboard.press('Alt+h');
  await allControls(page);
  await press(page, 'Names and scores');
  await page.getByLabel('Bank, seat 2').fill('500');
  await press(page, 'Save');
  await press(page, 'On with the show');
  await sees(page, 'Blue plays for the car');
  expect(await button(page, 'Names').count()).toBe(1);
});

browserTest('"your wheel" is said to a lone player, and to nobody when several share the screen', async () => {
  const page = await suite.open(savedWheel('CAT', { seats: people('Ann'), rig: '10', moves: [{ type: 'spin' }] }));
  await sees(page, 'Your wheel landed on 10', '.caption');
  await openSaved(page, suite.url, savedWheel('CAT', { seats: TEAMS, rig: '10', moves: [{ type: 'spin' }] }));
  await sees(page, /Red.s wheel landed on 10/, '.caption');
});

browserTest('a skipped puzzle is called skipped, and a row of the review has its board', async () => {
  const moves = [{ type: 'drop' }, { type: 'next' }, ...spinAndCall('GD'), { type: 'judge', right: true }];
  const page = await suite.open(savedWheel(['CAT', 'DOG'], { rounds: 1, rig: '5,5', moves }));
  expect(await page.locator('.recap li span').allInnerTexts()).toEqual(['skipped', 'solved by Player 1']);
  await press(page, 'Review');
  await sees(page, /_ _ G.*call D/, '.review tr');
});

browserTest('a seat that has a colour of its own is drawn in it', async () => {
  const page = await suite.open(
    savedWheel('CAT', {
      seats: [
        { name: 'Blue', colour: 1 },
        { name: 'Gold', colour: 3 },
      ],
    }),
  );
  expect(await page.locator('.podium.seat-1, .podium.seat-3').count()).toBe(2);
});

browserTest('a game that the host has paused stays paused after a change of name', async () => {
  const setup = { seats: TEAMS, puzzles: [{ text: 'habitat' }] };
  const page = await suite.open(savedGame('tossup', setup, {}, [{ type: 'pause', on: true }]));
  await allControls(page);
  await press(page, /^Names/);
  await page.getByLabel('Name, seat 1').fill('Green');
  await press(page, 'Save');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await settled(page);
  expect((await keptGame(page)).records[0].steps.map(({ move }) => move.type)).toEqual(['pause', 'rename']);
});
