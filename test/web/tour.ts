// Walks through every screen that needs no server, the fullest ones included, and stops at each.
import { RULE_SETS } from '../../src/games/wheel/rule-sets.ts';
import { packList } from '../../src/words/shared-list.ts';
import { allControls, button, fromMenu, openSaved, press, sees } from '../support/browser.ts';
import { file, saveHandIn } from '../support/homework.ts';
import { savedLesson } from '../support/lessons.ts';
import { people, savedGame, savedWheel, spinAndCall } from '../support/saved-games.ts';
import { PUBLIC_URL } from './room-tour.ts';

const TEAMS = people('Red Foxes', 'Blue Whales', 'Green Geckos', 'Golden Eagles', 'The Purple Parrot People', 'Tigers');

const LONG = {
  text: 'When the old lighthouse keeper finally climbed all the stairs, the storm had passed and every boat was safely home again',
  category: 'A very long sentence from a story about the sea',
  clue: 'It takes a long time to climb a tall tower. '.repeat(6).trim(),
};

const WORDS = [
  { text: 'Message in a bottle', category: 'Things' },
  { text: 'photosynthesis', category: 'Science', clue: 'How a leaf makes food from light' },
  { text: 'Northern lights', category: 'Nature' },
];

/** Each game's title, and the button of its first move. */
export const FIRST_MOVES = {
  'The Show': 'Guess',
  'The Wheel': 'Spin',
  'Three Strikes': 'Pick a chip',
  'Hi-Lo': 'Guess',
};

const right = { type: 'judge', right: true };
const next = { type: 'next' };
const hit = (match) => ({ type: 'guess', number: Number(match.backstage().answer) });
const score = (seat, money, total) => ({ type: 'score', seat, money, total });

async function* choosing(page) {
  await press(page, 'Title, prize and more');
  await page.getByLabel('Title of your show').fill('The Great Year Four End-of-Term Showdown');
  await page.getByLabel('Autumn').check();
  yield 'own-show';
  await press(page, 'Done');
  await press(page, 'Change the rules');
  await page.getByRole('radio', { name: 'Prize' }).check();
  await press(page, 'Use these rules');
  await page.getByRole('textbox', { name: 'Prize', exact: true }).fill('No homework');
  await page.getByText('More rules').click();
  yield 'change-the-rules';
  await press(page, 'Use these rules');
  yield 'setup-own-show';
}

async function* settingUp(page, url) {
  await page.goto(`${url}#/`);
  await sees(page, 'Three Strikes');
  yield 'home';
  for (const game of ['strikes', 'hilo', 'tossup', 'show', 'wheel']) {
    await page.goto(`${url}#/${game}`);
    await page.locator('.go').waitFor();
    if (game === 'show') for (let i = 0; i < 4; i++) await press(page, 'Add a player or team');
    yield `setup-${game}`;
    if (game === 'show') yield* choosing(page);
  }
  await page.getByLabel('Secret message').check();
  yield 'setup-message';
  await page.getByLabel('My list').check();
  await press(page, 'Add a list');
  await page
    .getByLabel('Your list')
    .fill(
      'Word\tTopic\tClue\nhabitat\tBiology\tWhere an animal lives\nfood chain\tBiology\tWho eats whom\n1066\tHistory\tA year',
    );
  await sees(page, '2 puzzles');
  yield 'new-list';
  await press(page, 'Use this list');
  yield 'setup-list';
  await page.goto(`${url}#/lists`);
  await sees(page, '2 puzzles');
  yield 'my-lists';
  await page.getByRole('link', { name: /2 puzzles/ }).click();
  await page.getByLabel('Word, row 3').fill('1066');
  await sees(page, '1 row will not play');
  yield 'list-editor';
  await page.goto(`${url}#/millionaire`);
  await sees(page, '60 years');
  yield 'millionaire';
}

