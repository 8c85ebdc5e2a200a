// Each game played to its end in Chromium, by keyboard alone, and what a player sees and hears on the way.
import { expect } from 'vitest';
import { allControls, boardText, button, openSaved, press, sees } from '../support/browser.ts';
import { people, savedGame, savedWheel, spinAndCall } from '../support/saved-games.ts';
import { browserSuite, browserTest, focusGoesTo, podiums, wholePage, whoseTurn } from './suite.ts';

const suite = browserSuite();
const hears = (page, text) => sees(page, text, '#announcer');

/** The result has the focus, and Tab leads on from it. */
async function playAgain(page, result) {
  await focusGoesTo(page, result);
  await page.keyboard.press('Tab');
  await focusGoesTo(page, 'Play again');
  await page.keyboard.press('Enter');
}

const moving = { reducedMotion: 'no-preference' };

browserTest('Three Strikes is won by keyboard, with the price hidden until then', async () => {
  const page = await suite.visit('strikes?rig=54307,4,X,3,3,7,0,5');
  const pick = async () => {
    await focusGoesTo(page, 'Pick a chip');
    expect(await wholePage(page)).not.toContain('54307');
    await page.keyboard.press('Enter');
  };
  const place = async (digit, position) => {
    await pick();
    await focusGoesTo(page, `Choose a position for the ${digit}`);
    await page.keyboard.press(position);
  };
  await place(4, '3');
  await pick();
  await hears(page, 'You picked a strike!!! Strikes hit: 1. Digits placed: 1.');
  expect(await page.locator('.lamp.on').count()).toBe(1);
  await place(3, '1');
  await pick();
  await sees(page, '3', '.ruled-out');
  expect(await button(page, 'Position 1: not 3').count()).toBe(1);
  await page.keyboard.press('3');
  await sees(page, 'Position 3 is already lit', '.caption');
  await page.keyboard.press('2');
  await place(7, '0');
  await place(0, '1');
  await place(5, '4');
  await hears(page, 'won the car! The price of the car was: $54,307');
  await playAgain(page, 'won the car');
  await focusGoesTo(page, 'Pick a chip');
  expect(await page.locator('.lit, .lamp.on').count()).toBe(0);
});

browserTest('Hi-Lo counts guesses out of range, asks again after junk, and ends against par', async () => {
  const page = await suite.visit('hilo?rig=42,7');
  const guess = async (text, reply) => {
    await focusGoesTo(page, 'Your guess');
    await page.keyboard.type(`${text}\n`);
    await hears(page, reply);
  };
  await guess('50', '50 is too high');
  await guess('5.5', 'Type a whole number');
  await guess('101', 'out of range');
  await guess('30', '30 is too low');
  expect(await page.locator('.bounds').innerText()).toMatch(/31\s+to\s+49/);
  await guess('42', 'correct! You found it after 4 guesses');
  await sees(page, '3 under par');
  await playAgain(page, '42 is correct');
  await guess('-1', 'You quit after 1 guess. The number was 7');
});

browserTest('the Wheel is played by keyboard to its winners and its recap', async () => {
  const page = await suite.open(savedWheel('National Park Service', { rig: '20,10,0,5,10' }));
  const turn = async (letter, said) => {
    await focusGoesTo(page, 'Spin');
    await page.keyboard.press('Space');
    await focusGoesTo(page, 'Call a consonant');
    await page.keyboard.press(letter);
    await hears(page, said);
  };
  await turn('n', '2 found. Total: $40');
  await turn('l', '1 found. Total: $50');
  await page.keyboard.press('a');
  await hears(page, '3 found. Total: $40');
  await page.keyboard.press('1');
  await hears(page, 'Bankrupt! Total: $0. Player 2 to play');
  await turn('r', '2 found. Total: $10');
  await turn('t', '1 found. Total: $20');
  expect(await wholePage(page)).not.toMatch(/park|service/);
  await page.keyboard.press('2');
  await focusGoesTo(page, 'Solution');
  await page.keyboard.type('iopk');
  expect(await boardText(page)).toBe('NATIONAL PARK __R____');
  await page.keyboard.type('sevice\n');
  await hears(page, 'Player 2 wins game!');
  await focusGoesTo(page, 'See the results');
  await page.keyboard.press('Enter');
  await sees(page, 'Player 2 wins!', '.winners');
  await sees(page, 'National Park Service', '.recap');
  await focusGoesTo(page, 'Player 2 wins!');
});

