// How much script and style a first visit fetches on its way from the home screen to a game's first move.
import { gzipSync } from 'node:zlib';
import { device, press } from '../support/browser.ts';

/** Puzzles and the coach come on demand, and are counted apart. */
const ON_DEMAND = /assets\/(builtin-|coach|model|solver)/;

export const FIRST_MOVES = {
  'The Show': 'Guess',
  'The Wheel': 'Spin',
  'Three Strikes': 'Pick a chip',
  'Hi-Lo': 'Guess',
};

/** Gzipped bytes. The coach's worker is held back, which shows that the game is playable without it. */
export async function weigh(browser, url, title) {
  const page = await device(browser, []);
  const bodies = [];
  await page.route(/coach\.worker/, () => {});
  page.on(
    'response',
    (response) => /\.(js|css)$/.test(response.url()) && bodies.push([response.url(), response.body()]),
  );
  await page.goto(url);
  await page.getByRole('link', { name: title }).click();
  await press(page, 'Start');
  await page.getByRole('button', { name: FIRST_MOVES[title] }).waitFor();
  const weight = { game: 0, onDemand: 0 };
  for (const [address, body] of bodies)
    weight[ON_DEMAND.test(address) ? 'onDemand' : 'game'] += gzipSync(await body, { level: 9 }).length;
  await page.context().close();
  return weight;
}
