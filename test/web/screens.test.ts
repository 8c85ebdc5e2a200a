// Every screen, at every size: accessible, in sight, and light.
import { expect, onTestFinished } from 'vitest';
import { faults } from './faults.ts';
import { roomTour, startStudio } from './room-tour.ts';
import { browserSuite, browserTest } from './suite.ts';
import { tour } from './tour.ts';
import { FIRST_MOVES, weigh } from './weight.ts';

const suite = browserSuite();

browserTest(
  'no screen has an axe violation, lost focus, a hidden tile, or scrolling where there should be none',
  { timeout: 180_000 },
  async () => {
    const page = await suite.device();
    const found = [];
    for await (const screen of tour(page, suite.url)) found.push(...(await faults(page, screen)));
    expect(found).toEqual([]);
  },
);

browserTest('the same holds for the screens of a room with a class in it', { timeout: 120_000 }, async () => {
  const server = await startStudio();
  onTestFinished(server.stop);
  const found = [];
  for await (const [screen, page] of roomTour((viewport) => suite.device({ viewport }), server.url))
    found.push(...(await faults(page, screen)));
  expect(found).toEqual([]);
});

browserTest.each(Object.keys(FIRST_MOVES))('%s is playable two clicks from home, on at most 45 KB', async (title) => {
  const { game } = await weigh(suite.browser, suite.url, title);
  expect(game).toBeGreaterThan(10_000);
  expect(game).toBeLessThanOrEqual(45_000);
});
