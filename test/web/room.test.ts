// A room in Chromium: a host, a projector and three phones, on a plain-http name that is not a secure context.
import { expect, onTestFinished } from 'vitest';
import { allControls, boardText, button, press, SIZES, sees } from '../support/browser.ts';
import { roomSuite, toldToHost } from './room-suite.ts';
import { PUBLIC_URL, startBehindProxy } from './room-tour.ts';
import { browserTest, focusGoesTo, podiums, wholePage } from './suite.ts';

const { suite, server, url, screen, join, forgive } = await roomSuite();

async function openRoom(address, game, list) {
  const page = await screen(game, SIZES.old, { address });
  if (list) {
    await page.getByLabel('My list').check();
    await press(page, 'Add a list');
    await page.getByLabel('Your list').fill(list);
    await sees(page, /\d puzzle/, '.tally');
    await press(page, 'Use this list');
    await page.getByLabel('Keep my order').check();
  }
  await press(page, 'Play with phones');
  return { laptop: page, code: await page.locator('.room-code b').innerText() };
}

browserTest('a whole show is played from three phones', { timeout: 180_000 }, async () => {
  const { laptop, code } = await openRoom(url, 'show', 'Quiet harbour\nVelvet curtain');
  expect(await laptop.evaluate('isSecureContext')).toBe(false);
  await press(laptop, 'More');
  const [host] = await Promise.all([laptop.waitForEvent('popup'), press(laptop, 'Host view')]);
  await press(laptop, 'Close');
  const projector = await screen(`watch/${code}`, SIZES.projector);
  const phones = {};
  for (const name of ['Ann', 'Bo', 'Cy']) phones[name] = await join(code, name);
  await sees(projector, '3 phones here');
  await press(host, 'Options');
  expect(await host.getByRole('spinbutton', { name: 'Rounds' }).inputValue()).toBe('2');
  await press(host, 'Done');
  await press(host, 'Start');

  const audience = [laptop, projector, ...Object.values(phones)];
  const answer = () => host.locator('.answer b').innerText();
  const played = new Set();
  const rudePhones = new Set();
  /** The phone whose go it is, once its controls are up. */
  const mover = async (control) => {
    const named = () =>
      Promise.all(
        Object.keys(phones).map(async (name) => ((await phones[name].locator(control).count()) ? [name] : [])),
      );
    await expect.poll(async () => (await named()).flat(), { timeout: 15_000 }).toHaveLength(1);
    const [name] = (await named()).flat();
    played.add(name);
    return phones[name];
  };
  /** Makes a move, and waits for every phone to have heard of it. */
  const move = async (make) => {
    const before = audience.map((page) => page.heard.length);
    await make();
    const told = (page, i) => page.heard.slice(before[i]).some((frame) => frame.includes('"snapshot"'));
    await expect.poll(() => audience.every(told), { timeout: 15_000 }).toBe(true);
    await Promise.all(audience.map((page) => page.evaluate('new Promise((done) => setTimeout(done, 30))')));
    // A phone waits for the wheel, unless a key skips that.
    await Promise.all(audience.map((page) => page.keyboard.press('Shift')));
  };
  const guess = async (number) => {
    const phone = await mover('.guessing');
    await phone.getByLabel('Your guess').fill(number);
    await move(() => press(phone, 'Guess'));
  };

  for (const number of ['0', '0', '0', '0']) await guess(number);
  expect(played.size).toBe(3);
  await guess(await answer());
  await move(() => press(host, 'On to the Wheel'));

  for (const [text, onward] of [
    ['Quiet harbour', 'Start round 2'],
    ['Velvet curtain', 'On with the show'],
  ]) {
    const rude = await mover('.choices');
    await press(rude, 'Solve');
    await move(() => rude.keyboard.type(`${'bum'.repeat(5).slice(0, text.length - 1)}\n`));
    await sees(host, ' tried “bumbu');
    for (;;) {
      const spinner = await mover('.choices');
      await move(() => press(spinner, 'Spin'));
      // The phone keeps its choices until the wheel has stopped.
      await spinner.locator('.choices').waitFor({ state: 'detached' });
      if (await spinner.getByText('Call a consonant').count()) break;
    }
    const caller = await mover('.key.open');
    await move(() => press(caller, 'T'));
    for (const page of audience) {
      const frames = page === laptop ? toldToHost(page) : page.heard;
      const told = `${frames.join('').replaceAll('","', '')} ${await wholePage(page)}`;
      expect(told).not.toMatch(new RegExp(text.split(' ')[1], 'i'));
      // A phone is shown its own tries once their round has ended.
      if (!rudePhones.has(page)) expect(told).not.toMatch(/bumbu/i);
    }
    rudePhones.add(rude);
    const solver = await mover('.choices');
    await press(solver, 'Solve');
    await move(() => solver.keyboard.type(`${text}\n`));
    expect(await boardText(projector)).toBe(text.toUpperCase());
    await move(() => press(host, onward));
  }

  if (await host.locator('.range').count()) {
    await guess(await answer());
    await move(() => press(host, 'On with the show'));
  }
  await sees(projector, 'plays for the car');
  const price = await answer();
  while (!(await projector.getByText('The price of the car was').count())) {
    for (const page of audience)
      expect((page === laptop ? toldToHost(page) : page.heard).join()).not.toContain(`"price":${price.slice(1)}`);
    const phone = await mover('.strikes .gold, .asking');
    const digit = (await phone.locator('.asking').count()) && (await phone.locator('.drawn').innerText());
    await move(() => press(phone, digit ? new RegExp(`^Position ${5 - price.indexOf(digit)}`) : /^Pick a chip/));
  }
  for (const page of [projector, phones.Bo]) await press(page, 'See the results');
  await sees(phones.Bo, 'Velvet curtain', '.recap');
  expect(await phones.Bo.getByRole('button', { name: /Play again|Host controls|Save/ }).count()).toBe(0);
  await press(host, 'Play again');
  await mover('.guessing');
});