async function* wheel(page, url) {
  await openSaved(
    page,
    url,
    savedWheel([WORDS[0], ...WORDS], {
      seats: TEAMS.slice(0, 3),
      rules: 'tv',
      rig: '1,2,4,6',
      rounds: 3,
      moves: [{ type: 'buzz', seat: 0 }, right, next, ...spinAndCall('XST'), { type: 'buy', letter: 'E' }],
    }),
  );
  yield 'wheel';
  await press(page, 'Solve');
  await page.keyboard.type('mag');
  yield 'wheel-solving';
  await press(page, 'Back');
  await press(page, 'Spin');
  yield 'wheel-calling';
  await press(page, 'How to play');
  yield 'rules';
  await press(page, 'Close');
  await page.goto(page.url().replace('#/play', '#/host'));
  await sees(page, 'For your eyes only');
  yield 'host-view';
  await allControls(page);
  await press(page, 'Names and scores');
  yield 'names-and-scores';
  await press(page, 'Close');
  const full = [
    ...spinAndCall('THS'),
    score(4, 1240, 12_500),
    { type: 'solve', text: 'no' },
    { type: 'giveUp' },
    { type: 'clock', seconds: 120 },
  ];
  await openSaved(page, url, savedWheel(LONG, { seats: TEAMS, rig: '20,20,20', moves: full }));
  yield 'wheel-long';
  await openSaved(
    page,
    url,
    savedWheel('electroencephalograph', { seats: people('Player 1'), rig: '9', moves: spinAndCall('L') }),
  );
  await page.locator('.chance').waitFor();
  yield 'wheel-one-word';
  await openSaved(
    page,
    url,
    savedWheel(['Żółta łódź', 'Dzień dobry'], {
      language: 'pl',
      typed: true,
      rig: '5',
      moves: [...spinAndCall('Ł'), right],
    }),
  );
  yield 'wheel-between';
}

const PICTURE = { text: 'Hot air balloon', category: 'Things', clue: '🎈🧺☁️' };
const PARTY = {
  base: 'tv',
  unit: 'EUR',
  tossUp: false,
  wedges: [...RULE_SETS.tv.wedges.slice(1), { prize: 'No homework' }],
};

/** A show of the host's own, from its opening to its ceremony, and the Wheel under other rules. */
async function* staged(page, url) {
  const own = { title: 'Grandma’s 80th Birthday Bash', prize: 'the last slice of cake', theme: 'candy' };
  const setup = { seats: TEAMS, rounds: 1, puzzles: WORDS, rules: PARTY, opener: 'tossup', finale: 'bonus', ...own };
  const show = (moves, change = {}) => openSaved(page, url, savedGame('show', { ...setup, ...change }, {}, moves));
  const beat = { type: 'beat' };
  const won = [{ type: 'buzz', seat: 4 }, right, next, score(4, 12_500, 0), right, next];
  const picks = [...'CDHO'].map((letter) => ({ type: 'call', letter }));
  await show([]);
  yield 'opening';
  await show([beat, beat, { type: 'pause', on: true }]);
  yield 'wheel-tossup';
  await show([...won, ...picks.slice(0, 2)], { theme: 'winter' });
  yield 'bonus-picking';
  await show([...won, ...picks], { theme: 'forest' });
  yield 'bonus';
  await show([...won, ...picks, right], { theme: 'autumn' });
  yield 'ceremony';
  await show([...won, { type: 'pick' }], { finale: 'strikes' });
  yield 'own-prize';
  const spins = { seats: TEAMS, rules: PARTY, rig: '3,3', moves: spinAndCall('HT') };
  await openSaved(page, url, savedWheel(WORDS[1], spins));
  await press(page, 'Host controls');
  yield 'host-controls';
  await press(page, 'Menu');
  yield 'menu';
  await press(page, 'Close');
  await openSaved(
    page,
    url,
    savedWheel(PICTURE, { rules: 'kids', rig: '0,2', moves: [...spinAndCall('O'), { type: 'spin' }] }),
  );
  yield 'wheel-kids';
}

