// Choosing the rules and the running order, on set-up and in a lobby.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/games/wheel/rule-sets.ts';
import { backUp, restore } from '../../src/web/screens/lists/backup.ts';
import { keptRuleSets } from '../../src/web/storage/rule-sets.ts';
import { press, sees } from '../support/browser.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest, downloaded, focusGoesTo, keptGame } from './suite.ts';

const { suite, screen, connect, hosted, join } = await roomSuite();

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name });
const ownRules = (page) => page.getByLabel('My own rules').locator(':checked').innerText();

async function setupOf(page) {
  await page.waitForURL(/#\/play/);
  return (await keptGame(page)).records[0].setup;
}

async function started(page) {
  await press(page, 'Start');
  return setupOf(page);
}

browserTest(
  'a new show is on television with the easier car, but a link or a draft from before is classic',
  async () => {
    const page = await suite.visit('show');
    expect(await started(page)).toMatchObject({
      rules: RULE_SETS.tv,
      opener: 'hilo',
      finale: 'strikes',
      oneStrike: true,
    });
    const released = { rules: RULE_SETS.classic, oneStrike: false };
    await page.goto(`${suite.url}#/show?seed=k3`);
    expect(await setupOf(page)).toMatchObject(released);
    await page.evaluate(() =>
      localStorage.setItem('primetime:setup:show', JSON.stringify({ version: 1, rounds: 2, oneStrike: false })),
    );
    await page.goto(`${suite.url}#/show`);
    await page.reload();
    expect(await started(page)).toMatchObject({ ...released, rounds: 2 });
  },
);

browserTest('a host changes the wheel, loses nothing to a slip, and keeps and shares the result', async () => {
  const page = await suite.visit('wheel');
  await radio(page, /^Early readers/).check();
  await press(page, 'Change the rules');
  const { width } = await page.locator('.live-wheel').boundingBox();
  await page.locator('.live-wheel').click({ position: { x: width * 0.85, y: width / 2 } });
  await sees(page, 'Wedge 4 of 12');
  await radio(page, 'Prize').check();
  await box(page, 'Prize').fill('No homework');
  await sees(page, 'No homework', '.live-wheel');
  await press(page, 'Add a wedge');
  await box(page, 'Amount').fill('lots');
  await press(page, 'Next wedge');
  await press(page, 'Remove this wedge');
  await page.getByLabel('Play for').selectOption('EUR');
  await box(page, 'Price of a vowel').fill('2');
  await box(page, 'Keep as').fill('Year 4');
  await page.keyboard.press('Escape');
  await page.reload();
  await press(page, 'Change the rules');
  await press(page, 'Use these rules');
  await sees(page, 'Wedge 5 needs a whole number');
  await focusGoesTo(page, 'Amount');
  expect(await box(page, 'Amount').inputValue()).toBe('lots');
  await page.keyboard.type('1,000');
  await page.keyboard.press('Enter');
  await until(() => ownRules(page)).toBe('Year 4');

  const wedges = [5, 1, 3, { prize: 'No homework' }, 1000, 1, 3, 2, 4, 1, 3, 2];
  const rules = { ...RULE_SETS.kids, unit: 'EUR', vowelPrice: 2, wedges };
  await radio(page, /^Classic/).check();
  await page.getByLabel('My own rules').selectOption('Year 4');
  await press(page, 'Change the rules');
  await press(page, 'Share');
  const link = await box(page, 'Link').inputValue();
  const file = await downloaded(page, () => press(page, 'Download rules'));
  expect(JSON.parse(file)).toEqual(rules);

  const friend = await suite.visit('wheel?rules=tele');
  await sees(friend, 'The rules must be classic, tv, class');
  await friend.goto(link);
  await until(() => ownRules(friend)).toBe('Shared rules');
  expect((await started(friend)).rules).toEqual(rules);

  await friend.goto(`${suite.url}#/show`);
  await press(friend, 'Change the rules');
  const buffer = Buffer.from(file);
  await friend.getByLabel('Open a file').setInputFiles({ name: 'Party.json', mimeType: 'application/json', buffer });
  await sees(friend, 'No homework', '.live-wheel');
  await press(friend, 'Use these rules');
  expect(await ownRules(friend)).toBe('Party');
  await press(friend, 'Change the rules');
  await press(friend, 'Delete');
  await press(friend, 'Yes');
  await until(() => friend.getByLabel('My own rules').count()).toBe(0);
});

browserTest('the choices on set-up reach a room', async () => {
  const page = await screen('show');
  await page.getByLabel('Opener').selectOption('Toss-up');
  await page.getByLabel('Finale', { exact: true }).selectOption('Bonus round');
  await press(page, 'Title, prize and more');
  await radio(page, 'Winter').check();
  await box(page, 'Title of your show').fill('Year 4 Live');
  await page.keyboard.press('Enter');
  await press(page, 'Play with phones');
  await sees(page, 'Year 4 Live', '.fits h1');
  await press(page, 'Options');
  expect(await page.getByLabel('Opener').inputValue()).toBe('tossup');
  expect(await page.getByLabel('Finale').inputValue()).toBe('bonus');
  expect(await radio(page, /^Television/).isChecked()).toBe(true);
  expect(await page.locator('html').getAttribute('class')).toContain('theme-winter');
  const phone = await join(await page.locator('.room-code b').innerText(), 'Ann');
  await sees(phone, 'Year 4 Live', 'html.theme-winter');
});

browserTest('a lobby has the same choices, and the room plays them', async () => {
  const { laptop, code, hostToken } = await hosted();
  const room = await connect({ code, token: hostToken });
  let options = {};
  room.subscribe(({ state }) => {
    options = state?.plan.options;
  });
  await laptop.getByLabel('Game', { exact: true }).selectOption('show');
  await until(() => options).toMatchObject({ rules: RULE_SETS.tv, oneStrike: true });
  await press(laptop, 'Options');
  await radio(laptop, /^Lesson/).check();
  await press(laptop, 'Title, prize and more');
  await box(laptop, 'Prize for the finale').pressSequentially('a ');
  await until(() => options).toMatchObject({ prize: 'a' });
  await laptop.keyboard.type('cake');
  await laptop.keyboard.press('Enter');
  await press(laptop, 'Change the rules');
  await box(laptop, 'Amount').fill('50');
  await press(laptop, 'Use these rules');
  const rules = { ...RULE_SETS.class, wedges: [50, ...RULE_SETS.class.wedges.slice(1)] };
  await until(() => options).toMatchObject({ rules, prize: 'a cake' });
  expect(await laptop.getByLabel('Finale', { exact: true }).textContent()).not.toContain('car');
});

function storeOf(summaries) {
  return {
    ids: (prefix) => Object.keys(summaries).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    get: (key) => summaries[key],
    read: async (key) => ({ summary: summaries[key] }),
    async set(key, summary) {
      summaries[key] = summary;
      return null;
    },
  };
}

test('rules kept in version 1 open whole, and come back from a backup', async () => {
  const kept = fixture('rule-sets-v1');
  const other = storeOf({});
  await restore(other, new Blob([await backUp(storeOf(kept))]), String);
  expect(keptRuleSets(other)).toEqual([{ id: '1k9c2ma', name: 'Year 4', rules: kept['rules:1k9c2ma'].rules }]);
});
