// Walks through a room's screens with a whole class in it, and stops at each.
import { connectRoom, createRoom, joinRoom } from '../../src/rooms/client.ts';
import { button, press, SIZES, sees } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

/** What the server tells phones to open. Nothing connects to it. */
export const PUBLIC_URL = 'http://192.168.1.20:7746/';

const CLASS = 'Otter Comet Maple Pixel Falcon Mango Robin Tango Willow Ziggy Pebble Nova Badger Juniper Echo'.split(
  ' ',
);

const LIST =
  'The water cycle\tScience\tRain, rivers and clouds take turns in it\nNorthern lights\tNature\tA glow in the sky';

export const startBehindProxy = () => startServer({ args: ['--proxy', PUBLIC_URL] });

async function openRoom(laptop, url) {
  await laptop.goto(`${url}#/wheel`);
  await laptop.getByLabel('My list').check();
  await press(laptop, 'Add a list');
  await laptop.getByLabel('Your list').fill(`Word\tTopic\tClue\n${LIST}`);
  await sees(laptop, '2 puzzles');
  await press(laptop, 'Use this list');
  await laptop.getByLabel('Keep my order').check();
  await press(laptop, 'Play with phones');
  for (const teams of [3, 4]) {
    await press(laptop, 'Teams: one more');
    await laptop
      .locator('.team')
      .nth(teams - 1)
      .waitFor();
  }
  return laptop.locator('.room-code b').innerText();
}

/** Spins until a consonant can be called, and calls it. */
async function call(laptop, letter) {
  const prompt = laptop.locator('.choices, .actions.waiting').getByText('Call a consonant');
  // A spin can land between the look and the click. Then the click falls on the prompt, which does nothing.
  while (!(await prompt.isVisible())) await button(laptop, 'Spin').or(prompt).click();
  await press(laptop, letter);
  await laptop.getByRole('button', { name: `${letter}, called` }).waitFor();
}

/** Toss-up on the projector, in the middle of its second word. */
async function* lesson(laptop, url) {
  const list = [
    { text: 'habitat', category: 'Biology', clue: 'Where an animal lives' },
    { text: 'food chain', category: 'Biology', clue: 'Who eats whom, from grass to hawk' },
  ];
  const teams = ['Red Team', 'Blue Team', 'Green Team'];
  const plan = { game: 'tossup', teams, options: { rounds: 2, pace: 'slow' }, puzzles: { list, inOrder: true } };
  const { code, hostToken } = await createRoom(plan, url);
  const host = connectRoom({ code, token: hostToken, url });
  const phones = [];
  const reaches = (connection, test) =>
    new Promise((resolve) => connection.subscribe(({ state }) => state && test(state) && resolve(undefined)));
  async function answer(round, count) {
    for (const phone of phones.slice(0, count)) {
      await reaches(phone, ({ snapshot }) => snapshot?.view.round === round);
      await phone.send({ type: 'answer', round, text: list[round - 1].text });
    }
  }
  try {
    for (const name of CLASS) phones.push(connectRoom({ ...(await joinRoom(code, name, { url })), url }));
    await laptop.goto(`${url}#/watch/${code}`);
    await reaches(host, (state) => state.teams.every(({ present }) => present === CLASS.length / teams.length));
    await host.act({ type: 'start' });
    await answer(1, 11);
    for (const type of ['reveal', 'next', 'turn', 'turn', 'turn']) await host.send({ type });
    await answer(2, 8);
    await sees(laptop, '8 of 15 answered');
    yield ['tossup', laptop];
  } finally {
    for (const connection of [host, ...phones]) connection.close();
  }
}

/** Gives a screen's name and the page that shows it. `device` makes a page of a given size. */
export async function* roomTour(device, url) {
  const [laptop, phone] = [await device(SIZES.old), await device(SIZES.phone)];
  const code = await openRoom(laptop, url);
  yield ['empty-lobby', laptop];
  await phone.goto(`${url}#/join/${code}`);
  await phone.getByLabel('Your name').fill('Sunny');
  yield ['join', phone];
  await press(phone, 'Join');
  await sees(phone, 'You are in');
  yield ['seated', phone];
  const others = [];
  try {
    for (const name of CLASS) others.push(connectRoom({ ...(await joinRoom(code, name, { url })), url }));
    await sees(laptop, '16 phones here');
    yield ['lobby', laptop];
    for (const [name, screen] of [
      ['Options', 'lobby-options'],
      ['Players', 'lobby-players'],
      ['More', 'lobby-more'],
    ]) {
      await press(laptop, name);
      yield [screen, laptop];
      await press(laptop, 'Close');
    }
    await press(laptop, 'Start');
    await phone.locator('.choices').waitFor();
    yield ['my-turn', phone];
    for (const letter of 'TCL') await call(laptop, letter);
    yield ['room', laptop];
    await laptop.goto(`${url}#/backstage/${code}`);
    await sees(laptop, 'For your eyes only');
    yield ['backstage', laptop];
    await press(laptop, 'Room');
    yield ['room-dialog', laptop];
  } finally {
    for (const other of others) other.close();
  }
  yield* lesson(laptop, url);
}
