// The show as it is staged: title cards, the spin, the ceremony, sound, and what fits on a phone.
import { expect } from 'vitest';
import { allControls, boardText, button, openSaved, press, SIZES, sees } from '../support/browser.ts';
import { people, savedGame, savedWheel, spinAndCall } from '../support/saved-games.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest, podiums } from './suite.ts';

const { suite, hosted, join, crowd } = await roomSuite();

const TEAMS = people('Red Foxes', 'Blue Whales', 'Green Geckos', 'Golden Eagles', 'The Purple Parrot People', 'Tigers');
const PUZZLE = { text: 'The water cycle', category: 'Science', clue: 'Rain, rivers and clouds take turns in it' };
const PHONES = [SIZES.phone, { width: 375, height: 553 }, SIZES.small, SIZES.sideways];

const [right, next] = [{ type: 'judge', right: true }, { type: 'next' }];
const hit = (match) => ({ type: 'guess', number: Number(match.backstage().answer) });
const show = (setup, moves) => savedGame('show', { seats: TEAMS, rounds: 1, puzzles: [PUZZLE], ...setup }, {}, moves);

/** A device on which a title card, a spin and the last look at a game go on until they are skipped. */
async function frozen(saved, options) {
  const page = await suite.device(options);
  await page.addInitScript(
    '{ const wait = setTimeout; window.setTimeout = (run, ms, ...rest) => wait(run, ms >= 2000 ? 1e9 : ms, ...rest); }',
  );
  await openSaved(page, suite.url, saved);
  return page;
}

/** The phone sizes at which a part of the stage is out of view. */
async function tooSmall(page) {
  const found = [];
  for (const size of PHONES) {
    await page.setViewportSize(size);
    const inView = await page
      .locator('main > *, .podium, main button:not(.unseen)')
      .evaluateAll((parts) =>
        parts
          .map((part) => part.getBoundingClientRect())
          .every(({ left, right, bottom }) => left >= 0 && right <= innerWidth && bottom <= innerHeight),
      );
    if (!inView) found.push(`${size.width}x${size.height}`);
  }
  return found;
}

browserTest('on a phone the board, the controls, the turn and six scores are in view together', async () => {
  const page = await suite.device();
  const wheel = (moves, setup) => savedWheel([PUZZLE, PUZZLE], { seats: TEAMS, rig: '20,20', moves, ...setup });
  const picks = [...'CDHO'].map((letter) => ({ type: 'call', letter }));
  const screens = {
    choosing: wheel([...spinAndCall('T'), { type: 'clock', seconds: 120 }]),
    calling: wheel([{ type: 'spin' }]),
    solved: wheel([right]),
    russian: savedWheel('Круговорот воды', { seats: TEAMS, language: 'ru' }),
    'toss-up': wheel([], { rules: 'tv' }),
    bonus: show({ finale: 'bonus' }, [hit, next, right, next, hit, next, ...picks]),
    hilo: show({}, [{ type: 'guess', number: 0 }]),
    strikes: savedGame('strikes', { seats: people('Ann') }, { rig: '54307,4' }, [{ type: 'pick' }]),
  };
  for (const [name, saved] of Object.entries(screens)) {
    await openSaved(page, suite.url, saved);
    expect(await tooSmall(page), name).toEqual([]);
  }
});

