// A whole class at once: everyone plays, and the secret tries of those who wait at the Wheel.
import { expect } from 'vitest';
import { button, press, SIZES, sees } from '../support/browser.ts';
import { doublePresses } from './double-press.ts';
import { faults } from './faults.ts';
import { roomSuite, toldToHost, until } from './room-suite.ts';
import { browserTest, wholePage } from './suite.ts';

const { hosted, connect, crowd, join, screen } = await roomSuite();

const ownView = (phone) => phone.feed.state.own.view.view;
const started = (phone) => until(() => phone.feed.state.own).toBeTruthy();
const tried = new Set();
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));

browserTest("everyone plays Hi-Lo, and the projector builds the room's histogram beside the exact odds", async () => {
  const { laptop, code } = await hosted();
  const others = await crowd(code, ['Bo', 'Cy', 'Di']);
  const phone = await join(code, 'Ann');
  await laptop.getByLabel('Game').selectOption('Everyone plays: Hi-Lo');
  await press(laptop, 'Start');
  await until(() => texts(laptop, '.histogram .exact')).toEqual(
    [1, 2, 4, 8, 16, 32, 37, 0, 0, 0, 0, 0].map((n) => `${n}%`),
  );

  const counts = [];
  for (const [wasted, other] of others.entries()) {
    await started(other);
    await other.send({ type: 'begin' });
    for (let i = 0; i < wasted * 7; i++) await other.send({ type: 'guess', number: 0 });
    while (!ownView(other).over)
      await other.send({ type: 'guess', number: (ownView(other).low + ownView(other).high) >> 1 });
    counts.push(ownView(other).count);
  }
  let guesses = 0;
  while (!(await button(phone, 'Play again').count())) {
    const [low, high] = (await texts(phone, '.bounds b')).map(Number);
    await phone.getByLabel('Your guess').fill(`${(low + high) >> 1}`);
    await press(phone, 'Guess');
    await sees(phone, `${++guesses} guess`, '.par');
    if (guesses === 1) await phone.reload();
    await phone.locator('.guessing, .actions .gold').first().waitFor();
  }
  counts.push(guesses);
  const bar = (i) => `${counts.filter((count) => Math.min(count, 12) === i + 1).length || ''}`;
  await until(() => texts(laptop, '.counted')).toEqual(Array.from({ length: 12 }, (_, i) => bar(i)));
  await sees(laptop, /50%\s*This room.*100%\s*Halving/, '.goal');
  expect(await texts(laptop, 'main')).toEqual([expect.not.stringMatching(/\b(Ann|Bo|Cy|Di)\b/)]);
  expect(await faults(laptop, 'histogram')).toEqual([]);
  expect(await doublePresses(laptop, 'histogram', tried)).toEqual([]);
  expect(await doublePresses(phone, 'own game', tried)).toEqual([]);

  await press(phone, 'Play again');
  await sees(phone, '1 to 100', '.bounds');
  await press(laptop, 'Finish');
  await press(laptop, 'Yes');
  await until(() => texts(phone, '.outcomes li')).toEqual([`${guesses}`]);
  expect(await faults(phone, 'own summary')).toEqual([]);
});

browserTest('everyone plays Three Strikes, a latecomer too, beside the odds for the easier car', async () => {
  const laptop = await screen('strikes');
  await laptop.getByLabel(/Easier car/).check();
  await press(laptop, /^Everyone plays/);
  const code = await laptop.locator('.room-code b').innerText();
  await press(laptop, 'Start');
  await sees(laptop, /36%\s*Careful play/, '.goal');
  expect(laptop.workers()).toHaveLength(1);
  const phone = await join(code, 'Ann');
  await press(phone, /^Pick a chip/);
  await phone.locator('.drawn').waitFor();
  await sees(laptop, '1 is playing');

  // Where the room shares one game, a classmate's chip is not the reader's own.
  await crowd(code, ['Bo']);
  for (const name of ['Host controls', 'Room', 'Change game or teams', 'Yes']) await press(laptop, name);
  await laptop.getByRole('combobox', { name: 'Game' }).selectOption('Three Strikes');
  await press(laptop, 'Start');
  await press(laptop, /^Pick a chip/);
  await sees(phone, /^The room picked/, '.caption');
});

