// The host at the front of the room: lists, controls, the private window, and a whole show.
import { expect } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { openSave } from '../../src/games/index.ts';
import { allControls, boardText, button, fromMenu, press, sees, settled } from '../support/browser.ts';
import { people, savedWheel, spinAndCall } from '../support/saved-games.ts';
import {
  browserSuite,
  browserTest,
  downloaded,
  focusGoesTo,
  keptGame,
  podiums,
  wholePage,
  whoseTurn,
} from './suite.ts';

const suite = browserSuite();

async function addingAList(game) {
  const page = await suite.visit(game);
  await page.getByLabel('My list').check();
  await press(page, 'Add a list');
  return page;
}

browserTest('a pasted list is masked until asked, its column and language can be changed, and it is kept', async () => {
  const page = await addingAList('wheel');
  await page.getByLabel('Your list').fill('bread\tхлеб\ncheese\tсыр\n42\t42');
  await sees(page, '2 puzzles, 1 row skipped');
  expect(await page.locator('dialog').innerText()).toMatch(/•••••\s+хлеб\s+2\s+••••••\s+сыр/);
  expect(await page.getByLabel('Your list').evaluate((field) => getComputedStyle(field).webkitTextSecurity)).toBe(
    'disc',
  );
  await page.getByLabel('Show the answers').check();
  await sees(page, 'bread', 'td[data-role=puzzle]');
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('English');
  await page.getByLabel('Column 2').selectOption('Word');
  await sees(page, 'cannot be played in English');
  await press(page, 'Russian');
  await sees(page, 'хлеб', 'td[data-role=puzzle]');
  await page.getByLabel('Name of the list').fill('Food');
  await page.keyboard.press('Enter');
  await sees(page, 'Food · 2 puzzles · Russian');
  await settled(page);
  await page.reload();
  await sees(page, 'Food · 2 puzzles · Russian');
  await page.getByLabel('Keep my order').check();
  await press(page, 'Remove Robo');
  await press(page, 'Start');
  await sees(page, 'bread', '.clue');
  expect([await boardText(page), await button(page, 'Ж').count()]).toEqual(['____', 1]);
});

browserTest('a dropped file from an old Excel is read, and five puzzles last five rounds and start again', async () => {
  const page = await suite.visit('wheel');
  await press(page, 'Remove Robo');
  const words = ['Käse', 'Brötchen', 'Gemüse', 'Müsli', 'Äpfel'];
  const bytes = [...Buffer.from(words.map((word) => `${word};Essen\r\n`).join(''), 'latin1')];
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], 'Essen.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await sees(page, '5 puzzles');
  await press(page, 'Use this list');
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill('5');
  await press(page, 'Start');
  for (let round = 1; round <= 5; round++) {
    await fromMenu(page, 'Give up');
    await press(page, 'Yes');
    await press(page, round < 5 ? `Start round ${round + 1}` : 'See the results');
  }
  await sees(page, 'The words');
  expect((await page.locator('.recap b').allInnerTexts()).sort()).toEqual(words.sort());
  await press(page, 'Play again');
  await sees(page, 'Round 1 of 5');
});

browserTest('undo restores the turn, the money and the letters, and the same spin comes again', async () => {
  const page = await suite.open(savedWheel('WOW FACTOR', { rig: '5,15,2', moves: spinAndCall('T') }));
  await press(page, 'Spin');
  await press(page, 'X');
  expect(await whoseTurn(page)).toBe('Player 2');
  await page.keyboard.press('Control+z');
  await sees(page, 'for $15 each');
  await page.keyboard.press('Alt+u');
  await press(page, 'Spin');
  await sees(page, 'for $15 each');
  expect([await whoseTurn(page), await button(page, 'X').getAttribute('aria-disabled')]).toEqual(['Player 1', null]);
  await press(page, 'W');
  expect((await podiums(page))[0]).toBe('Player 1 $35 Bank $0');
});

browserTest('the host view has the answer and the controls, and the projector never has the answer', async () => {
  const projector = await suite.open(savedWheel(['Quiet harbour', 'Velvet curtain', 'Spare puzzle'], { rounds: 2 }));
  await projector.keyboard.press('Alt+h');
  const [host] = await Promise.all([projector.waitForEvent('popup'), press(projector, 'Host view')]);
  await sees(host, 'Quiet harbour', '.answer');
  const expectScreens = async (caption, secret) => {
    await sees(projector, caption, '.caption');
    expect(await wholePage(projector)).not.toMatch(secret);
  };
  await press(host, /Reject solution/);
  await expectScreens('Player 1 has 2 tries left', /harbour/);
  await press(host, /Skip turn/);
  await expectScreens("skips Player 2's turn", /harbour/);
  await press(host, /Skip puzzle/);
  await press(host, 'Start round 1');
  await sees(host, 'Velvet curtain', '.answer');
  await expectScreens('Round 1 of 2', /velvet|spare puzzle/);
  await allControls(host);
  await press(host, 'Names and scores');
  await host.getByLabel('Name, seat 1').fill('Owls');
  await host.getByLabel('This round, seat 1').fill('70');
  await press(host, 'Save');
  await expectScreens('Owls now has $70', /velvet/);
  await host.keyboard.press('Alt+y');
  await expectScreens('Owls wins round 1', /spare puzzle/);
  expect((await podiums(projector))[0]).toBe('Owls $70 Bank $70');
  const recorded = (await keptGame(projector)).records[0].steps.map(({ move }) => move.type);
  expect(recorded).toEqual(['judge', 'skip', 'drop', 'next', 'rename', 'score', 'judge']);
});

