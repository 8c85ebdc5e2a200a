// Chromium as tests, screenshots and benchmarks use it. It can reach loopback and nothing else.
import { chromium } from 'playwright-core';
import { findProgram, locate } from './programs.ts';

/** A plain-http name for loopback, so that pages are not a secure context, as on a school network. */
export const LAN_NAME = 'studio.test';

export const SIZES = {
  projector: { width: 1920, height: 1080 },
  old: { width: 1024, height: 768 },
  // What is left of a phone's screen between its browser's bars.
  phone: { width: 390, height: 664 },
  small: { width: 320, height: 568 },
  sideways: { width: 667, height: 320 },
};

export const chromiumPath = locate('chromium-headless-shell') ?? findProgram('chromium');

const HOSTS = `MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
const LAUNCH = {
  executablePath: chromiumPath,
  args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=${HOSTS}`],
};

export const launch = (...args) => chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, ...args] });

/** A browser that keeps its profile in a folder, so that it can be quit and started again. `device` takes it. */
export const withProfile = (folder) => ({
  newContext: (options) => chromium.launchPersistentContext(folder, { ...LAUNCH, ...options }),
});

/**
 * The app drops a press that comes too soon after another, and a script presses faster than any person. This stamps
 * each press as seconds after the one before, or as `window.pressGap` milliseconds after it when that is set.
 * It counts clicks in `window.presses`.
 */
const UNHURRIED = `{
  let at = 0;
  window.presses = 0;
  const stamp = (event) => {
    if (event.type === 'pointerdown' || event.type === 'keydown')
      at = window.pressGap ? at + window.pressGap : Math.max(at, performance.now()) + 5000;
    if (event.type === 'click') window.presses++;
    Object.defineProperty(event, 'timeStamp', { value: at });
  };
  for (const type of ['pointerdown', 'mousedown', 'click', 'keydown']) addEventListener(type, stamp, true);
}`;

/**
 * A device with its own storage. Every console error and uncaught exception in it is added to `errors`.
 * With `hasty`, presses keep the times at which they were really made.
 */
export async function device(browser, errors, { hasty = false, ...options } = {}) {
  const context = await browser.newContext({
    viewport: SIZES.old,
    reducedMotion: 'reduce',
    serviceWorkers: 'allow',
    ...options,
  });
  context.setDefaultTimeout(15_000);
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  if (!options.serviceWorkers) await context.addInitScript('delete Navigator.prototype.serviceWorker');
  if (!hasty) await context.addInitScript(UNHURRIED);
  return context.newPage();
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Waits until what the page has begun to store is stored, and so is shown: a read queues behind every write. */
export const settled = (page) =>
  page.evaluate(async () => {
    try {
      const request = indexedDB.open('primetime');
      await new Promise((resolve) => Object.assign(request, { onsuccess: resolve, onerror: resolve }));
      const read = request.result.transaction('summaries').objectStore('summaries').count();
      await new Promise((resolve) => Object.assign(read, { onsuccess: resolve, onerror: resolve }));
      request.result.close();
    } catch {
      // Storage is blocked, so there is nothing to wait for.
    }
  });

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

/** Opens the host's controls, with the rare ones unfolded. */
export async function allControls(page) {
  await page.locator('.caption, .winners').waitFor();
  if ((await page.locator('.host-strip').count()) === 0) await press(page, 'Host controls');
  if ((await button(page, 'More controls').getAttribute('aria-expanded')) === 'false')
    await press(page, 'More controls');
}

export async function fromMenu(page, name) {
  await press(page, 'Menu');
  await press(page, name);
}

/** Waits until some text is on screen, or inside `selector`. */
export const sees = (page, text, selector = '#app') =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

/** Opens a saved game from the home screen, as a user opens a file. */
export async function openSaved(page, url, saved) {
  await page.goto(`${url}#/`);
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(saved)) };
  await page.getByLabel('Open a saved game').setInputFiles(file);
  await page.locator('.caption, .winners').waitFor();
}

/** The board as it is drawn, with `_` for a blank tile. */
export function boardText(page) {
  const read = (words) =>
    words.map(
      (word) =>
        [...word.children].map((tile) => tile.textContent || '_').join('') + (word.matches('.broken') ? '' : ' '),
    );
  return page
    .locator('.word')
    .evaluateAll(read)
    .then((words) => words.join('').trim());
}
