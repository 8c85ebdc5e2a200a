// Other alphabets in the browser: their packs, computer players and fonts.
import { expect } from 'vitest';
import { LANGUAGES } from '../../src/words/languages.ts';
import { button, press, sees } from '../support/browser.ts';
import { browserSuite, browserTest } from './suite.ts';

const suite = browserSuite();

browserTest('a pack plays in its own alphabet against the computer, and offline from then on', async () => {
  const page = await suite.device({ serviceWorkers: 'allow' });
  await page.goto(suite.url);
  await page.waitForFunction('navigator.serviceWorker.controller');
  const keptModels = () =>
    page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept.flat().flatMap(({ url }) => /model-(\w\w)-/.exec(url)?.[1] ?? []);
    });
  async function passToRobo(seed) {
    await page.goto('about:blank');
    await page.goto(`${suite.url}#/wheel?seed=${seed}&pack=ru&rounds=1&seats=person,hard`);
    await press(page, 'Pass');
    await sees(page, /Robo (spins|calls)/, '#announcer');
    expect(await button(page, 'Ж').count()).toBe(1);
  }
  expect(await keptModels()).toEqual(['en']);
  await passToRobo('a');
  await expect.poll(keptModels, { timeout: 10_000 }).toEqual(['en', 'ru']);
  await page.context().setOffline(true);
  await passToRobo('b');
});

browserTest('the app’s own fonts draw every letter of every alphabet', async () => {
  const page = await suite.visit();
  const keys = Object.values(LANGUAGES).map((language) => language.keys);
  const capitals = `${keys.join('')}ÀÁÃÇÈÉÊËÌÍÏÒÔÕÙÚÛÝŸŒĎĚŇŤŮŐŰŞŢĀĒĪŌŪȲЁΆΈΉΊΌΎΏΪΫ`;
  const letters = [...new Set(`${capitals}${capitals.replace('İ', 'ı').toLowerCase()}ςΐΰʼ`)].join(' ');
  await page.evaluate(async (text) => {
    for (const font of ['text', 'display']) {
      const sample = Object.assign(document.createElement('p'), { id: font, textContent: text });
      sample.style.fontFamily = `var(--${font})`;
      document.body.append(sample);
      sample.getBoundingClientRect();
    }
    await document.fonts.ready;
  }, letters);
  const cdp = await page.context().newCDPSession(page);
  await Promise.all([cdp.send('DOM.enable'), cdp.send('CSS.enable')]);
  const { root } = await cdp.send('DOM.getDocument');
  for (const selector of ['#text', '#display']) {
    const { nodeId } = await cdp.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { fonts } = await cdp.send('CSS.getPlatformFontsForNode', { nodeId });
    expect(fonts.length).toBeGreaterThan(1);
    expect(fonts.filter(({ isCustomFont }) => !isCustomFont)).toEqual([]);
  }
});
