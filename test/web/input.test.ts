// Input belongs to the screen that its maker saw: no second move from a double press, and no keys in the next turn.
import { expect } from 'vitest';
import { allControls, button, fromMenu, openSaved, press, SIZES, sees, settled } from '../support/browser.ts';
import { people, savedGame, savedWheel, spinAndCall } from '../support/saved-games.ts';
import { aimAt, controlsOf, GAPS, heard, listen } from './double-press.ts';
import { browserSuite, browserTest, focusGoesTo, keptGame, podiums, whoseTurn } from './suite.ts';

const suite = browserSuite();

const TEAMS = people('Red', 'Blue', 'Green');
const rich = [0, 1].map((seat) => ({ type: 'score', seat, money: 100, total: 0 }));
const wheel = (moves = [], setup = {}) =>
  savedWheel(['CAT NAP', 'DOG DAYS'], { seats: TEAMS, rig: '5,5,5', moves, ...setup });
const hilo = (moves) => savedGame('hilo', { seats: TEAMS }, { rig: '42' }, moves);
const guess = (number) => ({ type: 'guess', number });
const hit = (match) => guess(Number(match.backstage().answer));

const movesOf = async (page) => (await keptGame(page)).records.at(-1).steps.map(({ move }) => move.type);

async function solving(page, text = 'cat') {
  await press(page, 'Solve');
  await page.getByLabel('Solution').fill(text);
}

/** Situations in which a press changes what lies under the finger, and how each is reached from a saved game. */
const SITUATIONS = {
  choosing: [wheel(rich), allControls],
  solving: [wheel(), solving],
  calling: [wheel([{ type: 'spin' }])],
  'between rounds': [wheel([{ type: 'judge', right: true }])],
  'giving up': [wheel(), (page) => fromMenu(page, 'Give up')],
  guessing: [hilo(), (page) => page.getByLabel('Your guess').fill('42')],
  picking: [savedGame('strikes', { seats: people('Ann') }, { rig: '54307,X,X' })],
  placing: [savedGame('strikes', { seats: people('Ann') }, { rig: '54307,4' }, [{ type: 'pick' }])],
  'between acts': [savedGame('show', { seats: TEAMS, rounds: 1, puzzles: [{ text: 'CAT' }] }, {}, [hit])],
};

/** The bar's are covered screen by screen, and these leave the game. */
const ELSEWHERE = /^(Home|Full screen|Mute|How to play|Host view|Save or share|Hints?)$/;

/** The tour of the screens presses each control in every way, so here a laptop's controls take its two ways in turn. */
const DEVICES = [
  ['a laptop', SIZES.old, ['mouse', 'Enter']],
  ['a phone', SIZES.phone, ['touch']],
];

browserTest.each(DEVICES)(
  'on %s no control of a game, pressed twice, makes a second move',
  async (_, viewport, ways) => {
    const page = await suite.device({ viewport });
    const cdp = await page.context().newCDPSession(page);
    const done = new Set();
    const found = [];
    for (const [situation, [saved, prepare]] of Object.entries(SITUATIONS)) {
      const open = async () => {
        await openSaved(page, suite.url, saved);
        await prepare?.(page);
        return controlsOf(page);
      };
      for (const { index, name, kind } of await open()) {
        if (done.has(kind) || ELSEWHERE.test(name)) continue;
        done.add(kind);
        const control = (await open())[index];
        const repeats = await page.evaluate(`'repeats' in window.controls[${index}].dataset`);
        const pressIt = await aimAt(page, cdp, control, ways[done.size % ways.length]);
        await listen(page, false);
        await pressIt();
        const once = await movesOf(page);
        await pressIt(GAPS[done.size % GAPS.length]);
        const [times, twice] = [await heard(page), await movesOf(page)];
        if (twice.length > once.length || times !== (repeats ? 2 : 1))
          found.push(`${situation}: ${name} was heard ${times} times, and made ${twice.join(', ')}`);
      }
    }
    expect(found).toEqual([]);
    expect(done.size).toBeGreaterThan(25);
  },
);

