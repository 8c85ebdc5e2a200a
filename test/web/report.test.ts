// The teacher's report in Chromium: what it says of a lesson, who sees it, and that it outlasts the room.
import Papa from 'papaparse';
import { expect } from 'vitest';
import { lessonPlan, wordFor } from '../server/lesson.ts';
import { button, openSaved, press, sees } from '../support/browser.ts';
import { savedLesson } from '../support/lessons.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest, downloaded, stored, wholePage } from './suite.ts';

const { suite, url, hosted, join, crowd, screen, connect } = await roomSuite();

const tidy = (texts) => texts.map((text) => text.replace(/\s+/g, ' ').trim());
const listed = async (page, selector) => tidy(await page.locator(selector).allInnerTexts());
const gridOf = async (page) => {
  const read = (rows) => rows.map((row) => [...row.cells].map(({ textContent }) => textContent));
  return (await page.locator('.answers tr').evaluateAll(read)).map(tidy);
};
const roundOn = (connection, round) => until(() => connection.feed.state.snapshot?.view.round).toBe(round);

async function openFromHome(page) {
  await page.goto(`${url}#/`);
  await press(page, 'My games');
  await page
    .getByRole('link', { name: /Report/ })
    .last()
    .click();
  await page.locator('.answers').waitFor();
}

const WORDS = ['necessary', 'café', 'rhythm'];
const TYPED = {
  Ann: [['necessary'], ['café'], ['rhythm']],
  Bo: [['neccesary', 'necessary'], ['cafe'], ['rythm']],
  Cy: [['neccesary'], ['café'], ['rythm', 'rithm']],
  Di: [[], ['coffee'], ['=1+1']],
  '=Ed': [['necessary'], ['café'], ['rythm']],
};

browserTest('a lesson with five phones gives the report that is worked out here', { timeout: 120_000 }, async () => {
  const list = WORDS.map((text) => ({ text, clue: 'Spell it' }));
  const { laptop, code, hostToken } = await hosted({ ...lessonPlan(3), puzzles: { list, inOrder: true } });
  const hostView = await screen(`backstage/${code}?key=${hostToken}`);
  const phones = await Promise.all(Object.keys(TYPED).map((name) => join(code, name)));
  await press(laptop, 'Start');
  for (const round of [0, 1, 2]) {
    await sees(hostView, WORDS[round], '.answer');
    if (round === 0) await press(hostView, 'Pause');
    const answering = Object.values(TYPED).map(async (answers, pupil) => {
      const phone = phones[pupil];
      await sees(phone, `Word ${round + 1} of 3`);
      for (const text of answers[round]) {
        await phone.getByLabel('Your answer').fill(text);
        await phone.keyboard.press('Enter');
        await sees(phone, new RegExp(`Correct|Nearly|“${text.replace('+', '\\+')}”`));
      }
    });
    await Promise.all(answering);
    await press(hostView, 'Reveal now');
    if (round < 2) await press(hostView, 'Next word');
  }

  await press(laptop, 'See the results');
  await hostView.locator('.winners').waitFor();
  await press(hostView, 'Report');
  await hostView.locator('.answers').waitFor();
  const grid = [
    ['Name', 'necessary 3 of 5', 'café 4 of 5', 'rhythm 1 of 5'],
    ['=Ed 2 of 3', '✓ necessary', '✓ café', '✗ rythm'],
    ['Ann 3 of 3', '✓ necessary', '✓ café', '✓ rhythm'],
    ['Bo 2 of 3', '✗ neccesary ✓ necessary', '≈ cafe', '✗ rythm'],
    ['Cy 1 of 3', '✗ neccesary', '✓ café', '✗ rythm ✗ rithm'],
    ['Di 0 of 3', '–', '✗ coffee', '✗ =1+1'],
  ];
  expect(await gridOf(hostView)).toEqual(grid);
  expect(await listed(hostView, '.hardest li')).toEqual([
    expect.stringMatching(/^rhythm 1 of 5 got it rythm ×3 (rithm ×1 =1\+1 ×1|=1\+1 ×1 rithm ×1)$/),
    'necessary 3 of 5 got it neccesary ×2',
    'café 4 of 5 got it coffee ×1',
  ]);
  expect(await listed(hostView, '.need-help li')).toEqual(['Di 0 of 3', 'Cy 1 of 3']);
  const { data } = Papa.parse(await downloaded(hostView, () => press(hostView, 'Save as CSV')));
  expect(data.slice(0, 4)).toEqual([
    ['Name', 'Words right', 'Out of', ...WORDS],
    ["'=Ed", '2', '3', '✓ necessary', '✓ café', '✗ rythm'],
    ['Ann', '3', '3', '✓ necessary', '✓ café', '✓ rhythm'],
    ['Bo', '2', '3', '✗ neccesary; ✓ necessary', '≈ cafe', '✗ rythm'],
  ]);

  // The projector asks first, and a phone is not offered it.
  await press(laptop, 'Report');
  await press(laptop, 'No');
  expect(await wholePage(laptop)).not.toContain('rythm');
  expect(await button(phones[0], 'Report').count()).toBe(0);
  expect(phones[0].heard.join()).not.toContain('rythm');

  await press(hostView, 'Play the missed words');
  await sees(phones[0], 'Word 1 of 3');
  await press(hostView, 'Room');
  await press(hostView, 'More');
  await press(hostView, 'Close the room');
  await press(hostView, 'Yes');
  await laptop.locator('.notice').waitFor();
  await openFromHome(laptop);
  expect(await gridOf(laptop)).toEqual(grid);
});

