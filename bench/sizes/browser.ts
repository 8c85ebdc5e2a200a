// From a press or a chosen file until the result is on the page, in Chromium. Each includes the script's own round trips.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packList } from '../../src/words/shared-list.ts';
import { button, device, launch, openSaved, press, settled } from '../../test/support/browser.ts';
import { savedLesson } from '../../test/support/lessons.ts';
import { savedWheel, spinAndCall } from '../../test/support/saved-games.ts';
import { staticHost } from '../../test/support/static-host.ts';
import { feature, OFFICE_FILES, onDisk, pupilName, puzzlesOf, savedPractice, tabbed, timed, times } from './inputs.ts';

const [host, browser] = await Promise.all([staticHost(), launch()]);
const ONE_FILE = pathToFileURL('dist/primetime.html').href;

export async function stop() {
  await browser.close();
  host.close();
}

/** A feature whose time is that of the function that `prepare` gives, on a new device. */
const onPage = (name: string, usual: number, prepare) =>
  feature(name, usual, async (size) => {
    const page = await device(browser, []);
    const ms = await timed(await prepare(page, size));
    await page.context().close();
    return ms;
  });

/** Playwright looks ever less often for what it awaits, so the page itself looks at each frame. */
const shows = (page, selector: string, count = 1) =>
  page.waitForFunction(([selector, count]) => document.querySelectorAll(selector).length >= count, [selector, count]);

const says = (page, text: string) => page.waitForFunction((text) => document.body.textContent.includes(text), text);

/** Finding a button by its role takes Playwright long on a large page, so that is done before the clock starts. */
async function pressing(page, name: string, then: () => unknown) {
  const handle = await button(page, name).elementHandle();
  return () => Promise.all([then(), handle.dispatchEvent('click')]);
}

const downloading = (page, name: string) => pressing(page, name, () => page.waitForEvent('download'));

async function choosing(page, label: string, files, then: () => unknown) {
  const input = await page.getByLabel(label).elementHandle({ strict: false });
  return () => input.setInputFiles(files).then(then);
}

async function previewing(page, extension: string, contents, url = host.url) {
  await page.goto(`${url}#/lists`);
  await press(page, 'Add a list');
  return choosing(page, 'Choose a file', onDisk(extension, contents), () => shows(page, '.preview'));
}

async function editing(page, rows: number) {
  await (await previewing(page, 'tsv', tabbed(puzzlesOf(rows))))();
  await press(page, 'Use this list');
  await page.getByLabel('Word, row 2', { exact: true }).focus();
}

function longWheel(rounds: number) {
  const round = [...spinAndCall('TSRNLDHCMP'), { type: 'judge', right: true }, { type: 'next' }];
  const moves = times(rounds - 1, () => round).flat();
  return savedWheel('The quick brown fox jumps over a lazy dog', {
    rounds,
    rig: times(rounds * 10, () => 5).join(),
    moves,
  });
}

async function opening(page, saved) {
  await page.goto(`${host.url}#/`);
  return choosing(page, 'Open a saved game', onDisk('json', JSON.stringify(saved)), () =>
    shows(page, '.caption, .winners'),
  );
}

async function beforeReport(page, pupils: number) {
  await openSaved(page, host.url, savedLesson(pupils, 50));
  await press(page, 'Report');
  return pressing(page, 'Yes', () => shows(page, '.answers tbody tr', pupils));
}

/** A backup of this many lessons, each of 30 pupils and 20 words. */
async function restoring(page, lessons: number) {
  const backup = JSON.parse(readFileSync('test/web/fixtures/backup-v1.json', 'utf8'));
  const summary = { ...backup.items[0].summary, game: 'tossup', over: true };
  const lesson = savedLesson(30, 20);
  const items = times(lessons, (i) => ({
    key: `game:g${i}`,
    summary,
    body: JSON.stringify({ ...lesson, seed: `${i}` }),
  }));
  await page.goto(`${host.url}#/lists`);
  return choosing(page, 'Restore a backup', onDisk('json', JSON.stringify({ ...backup, items })), () =>
    says(page, 'Restored'),
  );
}

