// What the browser tests of rooms share: a real server, screens in Chromium, and scripted phones for the crowd.
import { afterAll, expect, onTestFinished } from 'vitest';
import { connectRoom, createRoom, joinRoom } from '../../src/rooms/client.ts';
import { chromiumPath, LAN_NAME, press, SIZES, sees } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { browserSuite } from './suite.ts';

export const until = (read) => expect.poll(read, { timeout: 15_000 });

/** What a host's screen is told, less the copies of the game that it asks for and keeps. */
export const toldToHost = (page) => page.heard.filter((frame) => !/^43\d+\[\{"saved"/.test(frame));

export async function roomSuite() {
  const suite = browserSuite();
  const server = chromiumPath ? await startServer() : undefined;
  /** A plain-http name, so that pages are not a secure context. */
  const url = `http://${LAN_NAME}:${server?.port}/`;
  afterAll(() => server?.stop());

  /** A scripted connection, once it is in the room. */
  async function connect(ticket) {
    const connection = connectRoom({ ...ticket, url: server.url });
    onTestFinished(() => connection.close());
    await new Promise((resolve) => connection.subscribe(({ status }) => status === 'live' && resolve(undefined)));
    return connection;
  }

  /** A device that notes every frame that it is sent. */
  async function screen(path, viewport = SIZES.old, { address = url, ...options } = {}) {
    const page = await suite.device({ viewport, ...options });
    page.heard = [];
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => page.heard.push(`${payload}`)));
    await page.goto(`${address}#/${path}`);
    return page;
  }

  const create = (plan = {}) => createRoom({ game: 'hilo', teams: ['Red Team', 'Blue Team'], ...plan }, server.url);

  return {
    suite,
    server,
    url,
    connect,
    screen,
    create,
    /** A new room, with its lobby on the host's laptop. */
    async hosted(plan = {}) {
      const { code, hostToken } = await create(plan);
      const laptop = await screen(`backstage/${code}?key=${hostToken}`);
      await laptop.waitForURL(`${url}#/backstage/${code}`);
      await laptop.goto(`${url}#/room/${code}`);
      await laptop.locator('.team').first().waitFor();
      return { laptop, code, hostToken };
    },
    /** Scripted phones, which join in order. */
    async crowd(code, names) {
      const phones = [];
      for (const name of names) phones.push(await connect(await joinRoom(code, name, { url: server.url })));
      return phones;
    },
    async join(code, name, options = {}) {
      const phone = await screen('join', SIZES.phone, options);
      await phone.getByLabel('Room code').fill(code.toLowerCase());
      await phone.getByLabel('Your name').fill(name);
      await press(phone, 'Join');
      await sees(phone, name, '.seated, .badge');
      return phone;
    },
    /** Chromium itself reports each try to reach a server that is down. */
    forgive(pattern) {
      suite.errors.splice(0, Infinity, ...suite.errors.filter((error) => !pattern.test(error)));
    },
  };
}
