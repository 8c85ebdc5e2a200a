// My lists: the editor, bringing a list in, and the backup.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { button, press, sees, settled } from '../support/browser.ts';
import { read } from '../support/lists.ts';
import { browserSuite, browserTest, downloaded, focusGoesTo, stored } from './suite.ts';

const suite = browserSuite();
const BACKUP = readFileSync('test/web/fixtures/backup-v1.json');

const file = (name, contents) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
const cell = (page, name) => page.getByLabel(name, { exact: true });

/** The rows that are drawn, as `word|clue|category`, without the blank one at the end. */
const shows = (page, rows) =>
  expect
    .poll(() =>
      page
        .locator('.cells')
        .evaluateAll((rows) =>
          rows.slice(0, -1).map((row) => [...row.querySelectorAll('input')].map(({ value }) => value).join('|')),
        ),
    )
    .toEqual(rows);

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function newList() {
  const page = await suite.visit();
  await page.getByRole('link', { name: 'My lists' }).click();
  await press(page, 'Type a new list');
  await focusGoesTo(page, 'Word, row 1');
  return page;
}

browserTest('a list is typed, pasted into, reordered and undone by keyboard, and is kept and played', async () => {
  const page = await newList();
  await keys(page, ...'cat', 'Tab', ...'purrs', 'Enter', ...'dog', 'Tab', ...'barks', 'Enter');
  await paste(page, 'hen\t"lays\neggs"\tFarm\textra\r\ncow\tmoos\r\n');
  await sees(page, 'Pasted 2 rows. 1 column did not fit.');
  await keys(page, 'Shift+ArrowDown', 'Alt+ArrowUp');
  await shows(page, ['cat|purrs|', 'hen|lays eggs|Farm', 'cow|moos|', 'dog|barks|']);
  await keys(page, 'Delete');
  await shows(page, ['cat|purrs|', 'dog|barks|']);
  await keys(page, 'Control+z', 'Control+z', 'Control+z');
  // The same key on a Russian keyboard.
  await page.locator(':focus').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await shows(page, ['cat|purrs|', 'dog||']);
  await keys(page, 'Control+y', 'Control+Home', 'Control+Enter');
  await page.keyboard.type('Cat');
  await sees(page, '1 row will not play');
  await page.getByLabel('Name of the list').fill('Pets');
  await settled(page);
  await page.reload();
  await shows(page, ['Cat||', 'cat|purrs|', 'dog|barks|']);
  await press(page, '1 row will not play');
  await sees(page, 'Row 2: This repeats row 1.');
  await press(page, 'Play');
  await press(page, /Wheel/);
  await sees(page, 'Pets · 2 puzzles · English', '.chip.on');
});

browserTest('a list is added to, turned over, exported, duplicated and deleted', async () => {
  const page = await newList();
  await paste(page, 'year\taño\tTime\n-ing\t=gerundio, "ndo"');
  await press(page, 'Add from a file');
  await page.getByLabel('Choose a file').setInputFiles(file('more.csv', 'Word;Meaning\nboy;niño'));
  await sees(page, '1 puzzle', '.tally');
  await press(page, 'Use this list');
  await press(page, 'Swap word and clue');
  await keys(page, 'Control+z');
  await shows(page, ['year|año|Time', '-ing|=gerundio, "ndo"|', 'boy|niño|']);
  await keys(page, 'Control+y');
  await shows(page, ['año|year|Time', '=gerundio, "ndo"|-ing|', 'niño|boy|']);
  expect(await page.getByRole('combobox', { name: 'Language', exact: true }).inputValue()).toBe('es');
  const csv = await downloaded(page, () => press(page, 'Export as CSV'));
  expect(csv).toContain(`"'=gerundio`);
  expect(await read(csv)).toBe('año [Time] (year) / =gerundio, "ndo" (-ing) / niño (boy)');
  await page.getByLabel('Name of the list').fill('Spanish');
  await press(page, 'Duplicate');
  await expect.poll(() => page.getByLabel('Name of the list').inputValue()).toBe('Spanish (copy)');
  // A large phone on its side is wide, and yet has the narrow layout.
  await page.setViewportSize({ width: 844, height: 390 });
  expect(await button(page, 'Share').count()).toBe(1);
  await press(page, 'Delete list');
  await press(page, 'Yes');
  await expect.poll(() => page.locator('.list-cards b').allInnerTexts()).toEqual(['Spanish']);
});

