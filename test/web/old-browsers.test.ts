// Older browsers, as Chromium with their missing features taken out, and each failure that could leave a blank page.
import { expect } from 'vitest';
import { button, openSaved, press, SIZES, sees } from '../support/browser.ts';
import { people, savedWheel } from '../support/saved-games.ts';
import { browserSuite, browserTest } from './suite.ts';

const suite = browserSuite();
const WITH_BOT = 'wheel?seed=1&seats=hard,hard&rounds=9';

const WITHOUT_BUILT_INS = `
  for (const name of ['at', 'with', 'findLast', 'findLastIndex', 'toSorted', 'toSpliced', 'toReversed']) delete Array.prototype[name];
  delete String.prototype.at; delete Object.hasOwn; delete Intl.Segmenter;
  delete self.structuredClone; delete self.BroadcastChannel;`;

const WITHOUT_DIALOGS_OR_UNITS = `
  for (const name of ['show', 'showModal', 'close']) delete HTMLDialogElement.prototype[name];
  const { supports } = CSS;
  CSS.supports = (...query) => !/cqw/.test(query) && supports(...query);`;

async function rewrite(page, files, change) {
  await page.context().route(files, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}

async function atTheFloor(options) {
  const page = await suite.device(options);
  await page.addInitScript(WITHOUT_BUILT_INS + WITHOUT_DIALOGS_OR_UNITS);
  await rewrite(page, /coach\.worker/, (script) => WITHOUT_BUILT_INS + script);
  await rewrite(page, /\.css$/, (css) =>
    css.replace(/(?<=\d)(dvh|cq\w+)|container-type/g, 'unknown').replace(/(?<=width)[<>]=/g, '?'),
  );
  return page;
}

async function broken(path, spoil) {
  const page = await suite.device();
  await spoil(page);
  await page.goto(`${suite.url}#/${path}`);
  return page;
}

const forgive = (pattern) => expect(suite.errors.splice(0).filter((error) => !pattern.test(error))).toEqual([]);

browserTest('at the floor, a phone gets the same layout, and a game with its dialogs plays', async () => {
  const pages = [await atTheFloor({ viewport: SIZES.phone }), await suite.device({ viewport: SIZES.phone })];
  const saved = savedWheel(['Crème brûlée'], { language: 'fr', rig: '5', seats: people('Ann', 'Bo') });
  for (const page of pages) await openSaved(page, suite.url, saved);
  const [old, current] = pages;
  const boxes = (page) =>
    page
      .locator('.page, .word, .podium, [class*=disc], [class*=disc] > *')
      .evaluateAll((all) =>
        all.map((each) => [each.clientWidth, each.clientHeight].map((size) => Math.round(size / 4))),
      );
  await expect.poll(async () => `${await boxes(old)}` === `${await boxes(current)}`).toBe(true);
  await old.keyboard.press('1');
  await sees(old, 'Call a consonant');
  await old.keyboard.press('r');
  await sees(old, /r/i, '.word');
  await old.setViewportSize(SIZES.old);
  await press(old, 'How to play');
  await old.locator('dialog[open] + .backdrop').waitFor();
  await press(old, 'Close');
  await old.locator('dialog').waitFor({ state: 'detached' });
});

browserTest('at the floor, computer players play', async () => {
  const page = await atTheFloor();
  await page.goto(`${suite.url}#/${WITH_BOT}&pack=de`);
  await sees(page, /spins|calls/, '#announcer');
});

browserTest('a current browser fetches no polyfills, and an older one than the floor gets one sentence', async () => {
  const current = await broken('', (page) => page.route(/polyfills/, (route) => route.abort()));
  await sees(current, 'My lists');
  const old = await broken('', (page) => page.addInitScript('CSS.supports = () => false'));
  await old.waitForLoadState('load');
  expect(await old.locator('body').innerText()).toMatch(/^Primetime needs a newer browser[^.]+\.$/);
});

browserTest.each([
  ['the first script', '', /assets\/index.*js/, 'Primetime could not be loaded'],
  ['the screens', '', /assets\/app.*js/, 'This part of Primetime could not be loaded'],
  ['one screen', 'millionaire', /millionaire.*js/, 'This part of Primetime could not be loaded'],
  ['the worker', WITH_BOT, /coach\.worker/, 'The computer players could not be loaded'],
  ['a model', WITH_BOT, /model-en/, 'The computer players could not be loaded'],
])('the page says so when it cannot fetch %s', async (_what, path, files, sentence) => {
  await sees(await broken(path, (page) => page.context().route(files, (route) => route.abort())), sentence);
  forgive(/ERR_FAILED/);
});

browserTest('the page says so when it may start no worker', async () => {
  await sees(await broken(WITH_BOT, (page) => page.addInitScript('delete self.Worker')), 'could not be loaded');
});

browserTest('a screen that throws leaves a way on', async () => {
  const page = await suite.visit();
  await sees(page, 'My lists');
  await page.evaluate('Intl.NumberFormat = null; location.hash = "#/millionaire"');
  await sees(page, 'Something went wrong on this screen');
  await button(page, 'Reload').click();
  await page.getByRole('textbox').first().waitFor();
  forgive(/NumberFormat/);
});

browserTest('play goes on when storage never opens', async () => {
  const page = await broken('hilo', async (page) => {
    await page.clock.install();
    await page.addInitScript(
      'indexedDB.open = () => Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} })',
    );
  });
  await page.clock.runFor(6000);
  await button(page, 'Start').click();
  await page.locator('.caption').waitFor();
  await page.locator('.banner').waitFor();
});
