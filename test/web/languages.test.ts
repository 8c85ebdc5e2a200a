// The screens in other languages than English: each device's own, with nothing left untranslated.
import { expect } from 'vitest';
import { EN } from '../../src/messages/en/index.ts';
import { loadWording, SCREEN_LANGUAGE_CODES, SCREEN_LANGUAGES } from '../../src/messages/languages.ts';
import { SIZES, sees } from '../support/browser.ts';
import { savedWheel } from '../support/saved-games.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest, downloaded } from './suite.ts';

const { suite, url, create, connect, screen } = await roomSuite();

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const wordsOf = (catalogue) => new Set(wordsIn(Object.values(catalogue).join(' ')));

/** All that a page shows or tells a screen reader, but for the names of the languages in their switch. */
const everything = (page) =>
  page.evaluate(() => {
    const labels = [...document.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    );
    const texts = [...document.querySelectorAll('body *:not(script, noscript, style, option[lang])')].flatMap(
      (element) => [...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    );
    return [document.title, ...labels, ...texts].filter(Boolean).join(' ');
  });

/** A device in a language, which notes each word on it that only the English catalogue has. */
async function speaking(language, path, viewport) {
  const page = await screen(path, viewport, { locale: language });
  const wording = await loadWording(language);
  const [english, own] = [wordsOf(EN), wordsOf(await SCREEN_LANGUAGES[language].load())];
  page.say = (id, values) => wording.text({ id, values });
  page.english = new Set();
  page.look = async () => {
    for (const word of wordsIn(await everything(page)))
      if (english.has(word) && !own.has(word) && word !== 'alt') page.english.add(word);
  };
  return page;
}

/** A room with the host's laptop in one language and a pupil's phone in another, and a scripted host to play it. */
async function room(plan, hostLanguage, pupilLanguage) {
  const { code, hostToken } = await create({ teams: ['Ära', 'Ёж'], ...plan });
  const laptop = await speaking(hostLanguage, `backstage/${code}?key=${hostToken}`, SIZES.old);
  const projector = await speaking(pupilLanguage, `watch/${code}`, SIZES.old);
  const phone = await speaking(pupilLanguage, `join/${code}`, SIZES.small);
  await phone.getByLabel(phone.say('join.name')).fill('Юля');
  await phone.look();
  await phone.keyboard.press('Enter');
  await sees(laptop, 'Юля');
  const host = await connect({ code, token: hostToken, backstage: true });
  const pages = [laptop, projector, phone];
  const look = () => Promise.all(pages.map((page) => page.look()));
  await look();
  await host.act({ type: 'start' });
  await Promise.all(pages.map((page) => page.locator('.caption').first().waitFor({ state: 'attached' })));
  const play = async (move) => {
    await look();
    expect(await host.send(move)).toBeNull();
  };
  return { laptop, phone, pages, play, look, state: () => host.feed.state };
}

const PUZZLES = [
  { text: 'Brücke', category: 'Ort', clue: 'мост' },
  { text: 'Fenster', clue: 'окно' },
];

browserTest('a whole show has no English, with the host in German and the class in Russian', async () => {
  const plan = { game: 'show', language: 'de', puzzles: { list: PUZZLES }, options: { rounds: 1 } };
  const { pages, play, look, state } = await room(plan, 'de', 'ru');
  await play({ type: 'guess', number: 0 });
  await play({ type: 'guess', number: Number(state().backstage.answer) });
  for (const move of [
    { type: 'next' },
    { type: 'solve', text: 'Tür' },
    { type: 'spin' },
    { type: 'undo' },
    { type: 'judge', right: true },
  ])
    await play(move);
  for (const move of [
    { type: 'score', seat: 0, money: 0, total: 1250 },
    { type: 'next' },
    { type: 'pick' },
    { type: 'quit' },
  ])
    await play(move);
  await Promise.all(pages.map((page) => page.locator('.standings').waitFor()));
  await look();
  expect(pages.flatMap((page) => [...page.english])).toEqual([]);
});

browserTest('a Toss-up lesson and its report have none, with the host in Russian and the class in German', async () => {
  const plan = {
    game: 'tossup',
    language: 'de',
    puzzles: { list: PUZZLES, inOrder: true },
    options: { rounds: 2, pace: 'slow' },
  };
  const { laptop, phone, pages, play, look, state } = await room(plan, 'ru', 'de');
  for (const [round, answers] of [['Bruke', 'Brucke'], ['Fenster']].entries()) {
    if (round > 0) await play({ type: 'next' });
    await sees(phone, PUZZLES[round].clue);
    for (const text of answers) {
      await phone.locator('.answer-box input').fill(text);
      await phone.keyboard.press('Enter');
      await until(() => state().backstage.sheet.attempts.at(-1)?.text).toBe(text);
      await look();
    }
    await until(() => state().snapshot.view.phase).toBe('revealed');
  }
  await laptop
    .getByRole('button', { name: laptop.say('report.title'), exact: true })
    .first()
    .click();
  await sees(laptop, 'Bruke', 'table');
  await look();
  expect(pages.flatMap((page) => [...page.english])).toEqual([]);
});

browserTest("a device takes its browser's language, loads no other, and keeps one that is chosen", async () => {
  const page = await suite.device({ locale: 'pl-PL' });
  const fetched = [];
  page.on('response', async (response) => fetched.push(await response.text().catch(() => '')));
  const [polish, greek] = await Promise.all(['pl', 'el'].map((code) => SCREEN_LANGUAGES[code].load()));
  await page.goto(`${url}#/`);
  await sees(page, polish['hilo.tagline']);
  expect([await page.locator('html').getAttribute('lang'), fetched.join().includes(greek['hilo.tagline'])]).toEqual([
    'pl-PL',
    false,
  ]);
  await page.getByLabel(polish['widgets.language']).selectOption('Ελληνικά');
  await sees(page, greek['hilo.tagline']);
  await until(async () => (await page.reload()) && page.locator('html').getAttribute('lang')).toBe('el');
});

browserTest('the language chosen last stays, though an earlier choice arrives after it', async () => {
  const page = await suite.visit();
  const menu = page.locator('.language-switch select');
  await menu.waitFor();
  const held = new Promise((resolve) => page.route('**/de-*.js', resolve));
  await menu.selectOption('de');
  const german = await held;
  await menu.selectOption('fr');
  await sees(page, (await SCREEN_LANGUAGES.fr.load())['hilo.tagline']);
  await german.continue();
  await page.evaluate(`import('${german.request().url()}').then(() => new Promise(requestAnimationFrame))`);
  expect(await menu.inputValue()).toBe('fr');
});

browserTest("the calculator and a CSV file follow the locale, and the board keeps the list's language", async () => {
  const page = await speaking('de', 'millionaire', SIZES.old);
  const amount = page.getByLabel(page.say('millionaire.amount'));
  await amount.fill('10.000,50 €');
  await sees(page, /1\.012\.621,27\s€/, '.outcome');
  await amount.fill('£500');
  await sees(page, /500,00\s£/, '.outcome');
  await amount.fill('10,000');
  await sees(page, page.say('millionaire.which'));
  await page.getByRole('button', { name: /^10\.000,00/ }).click();
  await sees(page, /1\.012\.570,64\s€/, '.outcome');

  const saved = savedWheel(['año'], { language: 'es', moves: [{ type: 'judge', right: true }] });
  await page.goto(`${url}#/`);
  await page
    .getByLabel(page.say('home.open'))
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(saved)) });
  await sees(page, 'año', '[lang=es]');
  const csv = await downloaded(page, () =>
    page.getByRole('button', { name: page.say('scoreboard.scoresCsv') }).click(),
  );
  expect(csv).toContain('1;Player 1;0;');
});

browserTest("the Wheel's four choices fit the narrowest phone in every language", async () => {
  const page = await suite.open(savedWheel(['cat nap']), { viewport: SIZES.small });
  await page.getByRole('button', { name: 'Menu' }).click();
  const outside = (buttons) =>
    buttons
      .filter(
        (button) =>
          button.getBoundingClientRect().right > innerWidth ||
          button.getBoundingClientRect().left < 0 ||
          button.scrollWidth > button.clientWidth + 1,
      )
      .map(({ textContent }) => textContent);
  for (const language of SCREEN_LANGUAGE_CODES) {
    await page.locator('.language-switch select').selectOption(language);
    await sees(page, (await SCREEN_LANGUAGES[language].load())['stage.wheel.buy'], '.choices');
    await page.evaluate('document.fonts.ready');
    expect(await page.locator('.choices .button').evaluateAll(outside), language).toEqual([]);
  }
});