browserTest('of 25,000 rows only a few are drawn, and a typo far down is found, mended and kept', async () => {
  const page = await newList();
  await paste(page, Array.from({ length: 25_000 }, (_, n) => (n === 20_000 ? 'recieve' : `entry ${n}`)).join('\n'));
  await page.getByLabel('Find').fill('RECIE');
  await cell(page, 'Word, row 20,001').fill('receive');
  expect(await page.locator('.cells').count()).toBeLessThan(60);
  await keys(page, 'Control+End');
  await cell(page, 'Word, row 25,000').waitFor();
  await page.getByRole('link', { name: 'My lists' }).click();
  await sees(page, '25,000 puzzles', '.list-cards');
  await settled(page);
  expect(Object.values((await stored(page)).bodies)[0][20_000].text).toBe('receive');
});

browserTest('two windows on one list follow each other', async () => {
  const page = await newList();
  await page.keyboard.type('cat');
  await settled(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, 'Word, row 2').fill('dog');
  await shows(page, ['cat||', 'dog||']);
});

browserTest('bringing a list shows each column’s role, says what is left out, and survives Escape', async () => {
  const page = await suite.visit('lists');
  await press(page, 'Add a list');
  const text = 'Word\tPage\tMeaning\tTopic\ncafé\t4\tcoffee\tDrinks\ntea\t5\tleaves\tDrinks';
  await page.getByLabel('Your list').fill(text);
  await keys(page, 'Escape');
  await press(page, 'Add a list');
  expect(await page.getByLabel('Your list').inputValue()).toBe(text);
  await sees(page, 'Row 1 is taken as headings. Not used: Page.');
  await sees(page, 'Which language are the words in?');
  await sees(page, 'café', '.preview');
  await page.getByLabel(/^Meaning/).selectOption('Word');
  await sees(page, 'café', 'td[data-role=clue]');
  await page.getByLabel(/^Topic/).selectOption('Not used');
  await page.getByLabel('The first row is headings').uncheck();
  await sees(page, '3 puzzles');
  await press(page, 'Use this list');
  await shows(page, ['Meaning|Word|', 'coffee|café|', 'leaves|tea|']);
});

browserTest('a backup restores everything, replaces nothing, and holds no room’s token', async () => {
  const page = await suite.visit('lists');
  const restore = (contents) => page.getByLabel('Restore a backup').setInputFiles(file('backup.json', contents));
  await restore(BACKUP);
  await sees(page, 'Restored 1 list and 1 game.');
  const { items } = JSON.parse(BACKUP);
  const withRoom = JSON.stringify({
    ...JSON.parse(BACKUP),
    items: [{ key: 'room:ABCD', summary: { host: 'secret' } }],
  });
  await restore(withRoom);
  await sees(page, 'here already');
  expect(JSON.parse(await downloaded(page, () => press(page, 'Back up everything'))).items).toEqual(items);

  await page.getByRole('link', { name: /Animales/ }).click();
  await cell(page, 'Word, row 2').fill('gata');
  await page.getByRole('link', { name: 'My lists' }).click();
  await restore(BACKUP);
  await sees(page, 'Restored 1 list and 0 games.');
  await restore(BACKUP);
  await sees(page, 'here already');
  expect(await page.locator('.list-cards b').allInnerTexts()).toEqual(['Animales', 'Animales (from backup)']);
  expect((await stored(page)).bodies['list:l1'][1].text).toBe('gata');

  await restore(BACKUP.subarray(0, 200));
  await sees(page, 'not a Primetime backup, or it is damaged');
  await restore('{"format":"primetime-backup","version":2}');
  await sees(page, 'newer Primetime');
  await restore(readFileSync('test/fixtures/saves/hilo-v2.json'));
  await sees(page, 'on the home screen, with Open a saved game');
  await restore(readFileSync('test/fixtures/hand-in-v1.json'));
  await sees(page, 'under My lists, with Collect homework');
  await page.getByLabel('Collect homework').setInputFiles(file('backup.json', BACKUP));
  await sees(page, 'under My lists, with Restore a backup');
  await press(page, 'Add a list');
  await page.locator('dialog input[type=file]').setInputFiles(file('backup.json', BACKUP));
  await sees(page, 'under My lists, with Restore a backup', 'dialog');
  await page.goto(`${suite.url}#/play/g1`);
  await page.locator('.caption, .winners').waitFor();
});