browserTest('a secret message is masked, plays in its language, and is asked for again each round', async () => {
  const page = await suite.visit('wheel');
  await press(page, 'Remove Robo');
  await page.getByRole('radio', { name: 'Secret message' }).check();
  const message = page.getByPlaceholder('Secret message');
  expect(await message.getAttribute('type')).toBe('password');
  await message.fill('123');
  await press(page, 'Start');
  await sees(page, 'no English letters to hide');
  await message.fill('iki');
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('Turkish');
  await press(page, 'Start');
  await button(page, 'Ğ').waitFor();
  await press(page, 'Solve');
  for (const key of 'İKİ') await press(page, key);
  await press(page, 'Lock it in');
  await focusGoesTo(page, 'Secret message');
  expect(await boardText(page)).toBe('İKİ');
  await page.keyboard.type('üç-3\n');
  await sees(page, 'Round 2 of 3');
  expect(await boardText(page)).toBe('__-3');
});

browserTest('a screen reader hears the result, the money and the turn, and the board on request', async () => {
  const page = await suite.open(savedWheel('CAT NAP', { rig: '15', moves: [{ type: 'spin' }] }));
  await press(page, 'T');
  await hears(page, 'Player 1 calls T. 1 found. Total: $15. Player 1 to play. $15 this round.');
  const board = '2 words. Word 1: blank, blank, T. Word 2: blank, blank, blank.';
  expect(await page.getByRole('img', { name: board }).count()).toBe(1);
  await button(page, 'Read the board').press('Enter');
  await hears(page, board);
});

browserTest('the pointer rests on the value announced, for every wedge', async () => {
  const wedges = Array.from({ length: 22 }, (_, wedge) => wedge);
  const page = await suite.open(savedWheel('Rhythm', { rig: wedges.join() }), moving);
  for (const wedge of wedges) {
    await page.keyboard.press('1');
    await page.locator('.disc.spinning').waitFor();
    if (wedge !== 13) await page.keyboard.press('Shift');
    await hears(page, `landed on ${wedge}.`);
    const underPointer = await page.evaluate(() => {
      const pointer = document.querySelector('.pointer').getBoundingClientRect();
      const distance = (wedge) => {
        const { x, y } = new DOMPoint(0, -85).matrixTransform(wedge.getScreenCTM());
        return Math.hypot(x - (pointer.left + pointer.right) / 2, y - pointer.bottom);
      };
      return [...document.querySelectorAll('[data-wedge]')].sort((a, b) => distance(a) - distance(b))[0].dataset.wedge;
    });
    expect(underPointer).toBe(`${wedge}`);
    if (wedge % 21 > 0) await page.keyboard.press('Alt+t');
    await button(page, 'Spin').waitFor();
  }
});

browserTest('a spin gives nothing away until it lands, and the key that skips it calls no letter', async () => {
  const page = await suite.open(savedWheel('CAT NAP', { rig: '15,0,9', moves: spinAndCall('T') }), moving);
  await press(page, 'Spin');
  await page.locator('.disc.spinning').waitFor();
  expect([await whoseTurn(page), (await podiums(page))[0]]).toEqual(['Player 1', 'Player 1 $15 Bank $0']);
  await page.mouse.click(300, 300);
  await hears(page, 'Bankrupt');
  await press(page, 'Spin');
  await page.locator('.disc.spinning').waitFor();
  await page.keyboard.press('c');
  await sees(page, 'Call a consonant');
  expect(await boardText(page)).toBe('__T ___');
});

