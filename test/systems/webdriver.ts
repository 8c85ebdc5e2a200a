// A browser window under WebDriver, used as a person uses it: by what the screen says.
import { setTimeout as pause } from 'node:timers/promises';
import { Builder, By } from 'selenium-webdriver';
import remote from 'selenium-webdriver/remote/index.js';
import { expect, vi } from 'vitest';
import { freePort } from '../support/server.ts';

/** The app drops a press that comes sooner than a person could make it, which is 450 ms. */
const REACTION_MS = 500;
const PATIENCE = { timeout: 40_000, interval: 100 };

/** WebDriver has no console, so the page keeps its own faults. */
const KEEP_FAULTS = `
  if (window.faults) return;
  window.faults = [];
  addEventListener('error', (event) => faults.push(event.message));
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));`;

/** The control whose label or text begins with the name given. A modal dialog hides all that is outside it. */
const FIND = `
  const controls = (document.querySelector('dialog[open]') ?? document).querySelectorAll('button, a, label, input, textarea');
  const nameOf = (control) => (control.getAttribute('aria-label') ?? control.textContent).trim();
  const shown = [...controls].filter((control) => control.getClientRects().length > 0);
  return shown.find((control) => nameOf(control) === arguments[0]) ?? shown.find((control) => nameOf(control).startsWith(arguments[0]));`;

/** Starts a driver, and a browser under it. Each window has a browser and storage of its own. */
export async function openWindow({ program, env = {}, capabilities }, size) {
  const port = await freePort();
  const running = new remote.DriverService(program, {
    hostname: '127.0.0.1',
    port,
    args: ['--host=127.0.0.1', `--port=${port}`],
    env: { ...process.env, ...env },
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await running.start(60_000))
    .withCapabilities(capabilities)
    .build();
  await driver.manage().window().setRect(size);

  const text = (selector) =>
    driver.executeScript(
      'return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent).join(" ")',
      selector,
    );
  const find = (name) =>
    vi.waitFor(async () => {
      const control = await driver.executeScript(FIND, name);
      if (!control) throw new Error(`There is no "${name}" in: ${await text('#app')}`);
      return control;
    }, PATIENCE);
  const checkFaults = async () =>
    expect(await driver.executeScript('return window.faults?.splice(0) ?? []')).toEqual([]);
  const load = async (go) => {
    await checkFaults();
    await go();
    await driver.executeScript(KEEP_FAULTS);
  };
  const window = {
    driver,
    text,
    find,
    checkFaults,
    visit: (url) => load(() => driver.get('about:blank').then(() => driver.get(url))),
    reload: () => load(() => driver.navigate().refresh()),
    sees: (words, selector = '#app') => vi.waitFor(async () => expect(await text(selector)).toMatch(words), PATIENCE),
    /** What a screen reader is told. */
    hears: (words) => window.sees(words, '#announcer'),
    async press(name) {
      await find(name);
      await pause(REACTION_MS);
      await (await find(name)).click();
    },
    /** Types wherever the focus is. Firefox sends all the keys of one command in one task, as no keyboard does. */
    async type(...runs) {
      await pause(REACTION_MS);
      for (const keys of runs) await (await driver.switchTo().activeElement()).sendKeys(keys);
    },
    async fill(name, ...runs) {
      await window.press(name);
      await window.type(...runs);
    },
    async choose(file) {
      await (await vi.waitFor(() => driver.findElement(By.css('input[type=file]')), PATIENCE)).sendKeys(file);
    },
    /** How far the page runs past the window, in pixels. */
    overflow: () =>
      driver.executeScript(`
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { across: Math.max(0, scrollWidth - innerWidth), down: Math.max(0, scrollHeight - innerHeight) };`),
    close: () => driver.quit().finally(() => running.kill()),
  };
  return window;
}