browserTest(
  'a phone keeps its seat and money through a closed tab and a killed server, and the host keeps order',
  async () => {
    const { laptop, code } = await openRoom(url, 'wheel');
    const first = await join(code, 'Poopy');
    await press(laptop, 'Poopy');
    await press(laptop, 'Remove from the room');
    await press(laptop, 'Yes');
    await sees(first, 'no place in this room', '[role=alert]');
    await first.getByLabel('Your name').fill('Anne');
    await press(first, 'Join');
    await press(laptop, 'Anne');
    await laptop.getByLabel('Name').fill('Ann');
    await press(laptop, 'Save');
    await sees(first, 'You are in, Ann');
    await press(laptop, 'Start');
    await allControls(laptop);
    await press(laptop, 'Names and scores');
    await laptop.getByLabel('This round, seat 1').fill('70');
    await press(laptop, 'Save');
    await sees(first, '$70', '.podium');

    const phone = await first.context().newPage();
    await first.close();
    await server.kill();
    await sees(laptop, 'nothing is lost', '.banner');
    await server.start();
    await phone.goto(`${url}#/join`);
    await phone.getByLabel('Room code').fill(code);
    await press(phone, 'Back to my seat');
    await focusGoesTo(phone, 'Spin');
    expect((await podiums(phone))[0]).toBe('Ann Red Team $70 Bank $0');

    await laptop.locator('.banner').waitFor({ state: 'detached' });
    await press(laptop, 'Room');
    await press(laptop, 'More');
    await laptop.getByLabel('Lock the room').click();
    await expect.poll(() => phone.locator('.badge b').innerText()).toBe('Your turn, Ann!');
    await expect.poll(() => laptop.getByText(`Code ${code}`).count()).toBe(1);
    const late = await screen(`join/${code}`, SIZES.phone);
    await late.getByLabel('Your name').fill('Di');
    await press(late, 'Join');
    await sees(late, 'locked', '[role=alert]');
    await press(laptop, 'Close the room');
    await press(laptop, 'Yes');
    await button(phone, 'Join').waitFor();
    forgive(/ERR_CONNECTION_REFUSED/);
  },
);

browserTest('a phone whose storage is blocked is told, and still plays', async () => {
  const { laptop, code } = await openRoom(url, 'hilo');
  const phone = await suite.device();
  await phone.addInitScript("Object.defineProperty(window, 'indexedDB', { get() { throw new Error('blocked'); } })");
  await phone.goto(`${url}#/join/${code}`);
  await phone.getByLabel('Your name').fill('Ann');
  await press(phone, 'Join');
  await sees(phone, 'Keep this page open', '.banner');
  await press(laptop, 'Start');
  await focusGoesTo(phone, 'Your guess');
});

browserTest('a room asks the laptop to stay awake', async () => {
  const { laptop } = await openRoom(server.url, 'hilo');
  await laptop.addInitScript('WakeLock.prototype.request = async (type) => void (window.awake = type)');
  await laptop.reload();
  await expect.poll(() => laptop.evaluate('window.awake'), { timeout: 10_000 }).toBe('screen');
});

browserTest("the QR code holds the address that phones can reach, and the host's phone can take over", async () => {
  const proxied = await startBehindProxy();
  onTestFinished(proxied.stop);
  const { laptop, code } = await openRoom(proxied.url, 'hilo');
  expect(await laptop.locator('.qr').getAttribute('aria-label')).toBe(`QR code for ${PUBLIC_URL}#/join/${code}`);
  await press(laptop, 'More');
  await press(laptop, 'Host from my phone');
  await press(laptop, "Show the host's code");
  const link = await laptop.getByLabel('Link').inputValue();
  const phone = await screen(link.replace(`${PUBLIC_URL}#/`, ''), SIZES.phone, { address: proxied.url });
  await press(phone, 'Start');
  await sees(phone, /^\d+$/, '.answer b');
  expect(phone.url()).toBe(`${proxied.url}#/backstage/${code}`);
  await phone.close();
  await laptop.close();
});

browserTest('the lobby changes the game, the puzzles and the bots, and the same people play on', async () => {
  const { laptop, code } = await openRoom(url, 'wheel', 'Quiet harbour');
  const phone = await join(code, 'Ann');
  await laptop.getByLabel('Game').selectOption('Hi-Lo');
  await press(laptop, 'Start');
  await focusGoesTo(phone, 'Your guess');
  for (const step of ['Host controls', 'Room', 'Change game or teams', 'Yes']) await press(laptop, step);
  await laptop.getByLabel('Game').selectOption('The Wheel');
  await laptop.getByLabel('Puzzles').selectOption('Animals');
  await press(laptop, 'Options');
  await laptop.getByLabel('Computer players').selectOption('1 hard bot');
  await press(laptop, 'Done');
  await sees(laptop, 'Computer players: ', '.bots');
  await laptop.getByLabel('Puzzles').selectOption({ index: 0 });
  await expect.poll(() => laptop.getByLabel('Puzzles').innerText()).toContain('(1)');
  await press(laptop, 'Start');
  await focusGoesTo(phone, 'Spin');
  expect([await boardText(phone), (await podiums(phone)).length]).toEqual(['_____ _______', 2]);
});
