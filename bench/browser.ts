// The browser app: its frame rate, its pace against a computer player, and a slow phone's way into a room.
import { LEVELS } from '../src/core/seats.ts';
import { connectRoom, createRoom } from '../src/rooms/client.ts';
import {
  boardText,
  button,
  device,
  LAN_NAME,
  launch,
  openSaved,
  SIZES,
  sees,
  settled,
} from '../test/support/browser.ts';
import { people, savedGame, savedWheel } from '../test/support/saved-games.ts';
import { startServer } from '../test/support/server.ts';
import { staticHost } from '../test/support/static-host.ts';

const host = await staticHost();
const browser = await launch();

/** Frames a second while `action` plays out for `ms`, with the CPU four times slower. */
async function frames(page, ms, action) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await action();
  const times = await page.evaluate(`new Promise((done) => {
    const times = [];
    const tick = (now) => (times.push(now), now - times[0] < ${ms} ? requestAnimationFrame(tick) : done(times));
    requestAnimationFrame(tick);
  })`);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  return {
    'frames a second': Math.round((gaps.length * 1000) / (times.at(-1) - times[0])),
    'longest frame, ms': Math.round(Math.max(...gaps)),
  };
}

async function animations(size) {
  const page = await device(browser, [], { viewport: SIZES[size], reducedMotion: 'no-preference' });
  const key = (name) => () => page.keyboard.press(name);
  const rows = {};
  await openSaved(
    page,
    host.url,
    savedWheel(['She sells sea shells on the sea shore', 'Next'], { seats: people(...'ABCDEF'), rig: '15' }),
  );
  rows.opening = await frames(page, 3000, () => {});
  rows.spin = await frames(page, 2800, key('1'));
  await sees(page, 'Call a consonant');
  rows.tiles = await frames(page, 1200, key('s'));
  rows.confetti = await frames(page, 2500, key('Alt+y'));
  await openSaved(page, host.url, savedGame('strikes', { seats: people('A') }));
  await page.locator('.chance').waitFor();
  rows.chip = await frames(page, 1000, key('p'));
  await openSaved(page, host.url, savedGame('hilo', { seats: people('A') }, { rig: '7' }));
  await page.locator('.chance').waitFor();
  await page.keyboard.type('50');
  rows['number line'] = await frames(page, 500, key('Enter'));
  await page.context().close();
  console.log(`Animations at ${SIZES[size].width}x${SIZES[size].height}, CPU throttled 4 times, no GPU`);
  console.table(rows);
}

const THINKING_MS = 2000;

/** The keys of a person who spins and calls the commonest consonants, and solves once half of the tiles are up. */
async function keysFor(page, answer) {
  if (await page.locator('.calling').count()) {
    const open = await page.locator('.key.open').allInnerTexts();
    return [...'TNSRHLDCMFPGWYBVKXJQZ'].find((letter) => open.includes(letter));
  }
  const board = await boardText(page);
  const known = board.split('_').length - 1 <= answer.replaceAll(' ', '').length / 2;
  return known || (await button(page, 'Spin').getAttribute('aria-disabled')) ? `2${answer}\n` : '1';
}

/** Three rounds against one computer player, in real time. The person takes two seconds over each move. */
async function watching(bot) {
  const page = await device(browser, [], { reducedMotion: 'no-preference' });
  const words = ['Message in a bottle', 'Northern lights', 'A piece of cake'];
  await openSaved(page, host.url, savedWheel(words, { seats: [...people('Ann'), { name: 'Robo', bot }] }));
  await page.evaluate(`{
    window.spent = { all: 0, bot: 0 };
    let last = performance.now();
    setInterval(() => {
      const passed = performance.now() - last;
      last += passed;
      spent.all += passed;
      if (document.querySelector('.waiting')?.textContent === 'Robo is playing') spent.bot += passed;
    }, 20);
  }`);
  const [onward, results] = [button(page, /^Start round/), button(page, 'See the results')];
  for (let round = 0; ; ) {
    await page.locator('.disc.spinning').waitFor({ state: 'detached' });
    await page.locator('.choices, .calling').or(onward).or(results).waitFor({ timeout: 120_000 });
    if (await results.count()) break;
    await page.waitForTimeout(THINKING_MS);
    const between = (await onward.count()) > 0;
    if (between) round++;
    await page.keyboard.type(between ? '\n' : await keysFor(page, words[round]), { delay: 60 });
    await settled(page);
  }
  const spent = await page.evaluate('spent');
  await page.context().close();
  return {
    seconds: Math.round(spent.all / 1000),
    'watching it': Math.round(spent.bot / 1000),
    'share, %': Math.round((100 * spent.bot) / spent.all),
  };
}

/** A first visit, by the address in a room's QR code. Times are by the page's own clock, and the median of five. */
async function slowPhone(server, locale) {
  const visits = [];
  for (let i = 0; i < 5; i++) {
    const { code, hostToken } = await createRoom({ game: 'wheel', teams: ['Red'] }, server.url);
    const room = connectRoom({ code, token: hostToken, url: server.url });
    const page = await device(browser, [], { viewport: SIZES.phone, locale });
    await page.addInitScript(`new MutationObserver(() => {
      if (document.querySelector('.join input')) window.shown ??= performance.now();
    }).observe(document, { subtree: true, childList: true })`);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.enable');
    const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
    await cdp.send('Network.emulateNetworkConditions', network);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(`http://${LAN_NAME}:${server.port}/#/join/${code}`);
    await page.locator('.join input').last().fill('Ann');
    await page.keyboard.press('Enter');
    await page.locator('.seated').waitFor();
    const seated = await page.evaluate('performance.now()');
    await room.act({ type: 'start' });
    await page.locator('.word').first().waitFor();
    const [shown, fetched] = await page.evaluate('[shown, performance.getEntries().map((each) => each.toJSON())]');
    const files = fetched.filter(({ transferSize }) => transferSize);
    const before = files.filter(({ responseEnd }) => responseEnd < shown);
    visits.push({
      'join form, ms': Math.round(shown),
      requests: before.length,
      KB: Math.round(before.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000),
      'scripts after Start': files.filter(({ name, startTime }) => startTime > seated && name.endsWith('.js')).length,
    });
    room.close();
    await page.context().close();
  }
  return visits.sort((a, b) => a['join form, ms'] - b['join form, ms'])[2];
}

async function joining() {
  const server = await startServer();
  try {
    console.log('Joining on a slow phone: 1.6 Mbit/s, 150 ms, CPU throttled 4 times');
    console.table({ English: await slowPhone(server, 'en-GB'), Russian: await slowPhone(server, 'ru') });
  } finally {
    await server.stop();
  }
}

const PARTS = {
  joining,
  async animations() {
    for (const size of ['old', 'projector']) await animations(size);
  },
  async pace() {
    console.log('Alone against one computer player');
    console.table(Object.fromEntries(await Promise.all(LEVELS.map(async (bot) => [bot, await watching(bot)]))));
  },
};

const named = process.argv.slice(2);
try {
  for (const [name, run] of Object.entries(PARTS)) if (named.length === 0 || named.includes(name)) await run();
} finally {
  await browser.close();
  host.close();
}
