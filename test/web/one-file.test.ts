// The app as one file, opened from disk with no network.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadWording } from '../../src/messages/languages.ts';
import { packedBytes, packedElement } from '../../src/web/standalone/packing.ts';
import { SHARE_LIMITS } from '../../src/words/shared-list.ts';
import { boardText, button, LAN_NAME, openSaved, press, sees } from '../support/browser.ts';
import { file, saveHandIn } from '../support/homework.ts';
import { people, savedWheel } from '../support/saved-games.ts';
import { browserSuite, browserTest, downloaded } from './suite.ts';

const suite = browserSuite();
const folder = mkdtempSync(join(tmpdir(), 'primetime stick é '));
const address = pathToFileURL(join(folder, 'primetime (1).html')).href;
beforeAll(() => copyFileSync('dist/primetime.html', new URL(address)));
afterAll(() => rmSync(folder, { recursive: true }));

async function opened(path = '') {
  const page = await suite.device({ offline: true });
  page.on(
    'request',
    (request) => /^(blob|data):|primetime%20\(1\)/.test(request.url()) || suite.errors.push(request.url()),
  );
  await page.goto(`${address}#/${path}`);
  return page;
}

/** Between rules of equal weight the later wins, so the shared ones must come before any screen's own. */
async function expectSharedStylesFirst(page) {
  const selectors = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.selectorText)),
  );
  const order = ['.marquee', '.button', '.board'];
  expect(selectors.filter((selector) => order.includes(selector))).toEqual(order);
}

test('the one file is under 8 MB', () => {
  expect(statSync('dist/primetime.html').size).toBeLessThan(8_000_000);
});

test('any bytes come back from their element, which they cannot end', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) => {
      const [, size, text] = packedElement('a', bytes).match(/^<script [^>]+"(\d+)">([^<]*)<\/script>$/);
      expect(packedBytes(text, Number(size))).toEqual(bytes);
    }),
  );
});

browserTest('it plays with computer players, keeps the game, and says where a link works', async () => {
  const page = await opened('wheel?seed=friday&seats=hard,hard&rounds=9&pack=de');
  await expect.poll(() => boardText(page), { timeout: 30_000 }).toMatch(/\p{L}/u);
  const game = page.url();
  await page.goto('about:blank');
  await page.goto(address);
  await page.getByRole('link', { name: /Carry on/ }).click();
  expect(page.url()).toBe(game);
  await press(page, 'Save or share');
  await sees(page, 'This link works only on this computer', 'dialog');
});

browserTest('it offers nothing that needs a server', async () => {
  const page = await opened();
  await sees(page, 'My lists');
  await expectSharedStylesFirst(page);
  expect(await page.locator('#app').innerText()).not.toMatch(/join|whole class|download/i);
  for (const game of ['hilo', 'tossup']) {
    await page.goto(`${address}#/${game}`);
    await page.locator('.go button').first().waitFor();
    expect(await page.locator('.go').innerText()).not.toMatch(/with phones|everyone/i);
  }
  await page.goto(`${address}#/join/ABCD`);
  await sees(page, 'Phones need a Primetime server');
});

browserTest('it names a language whose computer players it does not hold', async () => {
  const page = await opened();
  const seats = [{ name: 'Bot', bot: 'hard' }, ...people('Ann')];
  await openSaved(page, address, savedWheel(['Hyvää huomenta'], { language: 'fi', seats }));
  await sees(page, 'Finnish: this file has no computer players');
});

async function listsOnWebHost() {
  const page = await suite.device();
  await page.goto(`${suite.url.replace('127.0.0.1', LAN_NAME)}#/lists`);
  return page;
}

const TRICKY = '</script><script>document.title="taken"</script> <!-- $& $` é';

/** Adds a list, and gives the address of the page that it is saved as. */
async function savedAsPage(teacher, name) {
  await press(teacher, 'Add a list');
  const csv = `Word,Clue\nhabitat,"${TRICKY.replaceAll('"', '""')}"\n`;
  await teacher.getByLabel('Choose a file').setInputFiles(file('Biology.csv', csv));
  await press(teacher, 'Use this list');
  await press(teacher, 'Share');
  const html = await downloaded(teacher, () => press(teacher, 'Save as a page'));
  // Room for the longest list, and for a language whose catalogue is longer.
  expect(Buffer.byteLength(html)).toBeLessThan(500_000 - SHARE_LIMITS.characters - 10_000);
  writeFileSync(join(folder, name), html);
  return pathToFileURL(join(folder, name)).href;
}

browserTest.each([
  ['the one file', () => opened('lists')],
  ['a web host', listsOnWebHost],
])('a list saved as a page from %s opens into its practice, and ends in a file to hand in', async (from, open) => {
  const saved = await savedAsPage(await open(), `${from}.html`);
  const pupil = await suite.device({ offline: true });
  await pupil.goto(saved);
  await sees(pupil, TRICKY);
  await expectSharedStylesFirst(pupil);
  expect(await pupil.getByRole('link').count()).toBe(0);
  await pupil.getByLabel('Your answer').fill('habitat');
  await pupil.keyboard.press('Enter');
  await pupil.locator('main').getByRole('button', { name: 'Hand in' }).click();
  await pupil.getByLabel('Your name').fill('Ann');
  expect(JSON.parse(await saveHandIn(pupil))).toMatchObject({ pupil: 'Ann' });
});

browserTest('the one file has other screen languages, and a saved page keeps the teacher’s', async () => {
  const spanish = await loadWording('es');
  const words = (id) => spanish.text({ id });
  const teacher = await opened('lists');
  await savedAsPage(teacher, 'english.html');
  // The page is the one way that reaches a pupil from here, so it comes before the link.
  await sees(teacher, /Save as a page.*only on this computer\. For pupils, save the list as a page/, 'dialog');
  await teacher.getByLabel('A copy for a colleague').check();
  await sees(teacher, 'For a colleague, export the list as CSV', 'dialog');
  const editor = teacher.url();
  await teacher.goto(`${address}#/`);
  await teacher.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await sees(teacher, words('lists.title'));
  await teacher.goto(editor);
  await press(teacher, words('sharing.title'));
  writeFileSync(join(folder, 'es.html'), await downloaded(teacher, () => press(teacher, words('file.savePage'))));
  const pupil = await suite.device({ offline: true, locale: 'en-GB' });
  await pupil.goto(pathToFileURL(join(folder, 'es.html')).href);
  await sees(pupil, words('homework.welcome'));
  expect(await pupil.locator('html').getAttribute('lang')).toBe('es');
});

browserTest('the web app offers it as a download', async () => {
  const page = await suite.visit();
  const download = page.waitForEvent('download');
  const html = await downloaded(page, () => page.getByRole('link', { name: 'Download for offline use' }).click());
  expect((await download).suggestedFilename()).toBe('primetime.html');
  expect(html === readFileSync('dist/primetime.html', 'utf8')).toBe(true);
});

browserTest('the web app’s own page, opened from disk, leads to the file that works there', async () => {
  const page = await suite.device();
  await page.goto(pathToFileURL(resolve('dist/web/index.html')).href);
  await page.getByRole('link', { name: /open primetime\.html/ }).click();
  await page.getByRole('link', { name: /Hi-Lo/ }).click();
  await button(page, 'Start').waitFor();
  expect(suite.errors.splice(0).filter((error) => !/CORS policy|ERR_FAILED/.test(error))).toEqual([]);
});