browserTest('a real double click on Pass passes once, and a quick player is not slowed', async () => {
  const page = await suite.open(wheel(), { hasty: true });
  await button(page, 'Pass').dblclick();
  expect(await movesOf(page)).toEqual(['pass']);
  await press(page, 'Spin');
  await press(page, 'T');
  await page.keyboard.press('2');
  await page.keyboard.type('aa');
  await button(page, 'N').dblclick();
  expect(await page.getByLabel('Solution').inputValue()).toBe('aaNN');
  expect(await movesOf(page)).toEqual(['pass', 'spin', 'call']);
  await page.goto(`${suite.url}#/wheel`);
  await button(page, 'Rounds: one more').dblclick();
  expect(await page.getByRole('spinbutton', { name: 'Rounds' }).inputValue()).toBe('5');
});

browserTest('a second tap on Hurry up does not land on the next turn', async () => {
  const seats = [...people('Ann'), { name: 'Robo', bot: 'hard' }];
  const page = await frozen(savedGame('hilo', { seats }, { rig: '1' }), {});
  await page.keyboard.type('99\n');
  const { x, y } = await button(page, 'Hurry up').boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await button(page, 'Guess').waitFor();
  await listen(page, false);
  await page.evaluate('window.pressGap = 150');
  await page.mouse.click(x + 9, y + 9);
  expect(await heard(page)).toBe(0);
});

browserTest('Give up, Quit and End ask first, away from the controls, and No is the easy answer', async () => {
  const page = await suite.device();
  for (const [saved, label, question, move] of [
    [wheel(), 'Give up', 'Does Red give up', 'giveUp'],
    [wheel(), 'End game', 'End the game now', 'finish'],
    [hilo(), 'Quit', 'End the game now', 'quit'],
  ]) {
    await openSaved(page, suite.url, saved);
    await (label === 'End game' ? allControls(page) : press(page, 'Menu'));
    expect(await page.locator('main').getByRole('button', { name: label }).count()).toBe(0);
    await press(page, label);
    await sees(page, question, 'dialog');
    await page.keyboard.press('Enter');
    expect(await movesOf(page)).toEqual([]);
    await press(page, label);
    await press(page, 'Yes');
    expect(await movesOf(page)).toEqual([move]);
  }
});

browserTest('a second Enter, however late, leaves the result of a game standing', async () => {
  const page = await suite.open(hilo());
  await page.keyboard.type('42\n');
  await focusGoesTo(page, '42 is correct');
  await page.keyboard.press('Enter');
  await settled(page);
  expect([await movesOf(page), await button(page, 'Play again').count()]).toEqual([['guess'], 1]);
});