async function* tossUp(page, url) {
  const buzzes = [
    { type: 'turn' },
    { type: 'buzz', seat: 1 },
    { type: 'judge', right: false },
    { type: 'buzz', seat: 4 },
  ];
  await openSaved(page, url, savedGame('tossup', { seats: TEAMS, puzzles: [LONG, ...WORDS] }, {}, buzzes));
  yield 'tossup-buzzed';
  const puzzles = [{ text: 'la bibliothèque', category: 'En ville', clue: 'the library' }];
  const wrong = { type: 'answer', text: 'la librairie' };
  await openSaved(
    page,
    url,
    savedGame('practice', { seats: people('Player 1'), language: 'fr', puzzles }, {}, [wrong]),
  );
  yield 'practice';
}

async function* others(page, url) {
  const picks = [
    { type: 'pick' },
    { type: 'place', position: 3 },
    { type: 'pick' },
    { type: 'pick' },
    { type: 'place', position: 1 },
    { type: 'pick' },
  ];
  await openSaved(page, url, savedGame('strikes', { seats: people('Player 1') }, { rig: '54307,4,X,3,3' }, picks));
  await page.locator('.chance').waitFor();
  yield 'strikes';
  await page.goto(page.url().replace('#/play', '#/host'));
  await sees(page, 'For your eyes only');
  yield 'strikes-host-view';
  await page.goto(page.url().replace('#/host', '#/play'));
  await page.locator('.host-strip').waitFor({ state: 'detached' });
  await press(page, /^Position 2/);
  await fromMenu(page, 'Quit');
  yield 'question';
  await press(page, 'Yes');
  await press(page, 'Review');
  await sees(page, 'Skill and luck');
  yield 'review';
  await press(page, 'Close');
  yield 'strikes-over';
  const guesses = [50, 75, 150, 56, 68].map((number) => ({ type: 'guess', number }));
  await openSaved(page, url, savedGame('hilo', { seats: TEAMS }, { rig: '62' }, guesses));
  await page.locator('.chance').waitFor();
  yield 'hilo';
  const evening = [
    hit,
    next,
    score(0, 85, 0),
    right,
    next,
    score(1, 140, 0),
    right,
    next,
    score(4, 0, 30),
    right,
    next,
    { type: 'quit' },
  ];
  await openSaved(page, url, savedGame('show', { seats: TEAMS, rounds: 3, puzzles: WORDS }, {}, evening));
  await sees(page, 'Save or share');
  yield 'results';
  await page.goto(`${url}#/`);
  await press(page, 'My games');
  await sees(page, 'under way');
  yield 'my-games';
  await press(page, 'Close');
}

async function* reporting(page, url) {
  await openSaved(page, url, savedLesson(16, 12));
  await press(page, 'Report');
  await press(page, 'Yes');
  await sees(page, 'Hardest words');
  yield 'report';
}

async function* homework(page, url) {
  await page.goto(`${url}#/list/${packList({ name: 'Words of the week', language: 'en', puzzles: WORDS })}`);
  await sees(page, '3 puzzles');
  yield 'shared-list';
  await press(page, 'Keep this list');
  await page.route('**/health', (route) => route.fulfill({ json: { app: 'primetime', addresses: [PUBLIC_URL] } }));
  await press(page, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  yield 'share';
  await page.goto(link.replace(PUBLIC_URL, url));
  await sees(page, 'not an exam');
  yield 'homework';
  await press(page, 'Show me');
  await press(page, 'Hand in');
  yield 'homework-early';
  await press(page, 'Close');
  for (const { text } of [...WORDS.slice(1), WORDS[0]]) {
    await page.getByLabel('Your answer').fill(text);
    await page.keyboard.press('Enter');
    await button(page, /Next word|Hand in/)
      .and(page.locator('main button'))
      .waitFor();
  }
  await press(page, 'Hand in');
  await page.getByLabel('Your name').fill('Otter');
  const text = await saveHandIn(page);
  yield 'homework-done';
  await page.goto(`${url}#/lists`);
  await page.getByLabel('Collect homework').setInputFiles([file('otter.json', text), file('essay.txt', 'My holiday')]);
  await sees(page, 'Added 1 pupil');
  yield 'homework-report';
}

export async function* tour(page, url) {
  for (const leg of [settingUp, wheel, staged, tossUp, others, reporting, homework]) yield* leg(page, url);
}
