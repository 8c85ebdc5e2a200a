// What every browser must do: a game of each kind, a phone in a room, a reload and the one file.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { people, savedGame } from '../support/saved-games.ts';
import { startServer } from '../support/server.ts';
import { openWindow } from './webdriver.ts';

const ONE_FILE = new URL('../../dist/primetime.html', import.meta.url).href;
const LAPTOP = { width: 1366, height: 860 };
const PHONE = { width: 390, height: 760 };

/** `browser` gives what `openWindow` needs. */
export function scenarios(name, browser) {
  let server = null;
  let laptop = null;
  const visit = (path) => laptop.visit(`http://localhost:${server.port}/#/${path}`);

  const fits = (window = laptop) => expect.poll(window.overflow).toEqual({ across: 0, down: 0 });

  async function openSaved(saved) {
    const file = join(scratch(), 'game.json');
    writeFileSync(file, JSON.stringify(saved));
    await visit('');
    await laptop.choose(file);
  }

  async function useList(rows) {
    await laptop.press('My list');
    await laptop.press('Add a list');
    await laptop.fill('Your list', rows.join(Key.RETURN));
    await laptop.sees(`${rows.length} puzzles`, '.tally');
    await laptop.press('Use this list');
  }

  beforeAll(async () => {
    server = await startServer();
    laptop = await openWindow(browser(), LAPTOP);
    console.info(`${name} ${(await laptop.driver.getCapabilities()).getBrowserVersion()}`);
  });
  afterEach(async ({ task }) => {
    if (task.result.state === 'fail') console.error(`The screen says: ${await laptop.text('#app')}`);
    await laptop.checkFaults();
  });
  afterAll(() => Promise.all([laptop?.close(), server?.stop()]));

  test("the show's set-up fits", async () => {
    await visit('show');
    await laptop.find('Start');
    await fits();
  });

  test('Hi-Lo is won, across a reload', async () => {
    await visit('hilo?rig=42');
    await laptop.find('Guess');
    await laptop.type('50', Key.ENTER);
    await laptop.hears('50 is too high');
    await laptop.reload();
    await laptop.sees(/1\s*to\s*49/, '.bounds');
    await fits();
    await laptop.type('42', Key.ENTER);
    await laptop.hears('You found it after 2 guesses');
  });

  test('Three Strikes is won', async () => {
    await visit('strikes?rig=54307,7,0,3,4,5');
    for (const [position, digit] of [...'70345'].entries()) {
      await laptop.press('Pick a chip');
      await laptop.hears(`picked the digit: ${digit}`);
      if (position === 2) await fits();
      await laptop.press(`Position ${position}`);
    }
    await laptop.hears('The price of the car was: $54,307');
  });

  test('the Wheel spins, a computer player moves, and the puzzle is solved', async () => {
    const seats = [{ name: 'Ann' }, { name: 'Robo', bot: 'hard' }];
    const puzzles = [{ text: 'National Park Service', category: 'Things' }];
    await openSaved(savedGame('wheel', { seats, puzzles, rounds: 1 }, { rig: '20,5,0' }));
    await laptop.press('Spin');
    await laptop.hears('landed on 20');
    await laptop.type('n');
    await laptop.hears('2 found. Total: $40');
    await fits();
    await laptop.press('Pass');
    await laptop.hears(/Robo.*Bankrupt.*your turn/);
    await laptop.press('Solve');
    await laptop.type('national park service', Key.ENTER);
    await laptop.press('See the results');
    await laptop.sees('Ann wins!', '.winners');
  });

  test('the show goes from its Wheel to its ceremony', async () => {
    const setup = { seats: people('Foxes', 'Whales'), rounds: 1, puzzles: [{ text: 'Velvet' }], finale: 'none' };
    const hit = (match) => ({ type: 'guess', number: Number(match.backstage().answer) });
    const banked = { type: 'score', seat: 0, money: 0, total: 900 };
    await openSaved(savedGame('show', setup, {}, [hit, { type: 'next' }, banked]));
    await laptop.press('Solve');
    await laptop.type('velvet', Key.ENTER);
    await laptop.press('On with the show');
    await laptop.press('See the results');
    await laptop.sees('Foxes is the champion', '.winners');
    await fits();
  });

  test('Toss-up is played with buzzers', async () => {
    const setup = { seats: people('Foxes', 'Whales'), language: 'es', puzzles: [{ text: 'canción', clue: 'song' }] };
    await openSaved(savedGame('tossup', setup, {}, [{ type: 'turn' }, { type: 'pause', on: true }]));
    await laptop.press('Key 0: buzz for Whales');
    await laptop.sees('Whales buzzed!', '.caption');
    await fits();
    await laptop.press('Right: Whales');
    await laptop.press('See the results');
    await laptop.sees('Whales wins!');
  });

  test("a phone joins a room, reloads, and answers a word of the host's list", async () => {
    const opening = openWindow(browser(), PHONE);
    onTestFinished(async () => (await opening).close());
    await visit('tossup');
    await useList(['la canción - the song', 'la mariposa - the butterfly', 'el árbol - the tree']);
    await laptop.press('Keep my order');
    await laptop.press('Play with phones');
    await laptop.find('Let phones join');
    await fits();
    await laptop.press('Let phones join');
    await expect.poll(async () => (await (await fetch(`${server.url}health`)).json()).lan).toBe('on');
    const phone = await opening;
    await phone.visit(`${server.url}#/join/${await laptop.text('.room-code b')}`);
    await phone.fill('Your name', 'Zoë', Key.ENTER);
    await laptop.sees('Zoë', '.team');
    await fits();
    await phone.reload();
    await phone.sees('You are in, Zoë');
    await laptop.press('Start');
    await laptop.press('Pause');
    await phone.sees('the song', '.clue');
    await fits(phone);
    await phone.fill('Your answer', 'la canción', Key.ENTER);
    await phone.sees(/Correct! \d+ points/, '.caption');
    await phone.checkFaults();
  });

  test('the one file plays from the disk, with its coach, and keeps its game', async () => {
    await laptop.visit(`${ONE_FILE}#/wheel?seats=person,hard&rounds=1&rig=20&hints=1`);
    await laptop.press('Hint');
    await laptop.sees(/\d+%/, '.caption');
    await laptop.press('Spin');
    await laptop.hears('landed on 20');
    await laptop.visit(ONE_FILE);
    await laptop.press('Carry on');
    await laptop.sees('landed on 20', '.caption');
    await fits();
  });
}