browserTest("a room's phone fits too, and without motion it waits as long as the wheel turns", async () => {
  const rules = { wedges: [7, 7, 7, 7] };
  const plan = { game: 'wheel', teams: TEAMS.map(({ name }) => name), options: { rules }, puzzles: { list: [PUZZLE] } };
  const { laptop, code } = await hosted(plan);
  const phone = await join(code, 'Ann');
  await crowd(code, ['Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  await press(laptop, 'Start');
  await button(phone, 'Spin').waitFor();
  expect(await tooSmall(phone)).toEqual([]);
  await phone.clock.install();
  await phone.clock.pauseAt(Date.now() + 60_000);
  await press(phone, 'Spin');
  await sees(laptop, 'for $7 each');
  await until(() => phone.locator('.caption').innerText()).toBe('');
  await phone.clock.runFor(2500);
  expect([await phone.locator('main').innerText(), await phone.locator('.spinning').count()]).toEqual([
    expect.not.stringContaining('$7'),
    0,
  ]);
  await phone.clock.runFor(1000);
  await sees(phone, 'for $7 each');
  await press(phone, 'Z');
  await sees(phone, 'Blue Whales', '.podium[aria-current]');
  expect(await tooSmall(phone)).toEqual([]);
});

browserTest("a show opens under the host's title and colours, and its card never holds up a move", async () => {
  const page = await frozen(show({ title: 'Class 4 Live', theme: 'winter' }));
  await sees(page, /Class 4 Live.*Red Foxes.*Tigers/, '.title-card');
  expect(await page.locator('html.theme-winter').count()).toBe(1);
  await page.keyboard.type('0\n');
  await sees(page, 'out of range', '.caption');
  expect(await page.locator('.title-card').count()).toBe(0);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.locator('html:not(.theme-winter)').waitFor();
});

browserTest('a finale has its card and its prize, and when it is lost the champion is still cheered', async () => {
  const banked = { type: 'score', seat: 2, money: 0, total: 900 };
  const page = await frozen(show({ prize: 'the cake and a day off' }, [hit, next, banked, right]));
  await press(page, 'On with the show');
  await sees(page, 'Green Geckos plays for the cake', '.title-card');
  await sees(page, 'the cake', '.prize');
  await allControls(page);
  await press(page, 'End game');
  await press(page, 'Yes');
  expect(await page.locator('h1').evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
  await press(page, 'See the results');
  await sees(page, 'Green Geckos is the champion', '.winners');
  expect(await page.locator('.confetti').count()).toBe(1);
  expect(await page.locator('.host-strip').count()).toBe(0);
});

browserTest(
  "the host's controls never move the board or hide a phone's, and a spin takes a phone's whole screen",
  async () => {
    const page = await frozen(savedWheel(PUZZLE, { seats: TEAMS }), { reducedMotion: 'no-preference' });
    const before = await page.locator('.board').boundingBox();
    await allControls(page);
    expect(await page.locator('.board').boundingBox()).toEqual(before);
    await page.setViewportSize(SIZES.small);
    const [board, strip] = await Promise.all(['.board', '.host-strip'].map((part) => page.locator(part).boundingBox()));
    expect(strip.y).toBeGreaterThan(board.y + board.height);
    await page.keyboard.press('1');
    await page.locator('.disc.spinning').waitFor();
    expect(await page.locator('.rotor').evaluate((rotor) => rotor.offsetWidth)).toBeGreaterThan(300);
  },
);

browserTest("tiles are capitals unless the list's own case is chosen, and a blank board has no odds", async () => {
  const page = await suite.open(savedWheel('Tea', { seats: people('Ann'), rig: '5', moves: [{ type: 'spin' }] }));
  await press(page, 'Hint');
  await page.locator('.remark').waitFor();
  expect(await page.locator('.chance').count()).toBe(0);
  await press(page, 'T');
  await page.locator('.chance').waitFor();
  await press(page, 'Solve');
  await page.keyboard.type('e');
  expect(await boardText(page)).toBe('TE_');
  await press(page, 'Menu');
  await page.getByLabel('Tiles in capitals').uncheck();
  await press(page, 'Close');
  await page.reload();
  await until(() => boardText(page)).toBe('Te_');
});

browserTest('music and effects are turned off separately, and stay off', async () => {
  const page = await suite.device();
  // The tension bed is the only sound with a resonant filter, and applause the only one made of samples.
  await page.addInitScript(`window.made = new Set();
    for (const [name, sound] of [['BiquadFilterNode', (options) => options.Q > 1 && 'bed'], ['AudioBufferSourceNode', () => 'applause']])
      window[name] = new Proxy(window[name], { construct: (Node, args) => (made.add(sound(args[1])), new Node(...args)) });`);
  const moves = [right, next];
  const heardWith = async (switches) => {
    await openSaved(page, suite.url, savedWheel(['cat', 'dog'], { rules: { bonusRound: true }, rounds: 1, moves }));
    await press(page, 'Menu');
    for (const name of switches) await page.getByLabel(name).click();
    await press(page, 'Close');
    await page.reload();
    for (const letter of 'BCMO') await press(page, letter);
    await page.keyboard.press('Alt+y');
    await sees(page, 'That is correct', '#announcer');
    return page.evaluate('[...made].filter(Boolean)');
  };
  expect(await heardWith(['Music'])).toEqual(['applause']);
  expect(await heardWith(['Music', 'Sound effects'])).toEqual(['bed']);
});

browserTest('names that were only partly saved say so, and saving again does the rest', async () => {
  const { laptop, code } = await hosted();
  await crowd(code, ['Ann', 'Bo']);
  await press(laptop, 'Start');
  await allControls(laptop);
  await press(laptop, 'Names');
  await laptop.getByLabel('Name, seat 1').fill('Owls');
  await laptop.getByLabel('Name, seat 2').fill('Larks');
  // The second name is lost on its way, once.
  await laptop.evaluate(`{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      if (!String(data).includes('Larks')) return send.call(this, data);
      WebSocket.prototype.send = send;
      send.call(this, data.replace('Larks', ''));
    };
  }`);
  await press(laptop, 'Save');
  await sees(laptop, 'Only 1 of your 2 changes', 'dialog');
  await press(laptop, 'Save');
  await until(() => podiums(laptop)).toEqual([expect.stringContaining('Owls'), expect.stringContaining('Larks')]);
});
