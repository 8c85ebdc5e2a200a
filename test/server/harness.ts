// A server in this process, whose waits can be shortened, and real clients connected to it over loopback.
import { fileURLToPath } from 'node:url';
import { Semaphore } from 'async-mutex';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { english } from '../../src/messages/wording.ts';
import { connectRoom, createRoom, joinRoom } from '../../src/rooms/client.ts';
import botMove from '../../src/server/bot-worker.ts';
import { startServer } from '../../src/server/server.ts';
import { scratch } from '../support/cli.ts';

export const until = (check, timeout = 20_000) => vi.waitUntil(check, { timeout, interval: 2 });
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Starts a server, which must end the test with no fault to report unless the test takes them from `warnings`. */
export async function serve({ store = { folder: scratch() }, ...options } = {}) {
  const warnings = [];
  const app = fileURLToPath(new URL('fixtures/app', import.meta.url));
  const start = (port) =>
    startServer({ port, app, store, bots: { move: botMove }, warn: (sentence) => warnings.push(sentence), ...options });
  let running = await start(0);
  const { port } = running;
  onTestFinished(async () => {
    await running?.close();
    expect(warnings).toEqual([]);
  });
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
    store,
    warnings,
    async stop() {
      await running.close();
      running = undefined;
    },
    async start() {
      running = await start(port);
    },
  };
}

const worded = (reason) => reason && english(reason);

/** Connects, and waits for the server's first answer. The client gives its refusals in English. */
export async function enter(url, ticket) {
  const client = connectRoom({ url, ...ticket });
  onTestFinished(() => client.close());
  await until(() => client.feed.status !== 'connecting');
  for (const name of ['send', 'act', 'leave']) {
    const ask = client[name].bind(client);
    client[name] = async (...request) => worded(await ask(...request));
  }
  return Object.defineProperties(client, {
    why: { get: () => worded(client.feed.why) },
    go: { get: () => client.feed.state.waiting?.id ?? null },
    token: { value: ticket.token },
    state: { get: () => client.feed.state },
    view: { get: () => client.feed.state.snapshot?.view },
    step: { get: () => client.feed.state.snapshot?.step },
    id: { get: () => client.feed.state.you.id },
    members: { get: () => client.feed.state.teams.flatMap((team) => team.members) },
  });
}

/** Opens a room with a backstage host, and a phone for each name. */
export async function openRoom({ url }, plan, names = []) {
  const { code, hostToken } = await createRoom(plan, url);
  const host = await enter(url, { code, token: hostToken, backstage: true });
  const phones = [];
  const room = {
    code,
    host,
    phones,
    async join(name, at = url) {
      const phone = await enter(at, await joinRoom(code, name, { url: at }));
      phones.push(phone);
      await until(() => host.members.some(({ id, present }) => id === phone.id && present));
      return phone;
    },
    /** Makes a request that must be granted, and waits until every phone shows what its maker does. */
    async does(client, method, request) {
      expect(await client[method](request)).toBeNull();
      const same = ({ state, step }) => state.gameNumber === client.state.gameNumber && step === client.step;
      await until(() => [host, ...phones].every((one) => same(one) || one.gone));
    },
    act: (action) => room.does(host, 'act', action),
    move: (client, move) => room.does(client, 'send', move),
    holder: () => phones.findLast((phone) => phone.id === host.go),
    leave(client) {
      client.close();
      client.gone = true;
    },
  };
  for (const name of names) await room.join(name);
  return room;
}

/** Many phones, which join a few dozen at a time, as a class does. */
export async function crowd({ url }, code, count, nameOf = (i) => `Pupil ${i + 1}`) {
  const door = new Semaphore(30);
  const join = async (i) => enter(url, await joinRoom(code, nameOf(i), { url }));
  return Promise.all(Array.from({ length: count }, (_, i) => door.runExclusive(() => join(i))));
}

/** A bare Socket.IO connection, which keeps every frame that it is sent. */
export async function bare(url, auth = {}, extraHeaders = {}) {
  const socket = io(url, { auth, extraHeaders, transports: ['websocket'], forceNew: true, reconnection: false });
  onTestFinished(() => void socket.close());
  const frames = [];
  socket.io.engine.on('data', (frame) => frames.push(frame));
  const first = await new Promise((resolve) => {
    socket.on('connect_error', () => resolve('turned away'));
    socket.on('end', (status, why) => resolve([status, english(why)]));
    socket.on(auth.code === undefined ? 'connect' : 'update', resolve);
  });
  /** Makes a request once, and gives its reply with any refusal in English. */
  async function ask(name, input) {
    const reply = await socket.emitWithAck(name, input);
    return reply.refusal ? { refusal: english(reply.refusal) } : reply;
  }
  return Object.assign(socket, { frames, first, ask });
}

export const listOf = (...texts) => ({ list: texts.map((text) => ({ text })), inOrder: true });

/** A guess that is wrong whatever the number is. */
export const MISS = { type: 'guess', number: 500 };