browserTest('everyone practises the words, and the race never shows who is last', async () => {
  const list = ['otter', 'heron'].map((text) => ({ text, clue: `Like ${text.at(-1)}` }));
  const plan = { game: 'everyone-practice', options: { rounds: 2 }, puzzles: { list, inOrder: true } };
  const { laptop, code, hostToken } = await hosted(plan);
  const [quick, slow] = await crowd(code, ['Quick', 'Slow']);
  const phone = await join(code, 'Ann');
  await press(laptop, 'Start');
  for (const other of [quick, slow]) await started(other).then(() => other.send({ type: 'begin' }));
  for (const text of ['otter', 'heron']) await quick.send({ type: 'answer', text });
  const box = phone.getByLabel('Your answer');
  for (const [text, reply] of [
    ['otter', 'correct'],
    ['herring', 'herring'],
  ]) {
    await box.fill(text);
    await box.press('Enter');
    await sees(phone, reply, '.caption');
  }
  await sees(laptop, /Quick/, '.lanes');
  await until(() => texts(laptop, '.lanes li')).toEqual(['1 Quick 2', '2 Ann 1']);
  await sees(laptop, /3 words got.*1 has finished/, '.figures');
  expect(await wholePage(laptop)).not.toMatch(/slow|herring|heron/);
  expect(await faults(laptop, 'race')).toEqual([]);
  await press(laptop, 'Finish');
  await press(laptop, 'Yes');
  await until(() => texts(phone, '.recap b')).toEqual(['heron']);

  // Whoever has tried nothing has nothing to revise, and no praise for that.
  const host = await connect({ code, token: hostToken });
  await host.act({ type: 'start' });
  await box.waitFor();
  await host.send({ type: 'finish' });
  await sees(phone, 'You got 0 of 2 words', '.own-summary');
  expect(await texts(phone, '.recap')).toEqual([]);
});

browserTest('a waiting phone tries the solution in secret, and learns the result when the round ends', async () => {
  const puzzles = { list: [{ text: 'Velvet curtain' }, { text: 'Quiet harbour' }], inOrder: true };
  const { laptop, code, hostToken } = await hosted({ game: 'wheel', options: { rounds: 2 }, puzzles });
  const [first] = await crowd(code, ['Ann']);
  const phone = await join(code, 'Bo', { viewport: SIZES.small });
  const [wrong] = await crowd(code, ['Cy']);
  await press(laptop, 'Start');
  await button(phone, 'Try it in secret').waitFor();
  expect(await doublePresses(phone, 'waiting', tried)).toEqual([]);
  await press(phone, 'Try it in secret');
  await phone.keyboard.type('for the last game');
  const host = await connect({ code, token: hostToken });
  await host.act({ type: 'start' });
  await press(phone, 'Try it in secret');
  await phone.keyboard.type('quiet har');
  await until(() => [first, wrong].map(({ feed }) => feed.state.gameNumber)).toEqual([2, 2]);
  await wrong.send({ type: 'try', deal: 1, text: 'Quick haircut' });

  // The turn comes in mid-word, and the rest of the word buys nothing.
  await first.send({ type: 'pass' });
  await sees(phone, 'It is your turn', '.caption');
  expect(await faults(phone, 'secret try')).toEqual([]);
  expect(await doublePresses(phone, 'secret try', tried)).toEqual([]);
  await phone.setViewportSize({ width: 320, height: 290 });
  const lowest = () => phone.locator('.answer-box').evaluate((box) => box.getBoundingClientRect().bottom);
  await until(lowest).toBeLessThanOrEqual(290);
  await phone.keyboard.type('bour\n');
  await press(phone, 'Pass');
  await sees(phone, 'You have tried it once.', '.own-tries');
  await sees(laptop, '2 have tried to solve it');
  expect(first.feed.state.snapshot.view.called).toBe('');
  expect(phone.heard.join()).not.toMatch(/"right"|harbour|haircut/);
  expect(toldToHost(laptop).join()).not.toMatch(/harbour|haircut/);

  await host.send({ type: 'judge', right: true });
  await sees(phone, 'You got it! 1 puzzle so far.', '.own-tries');
  await sees(laptop, /\bBo\b/, '.solvers');
  expect(await wholePage(laptop)).not.toMatch(/>cy<|haircut/);
  expect(await faults(laptop, 'secret solvers')).toEqual([]);

  // In a toss-up, a wrong answer is told at once.
  await host.act({ type: 'start', plan: { options: { rounds: 1, rules: 'tv' } } });
  await sees(phone, 'The first right one wins!', '.caption');
  await host.send({ type: 'pause', on: true });
  await phone.getByLabel('Your answer').fill('Quiet haircut');
  await phone.keyboard.press('Enter');
  await sees(phone, '“Quiet haircut” is not it. 2 tries left.', '.caption');
});
