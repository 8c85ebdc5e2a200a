// The ways into a room, and what a phone is told: on a bad network, with a bad link, and as the wheel turns.
import { expect, onTestFinished } from 'vitest';
import { button, press, SIZES, sees } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { roomSuite, until } from './room-suite.ts';
import { browserTest } from './suite.ts';

const { hosted, create, connect, crowd, join, screen, server, url, forgive } = await roomSuite();

browserTest('a screen that only shows has no rights, even on the laptop that opened the room', async () => {
  const { laptop, code, hostToken } = await hosted();
  const sent = [];
  laptop.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await laptop.goto(`${url}#/join/${code}`);
  await laptop.getByRole('link', { name: 'Only show the game on this screen' }).click();
  await sees(laptop, 'Blue Team');
  expect(await laptop.locator('main button, main select').count()).toBe(0);
  await (await connect({ code, token: hostToken })).act({ type: 'start' });
  await laptop.reload();
  await laptop.locator('.podium').first().waitFor();
  expect(await laptop.getByRole('button', { name: /Host|Guess/ }).count()).toBe(0);
  expect(sent.join()).toContain(code);
  expect(sent.join()).not.toContain(hostToken);
});

browserTest("the host's phone goes back to the host view, after Home, a cut-off link or other data", async () => {
  const { code, hostToken } = await create();
  const cutOff = `backstage/${code}?key=${hostToken.slice(0, -5)}`;
  const phone = await screen(cutOff, SIZES.phone);
  await sees(phone, 'It may have been cut short');
  await phone.goto(`${url}#/backstage/${code}?key=${hostToken}`);
  await press(phone, 'Start');
  const answer = await phone.locator('.answer b').innerText();
  const backToRoom = async () => {
    await phone.getByRole('link', { name: 'Home' }).first().click();
    await phone.getByRole('link', { name: new RegExp(`Back to room ${code}`) }).click();
    expect(await phone.locator('.answer b').innerText()).toBe(answer);
  };
  await backToRoom();

  await phone.goto(`${url}#/${cutOff}`);
  await phone.waitForURL(`${url}#/backstage/${code}`);
  await sees(phone, answer, '.answer b');

  const pupil = await join(code, 'Ann');
  await server.kill();
  const other = await startServer({ args: ['--port', `${server.port}`] });
  onTestFinished(other.stop);
  await sees(phone, 'This browser has kept its host key');
  await phone.reload();
  await sees(phone, 'This browser has kept its host key');
  await sees(pupil, 'no room with that code', '.problem');
  await other.kill();
  await server.start();
  await press(phone, 'Try again');
  await backToRoom();
  await press(pupil, 'Back to my seat');
  await sees(pupil, 'Ann', '.badge');
  forgive(/ERR_CONNECTION_REFUSED|WebSocket/);
});

browserTest('joining on a cut or hanging network shows progress, and then a sentence for a pupil', async () => {
  const { code } = await create();
  const phone = await screen(`join/${code}`, SIZES.phone);
  await phone.getByLabel('Your name').fill('Ann');
  await phone.context().setOffline(true);
  await press(phone, 'Join');
  await sees(phone, 'Wi-Fi', '.problem');
  await phone.context().setOffline(false);

  await phone.clock.install();
  await phone.route('**/health', () => {});
  await press(phone, 'Join');
  await button(phone, 'Joining…').waitFor();
  expect(await phone.locator('.problem').innerText()).toBe('');
  await phone.clock.fastForward(5000);
  await sees(phone, 'Wi-Fi', '.problem');

  await phone.unroute('**/health');
  await press(phone, 'Join');
  await sees(phone, 'You are in, Ann');
  // This phone has never fetched the home screen's styles.
  expect(await phone.locator('.poster').evaluate((poster) => getComputedStyle(poster).display)).toBe('flex');
  forgive(/ERR_INTERNET_DISCONNECTED/);
});

browserTest('a phone says "Your turn", and vibrates, only once the wheel has stopped', async () => {
  const { code, hostToken } = await create({ game: 'wheel' });
  await crowd(code, ['Ann']);
  const host = await connect({ code, token: hostToken });
  const phone = await join(code, 'Bo', { reducedMotion: 'no-preference' });
  await phone.goto('about:blank');
  const turn = () => host.feed.state.snapshot?.view.turn;
  // Undo keeps a spin, so one that costs Ann her turn can be found first and played again.
  await expect
    .poll(
      async () => {
        await host.act({ type: 'start' });
        return turn() === 0 && !(await host.send({ type: 'spin' })) && turn();
      },
      { interval: 20, timeout: 40_000 },
    )
    .toBe(1);
  await host.send({ type: 'undo' });

  await phone.goto(`${url}#/join/${code}`);
  await sees(phone, 'Ann is playing');
  await phone.evaluate(() => {
    const text = (selector) => document.querySelector(selector).textContent;
    window.told = {};
    Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: true } });
    navigator.vibrate = () => {
      window.told.vibration ??= text('.caption');
    };
    new MutationObserver(() => {
      if (text('.badge').includes('Your turn')) window.told.badge ??= text('.caption');
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await host.send({ type: 'spin' });
  const landed = expect.stringMatching(/bankrupt|lose/i);
  await until(() => phone.evaluate('window.told')).toEqual({ badge: landed, vibration: landed });
});
