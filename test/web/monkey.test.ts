// Seeded random clicks and keys. MONKEY_STEPS makes the run longer.
import { afterAll, expect } from 'vitest';
import { below, seededChance } from '../../src/core/chance.ts';
import { chromiumPath } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { browserSuite, browserTest, focusGoesTo } from './suite.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
const KEYS = [
  ...'aeostnrl0123459p?-',
  'Enter',
  'Enter',
  'Space',
  'Tab',
  'Escape',
  'Backspace',
  ...[...'uywtph'].map((key) => `Alt+${key}`),
];

/** These leave the page. */
const AVOIDED = 'Full screen|Host view|Download|CSV';

const server = chromiumPath ? await startServer() : undefined;
afterAll(() => server?.stop());

const suite = browserSuite();

browserTest.each(['show', 'wheel', 'strikes', 'hilo'])(
  'random input never breaks %s or strands its player',
  { timeout: 60_000 + STEPS * 500 },
  async (game) => {
    const chance = seededChance(game);
    const page = await suite.device({ reducedMotion: 'no-preference' });
    await page.goto(`${server.url}#/${game}?seed=monkey`);
    await page.locator('.caption').waitFor();
    for (let step = 0; step < STEPS; step++) {
      if (below(chance, 2)) await page.keyboard.press(KEYS[below(chance, KEYS.length)]);
      else {
        await page.evaluate(
          ([choice, avoided]) => {
            const scope = document.querySelector('dialog[open]') ?? document;
            const all = [...scope.querySelectorAll('button, a, [type=radio], [type=checkbox]')];
            const controls = all.filter(
              (control) => !new RegExp(avoided).test(control.ariaLabel ?? control.textContent),
            );
            controls[choice % controls.length]?.click();
          },
          [below(chance, 10_000), AVOIDED],
        );
      }
    }
    await page.locator('main').waitFor();
    await focusGoesTo(page, /./);
    expect(await page.locator('main').count()).toBe(1);
  },
);
