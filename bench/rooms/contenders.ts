// Each server under measurement, in a process of its own, with a way to open a room of Hi-Lo on it by its own client.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { connectRoom, createRoom, joinRoom, type RoomConnection } from '../../src/rooms/client.ts';
import { ENV } from '../../test/support/binary.ts';
import { freePort, keepRunning, startServer, withFolder } from '../../test/support/server.ts';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const PROBED = ['--expose-gc', '--require', here('probe.cjs')];
const SPAWNING = { stdio: ['ignore', 'pipe', 'pipe', 'ipc'], env: { ...ENV, NODE_ENV: 'production' } };

/** It is out of range, so a game lasts for as long as it is measured. */
export const MISS = { type: 'guess', number: 500 };

export interface Table {
  /** Makes the next move, and resolves when every connection has been shown it. */
  move(): Promise<void>;
  close(): void;
}

export interface Contender {
  /** The server's CPU time in microseconds and its memory in bytes; with `collect`, after a garbage collection. */
  usage(collect?: boolean): Promise<{ cpu: number; rss: number; heapUsed: number }>;
  open(connections: number): Promise<Table>;
  stop(): Promise<unknown>;
}

export async function until(check: () => unknown): Promise<void> {
  for (const start = Date.now(); !check(); await pause(2)) {
    if (Date.now() - start > 60_000) throw new Error(`Waited in vain for ${check}`);
  }
}

const usageOf =
  (child: ChildProcess) =>
  async (collect = false) => {
    child.send(collect);
    return (await once(child, 'message'))[0];
  };

/** Follows how many moves each connection has been shown. */
function progress(connections: number) {
  const shown = new Array<number>(connections).fill(0);
  let made = 0;
  let arrived = () => {};
  return {
    saw(connection: number, count: number) {
      shown[connection] = count;
      if (shown.every((each) => each === made)) arrived();
    },
    move: (send: (made: number) => void) => () =>
      new Promise<void>((resolve) => {
        arrived = resolve;
        send(made++);
      }),
  };
}

/** Opens a room and starts its game, with a phone for each of `connections`. */
export async function seatRoom(url: string, connections: number, plan: Parameters<typeof createRoom>[0]) {
  const { code, hostToken } = await createRoom({ teams: [...'ABCDEF'].slice(0, connections), ...plan }, url);
  const host = connectRoom({ url, code, token: hostToken });
  const phone = async () => connectRoom({ url, ...(await joinRoom(code, 'Sam', { url })) });
  const phones = await Promise.all(Array.from({ length: connections }, phone));
  await until(() => [host, ...phones].every(({ feed }) => feed.state));
  await host.act({ type: 'start' });
  await until(() => phones.every(({ feed }) => feed.state?.snapshot));
  return { host, phones };
}

export const hasGo = ({ feed: { state } }: RoomConnection) =>
  state?.you.role === 'player' && state.waiting?.for === 'member' && state.you.id === state.waiting.id;

export async function primetime(redis = '', node: string[] = []): Promise<Contender & { url: string }> {
  const server = await startServer({ redis, node: [...PROBED, ...node], ...SPAWNING });
  async function open(connections: number) {
    const { host, phones } = await seatRoom(server.url, connections, { game: 'hilo' });
    host.close();
    const { saw, move } = progress(connections);
    for (const [i, phone] of phones.entries()) phone.subscribe(({ state }) => saw(i, state?.snapshot?.step ?? 0));
    async function send() {
      const refusal = await (phones.find(hasGo) as RoomConnection).send(MISS);
      if (refusal) throw new Error(refusal.id);
    }
    return { move: move(send), close: () => phones.map((phone) => phone.close()) };
  }
  return { url: server.url, usage: usageOf(server.child), open, stop: () => server.kill('SIGTERM').then(server.stop) };
}

/** Starts one of the servers of `peers.cjs`. */
export async function startPeer(name: string) {
  const port = await freePort();
  const server = await withFolder((folder) =>
    keepRunning(process.execPath, [...PROBED, here('peers.cjs'), name, `${port}`, folder], /ready/, SPAWNING),
  );
  return { host: `127.0.0.1:${port}`, usage: usageOf(server.child), stop: server.stop };
}

async function peer(name: string, open: (host: string, room: string, connections: number) => Promise<Table>) {
  const server = await startPeer(name);
  let rooms = 0;
  return { ...server, open: (connections: number) => open(server.host, `room${rooms++}`, connections) };
}

export const boardgame = (): Promise<Contender> =>
  peer('boardgame.io', async (server, matchID, numPlayers) => {
    const { Client } = require('boardgame.io/client');
    const { SocketIO } = require('boardgame.io/multiplayer');
    const { game } = require('./peers.cjs');
    const { saw, move } = progress(numPlayers);
    const clients: ReturnType<typeof Client>[] = [];
    for (let seat = 0; seat < numPlayers; seat++) {
      const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
      const client = Client({ game, numPlayers, matchID, playerID: `${seat}`, multiplayer, debug: false });
      client.start();
      client.subscribe((state: { G: { count: number } } | null) => saw(seat, state?.G.count ?? 0));
      await until(() => client.getState());
      clients.push(client);
    }
    return {
      move: move((made) => clients[made % numPlayers].moves.guess(MISS.number)),
      close: () => clients.map((client) => client.stop()),
    };
  });

export const bareWs = (name: 'ws' | 'ws-flushing' = 'ws'): Promise<Contender> =>
  peer(name, async (host, room, connections) => {
    const WebSocket = require('ws');
    const { saw, move } = progress(connections);
    const sockets = Array.from({ length: connections }, (_, i) =>
      new WebSocket(`ws://${host}/${room}`).on('message', (text: string) => saw(i, JSON.parse(text).count)),
    );
    await Promise.all(sockets.map((socket) => once(socket, 'open')));
    return {
      move: move((made) => sockets[made % connections].send(JSON.stringify(MISS))),
      close: () => sockets.map((socket) => socket.terminate()),
    };
  });

export const bareSocketIo = (): Promise<Contender> =>
  peer('socket.io', async (host, room, connections) => {
    const { io } = require('socket.io-client');
    const { saw, move } = progress(connections);
    const options = { auth: { room }, transports: ['websocket'], forceNew: true };
    const sockets = Array.from({ length: connections }, (_, i) =>
      io(`ws://${host}`, options).on('view', ({ count }: { count: number }) => saw(i, count)),
    );
    await Promise.all(sockets.map((socket) => once(socket, 'connect')));
    return {
      move: move((made) => sockets[made % connections].emit('move', MISS)),
      close: () => sockets.map((socket) => socket.close()),
    };
  });
