// Every screen, at every size: accessible, in sight, and safe from a double press.
import { expect, onTestFinished } from 'vitest';
import { button, press } from '../support/browser.ts';
import { doublePresses } from './double-press.ts';
import { faults } from './faults.ts';
import { roomTour, startBehindProxy } from './room-tour.ts';
import { browserSuite, browserTest } from './suite.ts';
import { FIRST_MOVES, tour } from './tour.ts';

const suite = browserSuite();

browserTest(
  'no screen has an axe violation, lost focus, a hidden tile, needless scrolling, or a control that acts twice',
  { timeout: 180_000 },
  async () => {
    const page = await suite.device();
    const [found, tried] = [[], new Set()];
    for await (const screen of tour(page, suite.url))
      found.push(...(await faults(page, screen)), ...(await doublePresses(page, screen, tried)));
    expect(found).toEqual([]);
  },
);

browserTest('the same holds for the screens of a room with a class in it', { timeout: 120_000 }, async () => {
  const server = await startBehindProxy();
  onTestFinished(server.stop);
  const [found, tried] = [[], new Set()];
  for await (const [screen, page] of roomTour((viewport) => suite.device({ viewport }), server.url))
    found.push(...(await faults(page, screen)), ...(await doublePresses(page, screen, tried)));
  expect(found).toEqual([]);
});

browserTest('every game is playable two clicks from home, before the coach has loaded', async () => {
  const page = await suite.device();
  await page.route(/coach\.worker/, () => {});
  for (const [title, move] of Object.entries(FIRST_MOVES)) {
    await page.goto(`${suite.url}#/`);
    await page.getByRole('link', { name: title }).click();
    await press(page, 'Start');
    await expect.poll(() => button(page, move).count(), { timeout: 15_000 }).toBe(1);
  }
});
