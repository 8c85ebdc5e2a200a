// Toss-up in the browser: at buzzers, alone, and on phones in a real room.
import { expect } from 'vitest';
import { boardText, button, press, SIZES, sees, settled } from '../support/browser.ts';
import { people, savedGame } from '../support/saved-games.ts';
import { faults } from './faults.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest, focused, focusGoesTo, podiums, wholePage } from './suite.ts';

const { suite, server, hosted, join, crowd, connect, screen, forgive } = await roomSuite();

const WORDS = [
  { text: 'canción', category: 'Música', clue: 'song' },
  { text: 'mariposa', clue: '🦋' },
];

const PAUSE = { type: 'pause', on: true };

const box = (page) => page.getByLabel('Your answer');

async function answer(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

/** As a phone's keyboard does, it leaves the window as it is and shrinks the part that can be seen. */
const raiseKeyboard = (page, pixels) =>
  page.evaluate((pixels) => {
    Object.defineProperty(visualViewport, 'height', { configurable: true, value: innerHeight - pixels });
    visualViewport.dispatchEvent(new Event('resize'));
  }, pixels);

/** Those of the things that a typist needs which are not wholly in sight. */
const covered = (page) =>
  page.evaluate(() =>
    ['.clue', '.tile', '.caption', '.meters', '.answer-box input', '.special-letters button'].filter((selector) => {
      const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
      return top < 0 || bottom > visualViewport.height || height < 16;
    }),
  );

browserTest('buzzers and practice are two clicks from home, and a shared practice opens from its link', async () => {
  const page = await suite.visit();
  await page.getByRole('link', { name: /Toss-up.*Whole class/ }).click();
  const { x, width } = await page.locator('.puzzles').boundingBox();
  expect(x + width / 2).toBeCloseTo(SIZES.old.width / 2, 0);
  await press(page, /^Play with buzzers/);
  await button(page, 'Key 0: buzz for Player 2').waitFor();
  await page.goto(`${suite.url}#/tossup`);
  await press(page, /^Practise alone/);
  await focusGoesTo(page, 'Your answer');
  const board = await boardText(page);
  await press(page, 'Save or share');
  const friend = await suite.device();
  await friend.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await sees(friend, 'Toss-up practice');
  await until(() => boardText(friend)).toBe(board);
});

browserTest('teams buzz by key or by tap, and the host judges the team that came first', async () => {
  const setup = { seats: people('Foxes', 'Whales', 'Geckos'), language: 'es', puzzles: WORDS };
  const page = await suite.open(savedGame('tossup', setup, {}, [{ type: 'turn' }, PAUSE]));
  expect(await wholePage(page)).not.toContain('canción');
  await page.keyboard.press('0');
  await sees(page, 'Geckos buzzed!', '.caption');
  await page.keyboard.press('1');
  await page.keyboard.press('Enter');
  await settled(page);
  await press(page, 'Wrong: Geckos');
  await sees(page, 'Geckos has 2 tries left', '#announcer');
  await page.locator('.podium').nth(1).click();
  await press(page, 'Right: Whales');
  await until(() => boardText(page)).toBe('CANCIÓN');
  expect(await podiums(page)).toEqual(['Foxes 0 Key 1', 'Whales 80 Key 6', 'Geckos 0 Key 0']);

  await focusGoesTo(page, 'Next word');
  await page.keyboard.press('Enter');
  await sees(page, 'Word 2 of 2. Clue: 🦋. Tiles: 8.', '#announcer');
  await press(page, 'Reveal now');
  await press(page, 'See the results');
  await sees(page, 'Whales wins!');
  await sees(page, '80 points', '.standings');
});

browserTest('practice shows how each word went, brings a missed one back, and ends on it', async () => {
  const saved = savedGame('practice', { seats: people('Me'), language: 'es', puzzles: WORDS });
  const page = await suite.open(saved, {
    viewport: SIZES.small,
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'no-preference',
  });
  await raiseKeyboard(page, 300);
  await until(() => covered(page)).toEqual([]);
  await answer(page, 'cantar');
  await sees(page, '“cantar” is not it', '.caption');
  await page.keyboard.type('cancin');
  await button(page, 'Turn a tile').tap();
  await sees(page, 'Worth 80', '.meters');
  await page.keyboard.press('ArrowLeft');
  await button(page, 'ó').tap();
  expect([await box(page).inputValue(), await focused(page)]).toEqual(['canción', 'Your answer']);
  await page.keyboard.press('Enter');
  await sees(page, 'That is correct: canción. You score 80 points.', '.caption');

  await page.keyboard.press('Enter');
  await sees(page, '🦋', '.clue');
  for (let go = 0; go < 2; go++) {
    await press(page, 'Show me');
    await sees(page, 'The answer was: mariposa', '.caption');
    await press(page, 'Next word');
    await sees(page, 'This one has come back', '.caption');
    expect(await boardText(page)).toBe('________');
  }
  // Some browsers shrink the window for a keyboard instead.
  await page.setViewportSize({ width: 320, height: 340 });
  await raiseKeyboard(page, 0);
  await until(() => covered(page)).toEqual([]);
  await answer(page, 'mariposa');
  await press(page, 'See the results');
  await sees(page, 'You got 2 of 2 words, for 80 points.');
  expect(await page.locator('.recap li b').allInnerTexts()).toEqual(['mariposa']);
});

browserTest(
  'a phone loses nothing to a tile, a reload or a lost server, and only the host sees a mistake',
  async () => {
    const plan = { game: 'tossup', language: 'es', puzzles: { list: WORDS, inOrder: true } };
    const { laptop, code, hostToken } = await hosted({ ...plan, options: { rounds: 2, pace: 'slow' } });
    const [otter] = await crowd(code, ['Otter']);
    const host = await screen(`backstage/${code}?key=${hostToken}`);
    await press(laptop, 'Start');
    await press(laptop, 'Pause');
    await sees(laptop, 'Paused');

    const phone = await join(code, 'Latecomer');
    await focusGoesTo(phone, 'Your answer');
    await expect(box(phone).evaluate((input) => input.outerHTML)).resolves.toMatch(/autocorrect="off"/);
    await phone.keyboard.type('cant');
    await phone.reload();
    await until(() => box(phone).inputValue()).toBe('cant');
    await server.kill();
    await answer(phone, 'ito');
    expect(await box(phone).inputValue()).toBe('cantito');
    await server.start();
    await sees(phone, '“cantito” is not it. 2 tries left.', '.caption');
    await otter.send({ type: 'answer', round: 1, text: 'cancion' });
    await sees(laptop, /2 of 2 answered.*1 got it/);
    await sees(host, 'cantito', '.wrong-answers');
    expect(await button(host, /^Accept/).count()).toBe(0);
    expect(await wholePage(laptop)).not.toMatch(/cantito|canción|latecomer/);

    await press(laptop, 'Reveal now');
    await sees(laptop, 'Otter', '.tossup-leaders');
    expect(await wholePage(laptop)).not.toMatch(/cantito|latecomer/);
    expect([...(await faults(laptop, 'projector')), ...(await faults(host, 'host'))]).toEqual([]);
    await press(host, 'Accept “cantito”');
    await sees(phone, /Correct! \d+ points/, '.caption');

    await press(laptop, 'Next word');
    await sees(phone, '🦋', '.clue');
    expect([await box(phone).inputValue(), await focused(phone)]).toEqual(['', 'Your answer']);
    await phone.keyboard.type('mari');
    await (await connect({ code, token: hostToken })).send({ type: 'turn' });
    await until(() => boardText(phone)).not.toBe('________');
    expect(await box(phone).inputValue()).toBe('mari');
    await press(laptop, 'Reveal now');
    await press(phone, 'See the results');
    expect(await phone.locator('.recap li b').allInnerTexts()).toEqual(['mariposa']);
    forgive(/ERR_CONNECTION|WebSocket/);
  },
);