browserTest('the turn clock is off until the host sets it, and then passes a turn on', async () => {
  const page = await suite.open(savedWheel('CAT NAP'));
  await page.clock.install();
  await press(page, 'Host controls');
  expect(await page.getByRole('timer').count()).toBe(0);
  await allControls(page);
  await page.getByLabel('Turn clock').selectOption('30');
  await page.getByRole('timer').waitFor();
  await page.clock.fastForward(20_000);
  expect(await whoseTurn(page)).toBe('Player 1');
  await page.clock.fastForward(11_000);
  await sees(page, 'Time is up for Player 1');
  expect(await whoseTurn(page)).toBe('Player 2');
});

browserTest('scores and words are saved as CSV in which text stays text', async () => {
  const puzzle = { text: '=SUM(A1)', category: '@home', clue: 'say "hi", twice' };
  const moves = [
    { type: 'score', seat: 0, money: 30, total: 0 },
    { type: 'judge', right: true },
  ];
  const page = await suite.open(savedWheel(puzzle, { seats: people('=1+1', 'Zoë'), moves }));
  expect(await downloaded(page, () => press(page, 'Scores as CSV'))).toBe(
    `\ufeffPlace,Name,Total,Car\r\n1,"'=1+1",30,\r\n2,Zoë,0,\r\n`,
  );
  expect(await downloaded(page, () => press(page, 'Words as CSV'))).toContain(
    `1,"'=SUM(A1)","'@home","say ""hi"", twice","'=1+1",30`,
  );
});

/** Makes the one move that is due, as a person who knows the answers would. */
async function playOn(page, match) {
  const { turn, act } = match.view;
  const { answer } = match.backstage();
  if (turn === null) return press(page, /^(On to the Wheel|Start round|On with the show)/);
  if (match.seats[turn].bot) return page.clock.fastForward(5000);
  if (act.name === 'finale')
    return act.view.hand === null
      ? press(page, 'Pick a chip')
      : press(page, new RegExp(`^Position ${5 - answer.indexOf(act.view.hand)}`));
  if (act.name !== 'wheel') {
    await focusGoesTo(page, 'Your guess');
    return page.keyboard.type(`${act.view.count === 0 ? 101 : answer}\n`);
  }
  expect(await wholePage(page)).not.toContain(answer.toLowerCase());
  if (act.view.phase === 'call')
    return press(
      page,
      [...answer.toUpperCase()].find((letter) => /[^AEIOU ]/.test(letter) && !act.view.called.includes(letter)),
    );
  if (act.view.players[turn].money === 0 && act.view.consonantsLeft) return press(page, 'Spin');
  await press(page, 'Solve');
  return page.keyboard.type(`${answer}\n`);
}

browserTest('a spreadsheet becomes a whole show with people and a bot, reloaded after every move', async () => {
  const page = await addingAList('show');
  await page.clock.install();
  const rows = [
    ['Word', 'Topic', 'Clue'],
    ['photosynthesis', 'Plants', 'Food from light'],
    ['root hairs', 'Plants', 'They drink'],
  ];
  const buffer = await writeXlsx(rows).toBuffer();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'Plants.xlsx', mimeType: 'application/octet-stream', buffer });
  await sees(page, '2 puzzles');
  await press(page, 'Use this list');
  await press(page, 'Add a player or team');
  await page.getByLabel('Who plays seat 3').selectOption('easy');
  // The page makes its seed from these, so the show is the same every time.
  await page.evaluate('crypto.getRandomValues = (bytes) => bytes.fill(3)');
  await press(page, 'Start');
  await button(page, 'Guess').waitFor();
  const current = async () => openSave(JSON.stringify(await keptGame(page))).match;
  const movers = new Set();
  for (let match = await current(); !match.view.over; match = await current()) {
    movers.add(`${match.view.act.name} ${match.seats[match.view.turn]?.name}`);
    await playOn(page, match);
    await expect.poll(async () => (await current()).step, { timeout: 15_000 }).toBeGreaterThan(match.step);
    await page.reload();
    await page.locator('.caption, .winners').waitFor();
  }
  await sees(page, 'photosynthesis', '.recap');
  expect(await page.locator('.standings li').count()).toBe(3);
  expect([...movers].join()).toMatch(/opener Player 1.*wheel Robo.*finale Player/);
});
