// Seeded random clicks and keys. MONKEY_STEPS makes the run longer.
import { afterAll, expect } from 'vitest';
import { below, seededChance } from '../../src/core/chance.ts';
import { chromiumPath, settled } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { browserSuite, browserTest, focused, focusGoesTo } from './suite.ts';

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
    await page.evaluate(() => {
      window.blanks = [];
      const look = () => document.querySelectorAll('main').length === 1 || window.blanks.push(location.hash);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
    let key = null;
    for (let step = 0; step < STEPS; step++) {
      key = below(chance, 2) ? KEYS[below(chance, KEYS.length)] : null;
      if (key) await page.keyboard.press(key);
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
      await settled(page);
      await page.locator('main:not([aria-busy])').waitFor({ state: 'attached' });
    }
    // Tab from the last control leaves the page, as it should, and one more comes back.
    if (key === 'Tab' && !(await focused(page))) await page.keyboard.press('Tab');
    await focusGoesTo(page, /./);
    expect(await page.evaluate('window.blanks')).toEqual([]);
  },
);