/** Opens a game on a page whose time passes only when it is told to. */
async function frozen(saved, options = { hasty: true }) {
  const page = await suite.device(options);
  await page.clock.install();
  await openSaved(page, suite.url, saved);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

async function againstTheClock(saved) {
  const page = await frozen(saved);
  await allControls(page);
  await allControls(page);
  await page.getByLabel('Turn clock').selectOption('30');
  await page.getByRole('timer').waitFor();
  return page;
}

async function timeRunsOut(page) {
  await page.clock.fastForward(30_000);
  await sees(page, 'Time is up for Red');
}

browserTest('when the clock runs out on a solution, the rest of it goes nowhere', async () => {
  const page = await againstTheClock(wheel(rich));
  await page.keyboard.type('2c');
  await timeRunsOut(page);
  for (const key of [...'atnap', 'Enter']) {
    await page.clock.runFor(900);
    await page.keyboard.press(key);
  }
  expect((await movesOf(page)).slice(3)).toEqual(['skip']);
  await page.keyboard.press('a');
  await sees(page, 'Blue buys A');
});

browserTest('the next player is not locked out by pressing Spin again and again', async () => {
  const page = await againstTheClock(wheel());
  await page.keyboard.type('2c');
  await timeRunsOut(page);
  for (let tries = 0; tries < 3; tries++) {
    await page.keyboard.press('1');
    await page.clock.runFor(800);
  }
  expect(await movesOf(page)).toEqual(['clock', 'skip', 'spin']);
});

browserTest('the clock takes a half-typed guess with it', async () => {
  const page = await againstTheClock(hilo());
  await page.keyboard.type('4');
  await timeRunsOut(page);
  await page.keyboard.type('2\n');
  expect([await movesOf(page), await page.getByLabel('Your guess').inputValue()]).toEqual([['clock', 'skip'], '']);
});

browserTest('the clock takes an open question with it, and a tap that was aimed at the turn', async () => {
  const page = await againstTheClock(wheel());
  await fromMenu(page, 'Give up');
  await timeRunsOut(page);
  expect(await page.locator('.question').count()).toBe(0);
  await button(page, 'Close').press('Enter');
  await press(page, 'Pass');
  expect(await whoseTurn(page)).toBe('Blue');
  await page.clock.runFor(500);
  await press(page, 'Pass');
  expect(await movesOf(page)).toEqual(['clock', 'skip', 'pass']);
});

browserTest('the rest of a word does not follow a missed letter into the next turn', async () => {
  const page = await frozen(wheel([...rich, { type: 'spin' }]));
  await page.keyboard.press('h');
  await sees(page, '0 found');
  await page.keyboard.type('ello1');
  expect((await movesOf(page)).slice(3)).toEqual(['call', 'spin']);
});

browserTest('a control that was clicked or chosen from does not keep the keys', async () => {
  const page = await suite.open(wheel(spinAndCall('T')));
  await allControls(page);
  const clock = page.getByLabel('Turn clock');
  await clock.focus();
  await clock.selectOption('60');
  await focusGoesTo(page, 'Spin');
  await press(page, /Skip turn/);
  await page.keyboard.press('Enter');
  await sees(page, 'Call a consonant');
  await clock.focus();
  await page.keyboard.press('c');
  expect((await movesOf(page)).slice(2)).toEqual(['clock', 'skip', 'spin', 'call']);
  await openSaved(page, suite.url, hilo());
  await press(page, '4');
  await page.keyboard.type('0\n');
  await sees(page, '40 is too low');
  await press(page, '7');
  await page.keyboard.press('Enter');
  await sees(page, '7 is too low');
});

browserTest('names and scores are saved all or nothing, and Undo takes a new name back', async () => {
  const page = await suite.open(wheel(spinAndCall('T')));
  await allControls(page);
  await allControls(page);
  await press(page, 'Names and scores');
  await page.getByLabel('Name, seat 1').fill('Owls');
  await page.getByLabel('Name, seat 2').fill('  ');
  await press(page, 'Save');
  await sees(page, 'A name cannot be empty', 'dialog');
  expect(await movesOf(page)).toEqual(['spin', 'call']);
  await page.getByLabel('Name, seat 2').fill('Blue');
  await press(page, 'Save');
  await sees(page, 'Owls', '.podium');
  await press(page, /Undo/);
  await sees(page, 'Owls is Red again', '.caption');
  expect((await podiums(page))[0]).toBe('Red $5 Bank $0');
  await press(page, /Undo/);
  await sees(page, /took back.*calls T/, '.caption');
});

browserTest('the clock waits while the names and scores are open, through a reload, and then carries on', async () => {
  const page = await againstTheClock(wheel());
  await page.clock.runFor(10_000);
  await allControls(page);
  await press(page, 'Names and scores');
  await sees(page, 'Paused');
  await page.clock.fastForward(120_000);
  await page.reload();
  await page.getByLabel('Name, seat 1').waitFor();
  await page.clock.fastForward(120_000);
  await press(page, 'Close');
  await page.getByRole('timer').waitFor();
  expect([await whoseTurn(page), await page.getByRole('timer').innerText()]).toEqual(['Red', '20']);
});

/** Safari and Firefox reflect the attribute in a boolean property, which older Chromium lacks. */
const AUTOCORRECT = `Object.defineProperty(HTMLElement.prototype, 'autocorrect', {
  get() { return this.getAttribute('autocorrect') !== 'off'; },
  set(on) { this.setAttribute('autocorrect', on ? 'on' : 'off'); },
})`;

browserTest("a device's keyboard corrects no answer, solution, room code or name", async () => {
  const page = await suite.device();
  await page.addInitScript(AUTOCORRECT);
  const corrects = (label) => page.getByLabel(label).evaluate((input) => input.autocorrect);
  await openSaved(page, suite.url, savedGame('practice', { seats: people('Ann'), puzzles: [{ text: 'cat' }] }));
  const answer = await corrects('Your answer');
  await openSaved(page, suite.url, wheel());
  await solving(page);
  expect([answer, await corrects('Solution')]).toEqual([false, false]);
  await page.goto(`${suite.url}#/join`);
  expect([await corrects('Room code'), await corrects('Your name')]).toEqual([false, false]);
});