export const FEATURES = [
  onPage('open a game of N rounds', 5, (page, rounds) => opening(page, longWheel(rounds))),
  onPage('store and show a move after N rounds', 5, async (page, rounds) => {
    await openSaved(page, host.url, longWheel(rounds));
    return pressing(page, 'Spin', () => shows(page, '.calling'));
  }),
  onPage('open a lesson of N pupils and 50 words', 30, (page, pupils) => opening(page, savedLesson(pupils, 50))),
  onPage('draw its whole report', 30, beforeReport),
  onPage('save that as CSV', 30, async (page, pupils) => {
    await (await beforeReport(page, pupils))();
    return downloading(page, 'Save as CSV');
  }),
  onPage('preview a .tsv of N rows', 2500, (page, rows) => previewing(page, 'tsv', tabbed(puzzlesOf(rows)))),
  ...['xlsx', 'docx'].map((extension) =>
    onPage(`preview a .${extension} of N rows`, 500, (page, rows) =>
      previewing(page, extension, OFFICE_FILES[extension](puzzlesOf(rows))),
    ),
  ),
  onPage('preview a .xlsx of N rows, in the one file', 500, (page, rows) =>
    previewing(page, 'xlsx', OFFICE_FILES.xlsx(puzzlesOf(rows)), ONE_FILE),
  ),
  onPage('type ten letters into a list of N, and keep them', 2500, async (page, rows) => {
    await editing(page, rows);
    return () => page.keyboard.type('ten letter').then(() => settled(page));
  }),
  onPage('export a list of N', 2500, async (page, rows) => {
    await editing(page, rows);
    return downloading(page, 'Export as CSV');
  }),
  onPage('start the Wheel on a list of N', 2500, async (page, rows) => {
    await editing(page, rows);
    await press(page, 'Play');
    await press(page, /Wheel/);
    return pressing(page, 'Start', () => shows(page, '.word'));
  }),
  onPage('share a list of N', 20, async (page, rows) => {
    await editing(page, rows);
    return pressing(page, 'Share', () => says(page, 'Save as a page'));
  }),
  onPage('save a list of N as a page', 20, async (page, rows) => {
    await editing(page, rows);
    await press(page, 'Share');
    return downloading(page, 'Save as a page');
  }),
  onPage('open homework of N words from its link', 20, (page, words) => {
    const link = `${host.url}#/homework/${packList({ name: 'Words', language: 'en', puzzles: puzzlesOf(words) })}`;
    return () => page.goto(link).then(() => shows(page, '.word'));
  }),
  onPage('collect homework from N pupils', 30, async (page, pupils) => {
    const puzzles = puzzlesOf(20);
    const handIn = JSON.parse(readFileSync('test/fixtures/hand-in-v1.json', 'utf8'));
    const files = times(pupils, (i) => {
      const [record] = savedPractice(puzzles).records;
      return onDisk('json', JSON.stringify({ ...handIn, pupil: pupilName(i), practice: `p${i}`, record }));
    });
    await page.goto(`${host.url}#/lists`);
    return choosing(page, 'Collect homework', files, () => shows(page, '.answers tbody tr', pupils));
  }),
  onPage('restore a backup of N lessons', 30, restoring),
  onPage('back up N lessons', 30, async (page, lessons) => {
    await (await restoring(page, lessons))();
    return downloading(page, 'Back up everything');
  }),
  onPage('open the home screen with N lessons kept', 30, async (page, lessons) => {
    await (await restoring(page, lessons))();
    await page.goto(`${host.url}#/`);
    return () => page.reload().then(() => says(page, 'My games'));
  }),
  onPage('open the one file into a list of N, from its link', 20, (page, words) => {
    const link = `${ONE_FILE}#/homework/${packList({ name: 'Words', language: 'en', puzzles: puzzlesOf(words) })}`;
    return () => page.goto(link).then(() => shows(page, '.word'));
  }),
];