browserTest('all 560 attempts of 28 pupils are there, though the host was away', { timeout: 120_000 }, async () => {
  const { laptop, code, hostToken } = await hosted(lessonPlan(20));
  await laptop.goto(`${url}#/`);
  const names = Array.from({ length: 28 }, (_, i) => `Pupil ${i + 1}`);
  const [phones, host] = [await crowd(code, names), await connect({ code, token: hostToken })];
  const rounds = Array.from({ length: 20 }, (_, i) => i + 1);
  const knows = (pupil, round) => (pupil + round) % 4 > 0 && pupil > 0;
  const slip = (pupil, round) => `slip ${pupil} ${round}`;
  await host.act({ type: 'start' });
  for (const round of rounds) {
    await Promise.all(
      phones.map(async (phone, pupil) => {
        await new Promise((ready) => phone.subscribe(({ state }) => state.snapshot && ready(undefined)));
        const text = knows(pupil, round) ? wordFor(round) : slip(pupil, round);
        expect(await phone.send({ type: 'answer', round, text })).toBeNull();
      }),
    );
    await host.send({ type: 'reveal' });
    if (round < 20) expect(await host.send({ type: 'next' })).toBeNull();
  }
  await laptop.goto(`${url}#/room/${code}`);
  await until(async () => Object.values((await stored(laptop)).summaries).some(({ over }) => over)).toBe(true);
  await host.act({ type: 'close' });
  await openFromHome(laptop);
  const cellsOf = (pupil) => rounds.map((n) => (knows(pupil, n) ? `✓ ${wordFor(n)}` : `✗ ${slip(pupil, n)}`));
  expect((await gridOf(laptop)).slice(1)).toEqual(
    names.map((name, pupil) => [`${name} ${pupil ? 15 : 0} of 20`, ...cellsOf(pupil)]),
  );
});

browserTest('an answer from the moment before New class is kept', async () => {
  const { laptop, code } = await hosted(lessonPlan(2));
  const [phone] = await crowd(code, ['Ann']);
  await press(laptop, 'Start');
  await roundOn(phone, 1);
  await press(laptop, 'Host controls');
  await press(laptop, 'Room');
  await press(laptop, 'New class');
  await phone.send({ type: 'answer', round: 1, text: 'just in time' });
  await press(laptop, 'Yes');
  await sees(laptop, 'Start', '.lobby');
  await openFromHome(laptop);
  expect((await gridOf(laptop))[1]).toEqual(['Ann 0 of 1', '✗ just in time']);
});

browserTest("in the host view, an open report follows everyone's practice, wrong answers too", async () => {
  const { laptop, code } = await hosted({ ...lessonPlan(2), game: 'everyone-practice', options: { rounds: 2 } });
  await laptop.goto(`${url}#/backstage/${code}`);
  const [phone] = await crowd(code, ['Ann']);
  await press(laptop, 'Start');
  await until(() => phone.feed.state.snapshot).toBeTruthy();
  await phone.send({ type: 'begin' });
  await press(laptop, 'Report');
  await sees(laptop, 'Nobody has typed an answer.');
  await phone.send({ type: 'answer', text: 'a slip' });
  await sees(laptop, '✗ a slip', '.answers');
});

browserTest('a saved lesson has its report, which prints whole and makes a list of the missed words', async () => {
  const page = await suite.device();
  await openSaved(page, suite.url, savedLesson(16, 12));
  await press(page, 'Report');
  await press(page, 'Yes');
  await sees(page, 'Typed nothing: Clover');
  const cells = await listed(page, '.answers td');
  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.answers table').count()).toBe(2);
  expect((await listed(page, '.answers td')).sort()).toEqual(cells.sort());
  expect(await page.locator('.answers .scroll').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('light');
  await page.emulateMedia({ media: 'screen' });

  await page.getByLabel('Language of this screen').selectOption('de');
  await sees(page, ' von ', '.answers thead');
  expect(await page.locator('.answers tbody small').first().innerText()).toContain(' von ');
  await page.locator('.language-switch select').selectOption('en');

  const [hardest] = await listed(page, '.hardest b');
  await press(page, 'Play the missed words');
  await press(page, 'Toss-up');
  await sees(page, 'Missed words,');
  const lists = Object.entries((await stored(page)).bodies).filter(([key]) => key.startsWith('list:'));
  expect(lists.map(([, puzzles]) => puzzles[0].text)).toEqual([hardest]);
});
