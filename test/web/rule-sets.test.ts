// Each of the Wheel's rule sets, played to its end on one screen and in a room.
import { expect } from 'vitest';
import { RULE_SETS } from '../../src/games/wheel/rule-sets.ts';
import { boardText, button, press, sees } from '../support/browser.ts';
import { savedWheel } from '../support/saved-games.ts';
import { roomSuite } from './room-suite.ts';
import { browserTest, podiums } from './suite.ts';

const { suite, hosted, join } = await roomSuite();

const WORDS = ['banana', 'cabana', 'bandana'];

/** The letter that is called, and how an amount is written. */
const SETS = [
  ['classic', 'N', /\$\d\d?/],
  ['tv', 'N', /\$[\d,]+00/],
  ['class', 'N', /\d+ points/],
  ['kids', 'A', /\d+ stars?/],
];

async function solve(page, text) {
  await page.getByLabel('Solution').fill(text);
  await press(page, 'Lock it in');
}

/** Spins at whichever screen has the turn, until a letter can be called there. */
async function spinUp(pages) {
  for (;;) {
    for (const page of pages) {
      // Shift skips the wait for the wheel.
      await page.keyboard.press('Shift');
      if (await page.locator('.calling').count()) return page;
      if (await button(page, 'Spin').count()) await page.keyboard.press('1');
    }
  }
}

async function playRound(pages, [, letter, amount], word) {
  const page = await spinUp(pages);
  expect(await page.locator('.calling').innerText()).toMatch(amount);
  await press(page, letter);
  await press(page, 'Solve');
  await solve(page, word);
  return page;
}

async function playBonus(host, finalist) {
  await press(host, 'Bonus round');
  for (const letter of 'BCMO') {
    await press(finalist, letter);
    await button(finalist, `${letter}, called`).waitFor();
  }
  await host.getByRole('timer').waitFor();
  await solve(finalist, 'wrong');
  await sees(finalist, 'Sorry, that is not it', '.caption');
  await solve(finalist, 'bandana');
}

async function expectResults(page, [rules, , amount]) {
  await press(page, 'See the results');
  await sees(page, amount, '.standings .first .total');
  if (rules === 'tv') await sees(page, 'Wins a bonus of $25,000', '.standings .first');
}

browserTest.each(SETS)('%s is played to its end on one screen', async (...set) => {
  const [rules] = set;
  const page = await suite.open(savedWheel(WORDS, { rules, rounds: 1 }));
  if (rules === 'tv') {
    await page.keyboard.press('1');
    await press(page, 'Pass');
    await page.keyboard.press('0');
    await press(page, 'Solve');
    await solve(page, 'banana');
    await press(page, 'Start round 1');
    await sees(page, 'Player 2', '.podium[aria-current]');
  }
  expect(await page.locator('[data-wedge]').count()).toBe(RULE_SETS[rules].wedges.length);
  expect(await button(page, 'Buy vowel').count()).toBe(rules === 'kids' ? 0 : 1);
  await playRound([page], set, rules === 'tv' ? 'cabana' : 'banana');
  if (rules === 'tv') await playBonus(page, page);
  await expectResults(page, set);
});

browserTest.each(SETS)('%s is played to its end in a room', async (...set) => {
  const [rules] = set;
  const puzzles = { list: WORDS.map((text) => ({ text })), inOrder: true };
  const { laptop, code } = await hosted({ game: 'wheel', options: { rules, rounds: 1 }, puzzles });
  const phones = [await join(code, 'Ann'), await join(code, 'Bo')];
  await press(laptop, 'Start');
  if (rules === 'tv') {
    await phones[1].getByLabel('Your answer').fill('banana');
    await press(phones[1], 'Send');
    await sees(laptop, 'Blue Team wins the toss-up', '.caption');
    await press(laptop, 'Start round 1');
  }
  const winner = await playRound(phones, set, rules === 'tv' ? 'cabana' : 'banana');
  if (rules === 'tv') await playBonus(laptop, winner);
  for (const page of [laptop, winner]) await expectResults(page, set);
});

browserTest("a prize is held in the host's words and currency, and kept by solving", async () => {
  const rules = { unit: 'EUR', wedges: [{ prize: 'No homework' }, 50, 'bankrupt', 70] };
  const page = await suite.open(savedWheel('banana', { rules, rig: '0,3' }));
  await press(page, 'Spin');
  await sees(page, 'Call a consonant for: No homework');
  await press(page, 'B');
  await press(page, 'Spin');
  await sees(page, 'for €70 each');
  await press(page, 'N');
  expect([await boardText(page), (await podiums(page))[0]]).toEqual(['B_N_N_', 'Player 1 €140 Bank €0 No homework']);
  await page.keyboard.press('Alt+y');
  await press(page, 'See the results');
  await sees(page, /Wins No homework.*€140/, '.standings .first');
});

browserTest('an amount that is written across its wedge stays within it', async () => {
  const page = await suite.open(savedWheel('banana', { rules: { wedges: [...Array(11).fill(900), 'bankrupt'] } }));
  await page.evaluate(() => document.fonts.ready);
  const [wedge, amount] = await page
    .locator('[data-wedge="0"] > :is(path, text)')
    .evaluateAll((parts) => parts.map((part) => part.getBBox().width));
  expect(amount).toBeLessThan(wedge);
});

browserTest("the bonus round's clock runs down, and leaves what is being typed alone", async () => {
  const right = { type: 'judge', right: true };
  const picks = [...'BCM'].map((letter) => ({ type: 'call', letter }));
  const moves = [right, { type: 'next' }, ...picks];
  const page = await suite.open(savedWheel(WORDS, { rules: { bonusRound: true }, rounds: 1, moves }));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, 'O');
  await page.getByLabel('Solution').fill('caba');
  await page.clock.runFor(2200);
  await sees(page, /^28$/, '[role=timer]');
  expect(await page.getByLabel('Solution').inputValue()).toBe('caba');
});
