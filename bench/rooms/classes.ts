// One class at Toss-up on each server under measurement, by its own client, and what a word costs.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as pause } from 'node:timers/promises';
import { openSave } from '../../src/games/index.ts';
import { startLesson, wordFor } from '../../test/server/lesson.ts';
import { type Contender, primetime, startPeer, until } from './contenders.ts';

const require = createRequire(import.meta.url);
const WORDS = Array.from({ length: 60 }, (_, i) => wordFor(i + 1));

export interface Lesson extends Pick<Contender, 'usage' | 'stop'> {
  readonly phones: number;
  /** Resolves when the phone has been shown its own answer. */
  answer(phone: number, round: number): Promise<void>;
  /** Waits until every phone shows the word revealed, and then until every phone shows the next. */
  finish(round: number): Promise<void>;
  /** The bytes that all the phones have been sent, where they are counted. */
  bytes?(): number;
}

export async function primetimeClass(pupils: number, redis = '') {
  const server = await primetime(redis);
  const { host, phones, showing, close } = await startLesson(server.url, { pupils, words: WORDS.length });
  return {
    host,
    phones: pupils,
    usage: server.usage,
    async answer(phone: number, round: number) {
      const refusal = await phones[phone].send({ type: 'answer', round, text: wordFor(round) });
      if (refusal) throw new Error(refusal.id);
    },
    async finish(round: number) {
      await showing(round, 'revealed');
      await host.send({ type: 'next' });
      await showing(round + 1, 'open');
    },
    bytes: () => phones.reduce((sum, { frames }) => sum + Buffer.byteLength(frames.join('')), 0),
    stop() {
      close();
      return server.stop();
    },
  };
}

interface PeerView {
  readonly round?: number;
  readonly revealed?: boolean;
  readonly own?: unknown;
}

/** A lesson on a peer. `connect` gives a way to send a move, and calls `show` with each view that arrives. */
async function peerClass(
  name: string,
  phones: number,
  connect: (host: string, phone: number, show: (view: PeerView) => void) => Promise<PeerPhone>,
): Promise<Lesson> {
  const server = await startPeer(name);
  const views: PeerView[] = [];
  const waiting = new Map<number, () => void>();
  const clients: PeerPhone[] = [];
  for (let phone = 0; phone < phones; phone++) {
    const show = (view: PeerView) => {
      views[phone] = view;
      if (view.own) waiting.get(phone)?.();
    };
    clients.push(await connect(server.host, phone, show));
  }
  const allShow = (check: (view: PeerView) => unknown) => until(() => clients.every((_, i) => check(views[i] ?? {})));
  clients[0]?.send('words', WORDS);
  await allShow(({ round }) => round === 1);
  return {
    phones,
    usage: server.usage,
    answer: (phone, round) =>
      new Promise((resolve) => {
        waiting.set(phone, resolve);
        clients[phone]?.send('answer', wordFor(round));
      }),
    async finish(round) {
      await allShow(({ revealed }) => revealed);
      clients[0]?.send('next');
      await allShow((view) => view.round === round + 1);
    },
    stop() {
      for (const client of clients) client.close();
      return server.stop();
    },
  };
}

interface PeerPhone {
  send(move: string, value?: unknown): void;
  close(): void;
}

export const boardgameClass = (numPlayers: number) =>
  peerClass('boardgame.io', numPlayers, async (server, phone, show) => {
    const { Client } = require('boardgame.io/client');
    const { SocketIO } = require('boardgame.io/multiplayer');
    const { game } = require('./tossup.cjs');
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const client = Client({ game, numPlayers, matchID: 'class', playerID: `${phone}`, multiplayer, debug: false });
    client.start();
    client.subscribe((state: { G: PeerView } | null) => state && show(state.G));
    await until(() => client.getState());
    return { send: (move, value) => client.moves[move](value), close: () => client.stop() };
  });

export const bareWsClass = (phones: number) =>
  peerClass('ws-tossup', phones, async (host, _phone, show) => {
    const socket = new (require('ws'))(`ws://${host}/`).on('message', (text: string) => show(JSON.parse(text)));
    await once(socket, 'open');
    return { send: (...move) => socket.send(JSON.stringify(move)), close: () => socket.terminate() };
  });

/** Every phone answers, evenly over `withinMs`. Gives how long after it was due each answer was acknowledged. */
async function playWord(lesson: Lesson, round: number, withinMs: number): Promise<number[]> {
  const start = performance.now();
  async function answer(_: unknown, phone: number) {
    const due = start + (phone / lesson.phones) * withinMs;
    if (due > performance.now()) await pause(due - performance.now());
    const sent = Math.min(due, performance.now());
    await lesson.answer(phone, round);
    return performance.now() - sent;
  }
  const latencies = await Promise.all(Array.from({ length: lesson.phones }, answer));
  await lesson.finish(round);
  return latencies;
}

/** Measures the words after the first, and stops the server. An answer's CPU includes its share of the reveal and deal. */
export async function timeWords(lesson: Lesson, words: number, withinMs: number) {
  await playWord(lesson, 1, withinMs);
  const [before, bytesBefore] = [await lesson.usage(), lesson.bytes?.() ?? 0];
  const latencies: number[] = [];
  for (let round = 2; round <= words + 1; round++) latencies.push(...(await playWord(lesson, round, withinMs)));
  const [after, bytesAfter] = [await lesson.usage(), lesson.bytes?.() ?? 0];
  await lesson.stop();
  latencies.sort((a, b) => a - b);
  const at = (share: number) => latencies[Math.floor(share * (latencies.length - 1))] as number;
  return {
    cpuPerAnswer: (after.cpu - before.cpu) / latencies.length,
    bytesPerWord: (bytesAfter - bytesBefore) / latencies.length,
    median: at(0.5),
    p99: at(0.99),
  };
}

/** Plays a lesson, and times its record's way to the host and its replay there. */
export async function timeRecord(pupils: number, words: number) {
  const lesson = await primetimeClass(pupils);
  for (let round = 1; round <= words; round++) await playWord(lesson, round, 0);
  const asked = performance.now();
  const saved = await lesson.host.save();
  const saveMs = performance.now() - asked;
  await lesson.stop();
  const text = JSON.stringify(saved);
  const opened = performance.now();
  const attempts = openSave(text).match?.sheets.flatMap((sheet) => sheet.attempts);
  if (attempts?.length !== pupils * words) throw new Error(`The record has ${attempts?.length} attempts.`);
  return { bytes: Buffer.byteLength(text), saveMs, openMs: performance.now() - opened };
}
