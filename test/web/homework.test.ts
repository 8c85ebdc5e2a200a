// Sharing a list, practising it as homework, and the report on the files that are handed in.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from '../../src/messages/wording.ts';
import { worksOnlyNearby } from '../../src/web/route.ts';
import { gather, lessonFrom, readFiles } from '../../src/web/screens/homework/collection.ts';
import { packList } from '../../src/words/shared-list.ts';
import { LAN_NAME, press, SIZES, sees, settled } from '../support/browser.ts';
import { file, saveHandIn } from '../support/homework.ts';
import { browserSuite, browserTest, stored } from './suite.ts';

const suite = browserSuite();
const HAND_IN = readFileSync('test/fixtures/hand-in-v1.json', 'utf8');

const linkIn = (page) => page.getByLabel('Link', { exact: true }).inputValue();

async function answer(page, text) {
  await page.getByLabel('Your answer').fill(text);
  await page.keyboard.press('Enter');
  await settled(page);
}

const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  }, files);

browserTest('a list is imported, mended, shared, practised in a clean browser and handed in', async () => {
  const teacher = await suite.device();
  const url = suite.url.replace('127.0.0.1', LAN_NAME);
  await teacher.goto(`${url}#/lists`);
  await press(teacher, 'Add a list');
  const csv = 'Word,Clue\nhabitat,Where an animal lives\npredater,It hunts\nnectar,Bees drink it\n';
  await teacher.getByLabel('Choose a file').setInputFiles(file('Biology.csv', csv));
  await sees(teacher, '3 puzzles');
  await press(teacher, 'Use this list');
  await teacher.getByLabel('Word, row 2').fill('predator');
  await press(teacher, 'Share');
  await sees(teacher, 'works only on this network');
  await teacher.getByRole('img', { name: 'QR code' }).waitFor();
  const homework = await linkIn(teacher);
  await teacher.getByLabel('A copy for a colleague').check();

  const colleague = await suite.device();
  for (const _visit of ['first', 'second']) {
    await colleague.goto(await linkIn(teacher));
    await press(colleague, 'Keep this list');
    expect(await colleague.getByLabel('Word, row 2').inputValue()).toBe('predator');
  }
  expect(Object.keys((await stored(colleague)).bodies)).toHaveLength(1);

  const first = await suite.device({ viewport: SIZES.phone });
  await first.goto(homework);
  await sees(first, 'This is practice, not an exam');
  await answer(first, 'habitat');
  await answer(first, 'predater');
  await press(first, 'Hand in');
  await first.getByLabel('Your name').fill('Ann');
  const early = await saveHandIn(first);
  await settled(first);
  const pupil = await first.context().newPage();
  await first.close();
  await pupil.goto(homework);
  await sees(pupil, '“predater” is not it');
  await press(pupil, 'Show me');
  await answer(pupil, 'nectar');
  await answer(pupil, 'predator');
  await press(pupil, 'Hand in');
  await sees(pupil, 'predator', '.recap');
  const whole = await saveHandIn(pupil);

  await teacher.goto(`${url}#/`);
  await sees(teacher, 'Three Strikes');
  await drop(teacher, { 'early.json': early });
  await sees(teacher, 'Added 1 pupil.');
  await sees(teacher, 'Handed in before the end: Ann');
  await drop(teacher, { 'whole.json': whole, 'zoe.json': HAND_IN, 'cut.json': whole.slice(0, 200) });
  await sees(teacher, 'cut.json is damaged');
  expect(await teacher.locator('.file-notes p').allInnerTexts()).toEqual([
    'No pupil was added.',
    'cut.json is damaged, so ask for it again.',
    'Ann handed in the same practice more than once, and the furthest counts.',
    'zoe.json was left out: it is for other words, from the list “Französisch 1”.',
  ]);
  await teacher.goto(`${url}#/`);
  await teacher.reload();
  await press(teacher, 'My games');
  await teacher.getByRole('link', { name: /Homework Report Biology · 1 pupil/ }).click();
  await sees(teacher, 'This is practice, not an exam');
  expect(await teacher.locator('.answers tbody tr > *').allTextContents()).toEqual([
    'Ann 2 of 3',
    '✓ habitat',
    '✗ predater\n✗ (gave up)\n↻✓ predator',
    '✓ nectar',
  ]);
});

browserTest(
  'a link or a file that cannot be used gets one sentence, and so does a list too long to share',
  async () => {
    const puzzles = Array.from({ length: 201 }, (_, i) => ({ text: `word ${i}`, clue: `${(i + 7) ** 7}` }));
    const packed = packList({ name: 'Long', language: 'en', puzzles });
    const page = await suite.visit(`homework/${packed.slice(0, 500)}`);
    await sees(page, 'This link is damaged or was cut short, so ask for it again.', '[role=alert]');
    await page.goto(`${suite.url}#/homework/${packed}`);
    await sees(page, 'This link holds more than Primetime takes', '[role=alert]');
    await page.goto(`${suite.url}#/lists`);
    await page.getByLabel('Collect homework').setInputFiles(file('film.mp4', 'x'.repeat(2 ** 21 + 1)));
    await sees(page, 'film.mp4 is larger than 2 MB, which is the limit for a homework file.');

    await page.route('**/health', (route) => route.fulfill({ json: { app: 'primetime', addresses: [] } }));
    await page.goto(`${suite.url}#/list/${packed}`);
    await press(page, 'Keep this list');
    await press(page, 'Share');
    await sees(page, 'works only on this computer');
    await sees(page, 'too long for a QR code');
    await page.getByLabel('Homework for pupils').check();
    await sees(page, 'Homework takes up to 200 words, and this list has 201.');
  },
);

async function gathered(files) {
  const read = await readFiles(Object.entries(files).map(([name, text]) => new File([text], name)));
  const { handIns, notes } = gather([], read.arrivals);
  const rows = lessonFrom(handIns).report.pupils.map(({ name, cells }) => [name, ...cells.map(({ mark }) => mark)]);
  return { rows, notes: [...read.notes, ...notes].map((note) => english(note)) };
}

test('a hand-in of version 1 opens, also with a byte order mark', async () => {
  for (const start of ['', '\ufeff'])
    expect(await gathered({ a: start + HAND_IN })).toEqual({ rows: [['Zoë', 'nearly', 'wrong', 'right']], notes: [] });
});

test('namesakes each have a row, and the list that most files are for is the one reported', async () => {
  const { rows, notes } = await gathered({
    odd: HAND_IN.replaceAll('demain', 'hier'),
    a: HAND_IN,
    b: HAND_IN.replace('k3v9q0d1ab', 'another'),
    newer: HAND_IN.replace('"version":1', '"version":2'),
    edited: HAND_IN.replace('"pass"', '"win"'),
    essay: 'My holiday',
  });
  expect(rows.map(([name]) => name)).toEqual(['Zoë', 'Zoë (2)']);
  expect(notes).toEqual([
    'newer was made by a newer Primetime, so update this one to open it.',
    'edited is damaged, so ask for it again.',
    'essay is not a Primetime homework file.',
    'odd was left out: it is for other words, from the list “Französisch 1”.',
    'There are different practices under the name Zoë, and each has a row.',
  ]);
});

test('an address of a private network is told from one on the internet', () => {
  const nearby = ['192.168.1.20:7746', '10.0.0.7', '172.20.1.1', 'staffroom', 'laptop.local', '[fd00::1]'];
  const far = ['school.example.org', '172.32.0.1', '10.example.org', '[2001:db8::1]'];
  expect([...nearby, ...far].filter((host) => worksOnlyNearby(`http://${host}/`))).toEqual(nearby);
});