browserTest("users' text stays text", async () => {
  const nasty = '</div>Tom & <img src=x>';
  const puzzle = { text: nasty, category: nasty, clue: `${nasty}\u001b[31m` };
  const page = await suite.open(
    savedWheel(puzzle, { seats: people(nasty, '=1+1'), moves: [{ type: 'judge', right: true }] }),
  );
  await sees(page, nasty, '.recap b');
  await sees(page, nasty, '.standings');
  expect(await page.locator('img').count()).toBe(0);
});

browserTest('hints come in steps beside a live chance, and the host can turn them off', async () => {
  const page = await suite.open(
    savedWheel('National park', { seats: people('Ann'), rig: '5,5,5,5', moves: spinAndCall('NTLR') }),
  );
  await sees(page, /\d+% chance of/, '.chance');
  const hints = [];
  for (let i = 0; i < 3; i++) {
    await press(page, 'Hint');
    await expect.poll(async () => hints.includes(await page.locator('.remark').innerText())).toBe(false);
    hints.push(await page.locator('.remark').innerText());
  }
  expect(hints[0]).not.toMatch(/national/i);
  expect(hints[2]).toMatch(/national park/i);
  await allControls(page);
  await page.getByLabel('Hints').uncheck();
  await expect.poll(() => page.locator('.hints').count()).toBe(0);
});

browserTest('a coach that could not be loaded says so, and is tried again at the next move', async () => {
  const page = await suite.device();
  await page.route(/coach\.worker/, (route) => route.abort());
  await openSaved(page, suite.url, savedGame('hilo', { seats: people('Ann') }, { rig: '42' }));
  await press(page, 'Hint');
  await sees(page, 'The coach could not be loaded', '.remark');
  await page.unrouteAll();
  await page.keyboard.type('50\n');
  await sees(page, /\d+% chance of/, '.chance');
  expect(suite.errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

browserTest("a review sets each decision beside the coach's", async () => {
  const moves = [99, 50, 42].map((number) => ({ type: 'guess', number }));
  const page = await suite.open(savedGame('hilo', { seats: people('Ann') }, { rig: '42' }, moves));
  await button(page, 'Review').press('Enter');
  await sees(page, /99.*5[01].*Mistake/, '.review tr');
  await sees(page, /42.*Lucky/, '.review tr');
  await page.keyboard.press('Escape');
  await focusGoesTo(page, 'Review');
});

browserTest("the millionaire's chart and table follow the inputs", async () => {
  const page = await suite.visit('millionaire');
  await sees(page, '60$1,012,570.64', '.ledger tr');
  await page.getByLabel('Start with').fill('500000');
  await page.getByLabel('Yearly rate').fill('50');
  await sees(page, '2 years');
  expect([await page.locator('.bars i').count(), await page.locator('tbody tr').count()]).toEqual([3, 3]);
  for (const [rate, answer] of [
    ['0', 'Never'],
    ['0.5', 'at 0.5% a year takes 139 years'],
    ['0.000000001', 'Over 1,000 years'],
    ['lots', 'The rate must be a number'],
  ]) {
    await page.getByLabel('Yearly rate').fill(rate);
    await sees(page, answer);
  }
});

browserTest('moves make sounds until muted, and the mute is remembered', async () => {
  const page = await suite.open(savedGame('hilo', { seats: people('Ann') }, { rig: '42' }));
  await page.addInitScript(
    'window.notes = 0; OscillatorNode.prototype.start = () => window.notes++; OscillatorNode.prototype.stop = () => {};',
  );
  await page.reload();
  await page.getByLabel('Your guess').click();
  await page.keyboard.type('50\n');
  await page.waitForFunction('window.notes > 0');
  await press(page, 'Mute');
  await page.reload();
  await page.getByLabel('Your guess').click();
  await page.keyboard.type('40\n');
  await hears(page, '40 is too low');
  expect([await button(page, 'Mute').getAttribute('aria-pressed'), await page.evaluate('window.notes')]).toEqual([
    'true',
    0,
  ]);
});
