// Seeded random clicks and keys, on every game and screen. MONKEY_STEPS makes the run longer.
import { expect, onTestFailed } from 'vitest';
import { below, seededChance } from '../../src/core/chance.ts';
import { RULE_SET_NAMES } from '../../src/games/wheel/rule-sets.ts';
import { packList } from '../../src/words/shared-list.ts';
import { openSaved, press, sees, settled } from '../support/browser.ts';
import { savedLesson } from '../support/lessons.ts';
import { people, savedGame } from '../support/saved-games.ts';
import { roomSuite } from './room-suite.ts';
import { browserTest, focused, focusGoesTo } from './suite.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 12);
const KEYS = [
  ...'aeostnrlqz0123459p?-',
  ...['Enter', 'Enter', 'Space', 'Tab', 'Escape', 'Backspace', 'ArrowDown', 'ArrowRight', 'Control+z'],
  ...[...'uywtph'].map((key) => `Alt+${key}`),
];

/** These leave the page, or would open the server to the network. */
const AVOIDED = 'Full screen|Host view|Download|CSV|Print|Let phones join';

/** Input that has wandered off is brought back after this many steps. */
const LONGEST_DETOUR = 8;

const MOVING = { reducedMotion: 'no-preference' };
const WORDS = ['otter', 'sea lion', 'stone', 'tern', 'seal'].map((text) => ({ text, clue: 'By the sea' }));
const LIST = packList({ name: 'The shore', language: 'en', puzzles: WORDS });

const { suite, server, hosted, crowd, join } = await roomSuite();

async function visit(path, ready = '.caption') {
  const page = await suite.device(MOVING);
  await page.goto(`${server.url}#/${path}`);
  await page.locator(ready).waitFor();
  return page;
}

async function open(saved) {
  const page = await suite.device(MOVING);
  await openSaved(page, server.url, saved);
  return page;
}

async function pressing(opening, ...names) {
  const page = await opening;
  for (const name of names) await press(page, name);
  return page;
}

function bonusRound() {
  const setup = { seats: people('Ann', 'Bo'), rounds: 1, puzzles: WORDS, opener: 'tossup', finale: 'bonus' };
  const won = [{ type: 'judge', right: true }, { type: 'next' }];
  return open(savedGame('show', setup, {}, [{ type: 'buzz', seat: 1 }, ...won, ...won]));
}

async function myLists() {
  const page = await pressing(visit(`list/${LIST}`, 'main'), 'Keep this list');
  await page.getByLabel('Word, row 1').waitFor();
  return page;
}

async function report() {
  const page = await pressing(open(savedLesson(4, 3)), 'Report', 'Yes');
  await sees(page, 'Hardest words');
  return page;
}

async function room(plan) {
  const { laptop, code } = await hosted(plan);
  await crowd(code, ['Bo']);
  const phone = await join(code, 'Ann', MOVING);
  await press(laptop, 'Start');
  await phone.locator('.caption').first().waitFor();
  return [laptop, phone];
}

const SEEDED = ['show', 'strikes', 'hilo', 'tossup', 'practice'];
const OF_WORDS = { puzzles: { list: WORDS } };

/** Each gives the page, or the pages, that take the input. */
const STARTS = {
  ...Object.fromEntries(SEEDED.map((game) => [game, () => visit(`${game}?seed=monkey`)])),
  ...Object.fromEntries(
    RULE_SET_NAMES.map((rules) => [`the ${rules} rules`, () => visit(`wheel?seed=monkey&rules=${rules}`)]),
  ),
  'the bonus round': bonusRound,
  'the rule editor': () => pressing(visit('show', '.go'), 'Change the rules'),
  'My lists': myLists,
  homework: () => visit(`homework/${LIST}`),
  'the report': report,
  'Toss-up in a room': () => room({ game: 'tossup', ...OF_WORDS }),
  'everyone at practice': () => room({ game: 'everyone-practice', ...OF_WORDS }),
  'everyone at Hi-Lo': () => room({ game: 'everyone-hilo' }),
  'everyone at Three Strikes': () => room({ game: 'everyone-strikes' }),
};

/** Notes each moment at which the page does not hold exactly one screen. */
function watchForBlanks() {
  window.blanks = [];
  const look = () => document.querySelectorAll('main').length === 1 || window.blanks.push(location.hash);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
}

function useControl([choice, avoided]) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  // In another language, the names of the avoided controls would not match.
  const controls = [...scope.querySelectorAll('button, a, summary, select, textarea, input:not([type=file])')].filter(
    (control) =>
      control.checkVisibility() &&
      !control.closest('.language-switch') &&
      !new RegExp(avoided).test(control.ariaLabel ?? control.textContent),
  );
  const control = controls[choice % controls.length];
  const name = control?.ariaLabel ?? (control?.labels?.[0] ?? control)?.textContent;
  control?.focus();
  if (control?.matches('select:enabled')) {
    control.selectedIndex = Math.floor(choice / controls.length) % control.length;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  } else control?.click();
  return `"${name}"`;
}

/** Uses a control or presses a key, and says which. */
async function input(page, chance) {
  if (below(chance, 2)) return page.evaluate(useControl, [below(chance, 10_000), AVOIDED]);
  const key = KEYS[below(chance, KEYS.length)];
  await page.keyboard.press(key);
  // Tab from the last control leaves the page, as it should, and one more comes back.
  if (key === 'Tab' && !(await focused(page))) await page.keyboard.press('Tab');
  return key;
}

browserTest.each(Object.keys(STARTS))(
  'random input never breaks %s or strands its player',
  { timeout: 60_000 + STEPS * 500 },
  async (name) => {
    const chance = seededChance(name);
    const pages = [await STARTS[name]()].flat();
    const devices = pages.map((page) => ({ page, start: page.url(), away: 0 }));
    const trail = [];
    onTestFailed(() => console.log(`The last input: ${trail.slice(-10).join(' | ')}`));
    for (const page of pages) await page.evaluate(watchForBlanks);
    for (let step = 0; step < STEPS; step++) {
      const device = devices[below(chance, devices.length)];
      const { page, start } = device;
      device.away = page.url() === start ? 0 : device.away + 1;
      trail.push(device.away > LONGEST_DETOUR ? await page.goto(start).then(() => start) : await input(page, chance));
      await settled(page);
      await page.locator('main:not([aria-busy])').waitFor({ state: 'attached' });
      await focusGoesTo(page, /./);
    }
    for (const page of pages) expect(await page.evaluate('window.blanks')).toEqual([]);
  },
);
