// Looks a screen over at each size for what would fail a user.
import { readdirSync } from 'node:fs';
import axe from 'axe-core';
import { SIZES } from '../support/browser.ts';

async function layoutFaults() {
  // The board lays itself out a frame after its box changes.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const outside = (inner, outer) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    inner.top < outer.top - 1 ||
    inner.bottom > outer.bottom + 1;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const [board] = boxes('.board');
  const checks = {
    'the focus is lost': document.activeElement === document.body,
    'it scrolls sideways': scrollWidth > innerWidth,
    'it scrolls on a projector': innerWidth > 1000 && scrollHeight > innerHeight,
    'a control is cut off': boxes('button, a, input, select, .podium').some(
      ({ left, right }) => left < 0 || right > innerWidth,
    ),
    'an iPhone zooms in on a field, as its text is under 16 px':
      innerWidth < 700 &&
      [...document.querySelectorAll('textarea, select, input:not([type=radio], [type=checkbox], [type=file])')].some(
        (field) => field.offsetWidth > 0 && Number.parseFloat(getComputedStyle(field).fontSize) < 16,
      ),
    'a tile is out of sight': boxes('.tile').some((tile) => tile.width < 12 || outside(tile, board)),
    'a clue or a caption overflows': [...document.querySelectorAll('.clue-box, .caption')].some(
      (text) => text.scrollHeight > text.clientHeight + 4,
    ),
    'something lies over something else': [
      ['.standings li', '.results .button'],
      ['.bar .detail > :not(dialog)', '.bar .round:not(.detail *, dialog *)'],
      ['.bag', '.draw p'],
      ['.draw p', '.price'],
    ].some(([one, other]) => boxes(one).some((a) => boxes(other).some((b) => overlap(a, b)))),
  };
  return Object.keys(checks).filter((fault) => checks[fault]);
}

const ASSETS = new URL('../../dist/web/assets/', import.meta.url);

/** Each style sheet comes with some screens' code, so one that a screen needs may be missing where it is reached directly. */
async function missingStyles(names) {
  const loaded = [...document.styleSheets].flatMap(({ href }) => href ?? []);
  const selectorsOf = (rule) =>
    rule.conditionText === 'print' ? [] : (rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectorsOf));
  const read = async (name) => {
    const sheet = await new CSSStyleSheet().replace(await (await fetch(new URL(name, loaded[0]))).text());
    return selectorsOf(sheet);
  };
  window.selectors ??= await Promise.all(names.map(read));
  return names
    .flatMap((name, i) => (loaded.some((href) => href.endsWith(name)) ? [] : window.selectors[i]))
    .filter((selector) => document.querySelector(selector));
}

/** A sentence for each fault. Axe looks at the size that the page came in. */
export async function faults(page, screen) {
  const own = page.viewportSize();
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const found = violations.map(
    ({ id, nodes }) => `${screen}: ${id} at ${nodes.map(({ target }) => target).join(', ')}`,
  );
  const sheets = readdirSync(ASSETS).filter((name) => name.endsWith('.css'));
  for (const selector of await page.evaluate(missingStyles, sheets))
    found.push(`${screen}: the style sheet with ${selector} is not loaded`);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    found.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen} at ${size.width}: ${fault}`));
  }
  await page.setViewportSize(own);
  return found;
}
