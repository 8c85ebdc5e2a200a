// What every browser test file shares: one Chromium, the app on a plain web host, and failure on any console error.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { chromiumPath, device, launch, openSaved } from '../support/browser.ts';
import { staticHost } from '../support/static-host.ts';

export const browserTest = test.skipIf(!chromiumPath);

/** Pages are laid out as usual, and painted with a quarter of the pixels, since there is no GPU to paint them. */
const SCALE = 0.5;

export function browserSuite() {
  const suite = {
    browser: undefined,
    host: undefined,
    url: '',
    errors: [],
    device: (options) => device(suite.browser, suite.errors, { deviceScaleFactor: SCALE, ...options }),
    /** A new device, on the screen at `path`. */
    async visit(path = '', options = {}) {
      const page = await suite.device(options);
      await page.goto(`${suite.url}#/${path}`);
      return page;
    },
    /** A new device with a saved game open. */
    async open(saved, options = {}) {
      const page = await suite.device(options);
      await openSaved(page, suite.url, saved);
      return page;
    },
  };
  beforeAll(async () => {
    if (!chromiumPath) return;
    [suite.host, suite.browser] = await Promise.all([staticHost(), launch(`--force-device-scale-factor=${SCALE}`)]);
    suite.url = suite.host.url;
  });
  afterEach(async () => {
    await Promise.all(suite.browser?.contexts().map((context) => context.close()) ?? []);
    expect(suite.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await suite.browser?.close();
    suite.host?.close();
  });
  return suite;
}

/** What a screen reader would call the focused element; empty if the focus is lost. */
export const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement;
    return element === document.body ? '' : (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim();
  });

export const focusGoesTo = (page, name) => expect.poll(() => focused(page), { timeout: 10_000 }).toMatch(name);

/** Everything in the page, the values of fields included. */
export const wholePage = (page) =>
  page.evaluate(() =>
    [
      document.documentElement.outerHTML,
      location.href,
      ...[...document.querySelectorAll('input, textarea')].map(({ value }) => value),
    ]
      .join('\n')
      .toLowerCase(),
  );

export const podiums = async (page) =>
  (await page.locator('.podium').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));

export const whoseTurn = (page) => page.locator('.podium[aria-current] .name').innerText();

/** The text of the file that `click` downloads. */
export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The saved game that a page is playing, as the browser keeps it. */
export const keptGame = async (page) =>
  JSON.parse((await stored(page)).bodies[`game:${new URL(page.url()).hash.split('/')[2]}`]);

/** All that is in the browser's database, by key. */
export const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('primetime'));
    const all = async (name) => {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
    };
    const [summaries, bodies] = await Promise.all([all('summaries'), all('bodies')]);
    database.close();
    return { summaries, bodies };
  });
