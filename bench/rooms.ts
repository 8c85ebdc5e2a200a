// The room server over loopback, saving every move. Name parts to run only those: `npx tsx bench/rooms.ts cpu soak`.
import { crashUnderLoad } from '../test/server/crashes.ts';
import { crashMidWord } from '../test/server/lesson.ts';
import { findProgram } from '../test/support/programs.ts';
import { startRedis, startServer } from '../test/support/server.ts';
import { bareWsClass, boardgameClass, type Lesson, primetimeClass, timeRecord, timeWords } from './rooms/classes.ts';
import { bareSocketIo, bareWs, boardgame, primetime } from './rooms/contenders.ts';
import { drive, inTurns, measure, openTables } from './rooms/load.ts';
import { soak } from './rooms/soak.ts';

const ONCE_A_SECOND = { connections: 4, everyMs: 1000, warmUp: 10, moves: 20 };

function report(name: string, { cpuPerMove, median, p99, rss }: Awaited<ReturnType<typeof drive>>): void {
  const latency = `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms`;
  console.log(
    `  ${name.padEnd(18)} ${cpuPerMove.toFixed(0).padStart(5)} µs of CPU a move; ${latency}; ${(rss / 2 ** 20).toFixed(0)} MB`,
  );
}

const counts = (tally: object) =>
  Object.entries(tally)
    .map((pair) => pair.join(' '))
    .join(', ');

async function withRedis(use: (url: string) => Promise<void>): Promise<void> {
  const program = findProgram('redis-server');
  if (!program) return;
  const redis = await startRedis(program);
  await use(redis.url).finally(redis.stop);
}

const PARTS: Record<string, () => Promise<void>> = {
  async cpu() {
    console.log('500 rooms of four, each moving once a second (the target is half of boardgame.io)');
    const servers = {
      'bare ws': await bareWs(),
      'bare ws, flushing': await bareWs('ws-flushing'),
      'bare Socket.IO': await bareSocketIo(),
      'boardgame.io': await boardgame(),
      Primetime: await primetime(),
    };
    const costs = await inTurns(Object.values(servers), { ...ONCE_A_SECOND, rooms: 500 });
    const [floor, , , peer, ours] = costs as [number, number, number, number, number];
    for (const [i, name] of Object.keys(servers).entries()) {
      const cost = costs[i] as number;
      console.log(
        `  ${name.padEnd(18)} ${cost.toFixed(0).padStart(5)} µs of CPU a move, ${(cost / floor).toFixed(2)} times bare ws's`,
      );
    }
    console.log(`  Primetime takes ${(ours / peer).toFixed(2)} of boardgame.io's`);
  },

  async latency() {
    console.log('1,000 rooms of four, until all four have the move (the target is a 99th percentile under 50 ms)');
    const load = { ...ONCE_A_SECOND, rooms: 1000 };
    report('SQLite', await measure(await primetime(), load));
    await withRedis(async (url) => report('Redis', await measure(await primetime(url), load)));
  },

  async late() {
    console.log('20 rooms of four, early and late in one long game, on a warm server');
    const server = await primetime();
    const [load, everyMs] = [{ rooms: 20, connections: 4 }, 15];
    const [old, young] = [await openTables(server, load), await openTables(server, load)];
    await drive(server, old, everyMs, 2000);
    report('moves 1-300', await drive(server, young, everyMs, 300));
    report('moves 2,001-2,300', await drive(server, old, everyMs, 300));
    for (const table of [...old, ...young]) table.close();
    await server.stop();
  },

  async phones() {
    console.log('One room, until every phone has the move');
    for (const connections of [6, 60]) {
      const load = { rooms: 1, connections, everyMs: 15, warmUp: 300, moves: 300 };
      report(`${connections} phones`, await measure(await primetime(), load));
    }
  },

  async class() {
    console.log(
      '300 phones answer each word of Toss-up within a second (the target is a 99th percentile under 100 ms)',
    );
    async function row(name: string, lesson: Lesson, words: number, withinMs = 1000) {
      const result = await timeWords(lesson, words, withinMs);
      const { cpuPerAnswer, median, p99 } = result;
      const latency = `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms`;
      console.log(`  ${name.padEnd(22)} ${cpuPerAnswer.toFixed(0).padStart(6)} µs of CPU an answer; ${latency}`);
      return result;
    }
    const ours = await row('Primetime, SQLite', await primetimeClass(300), 20);
    await withRedis(async (url) => void (await row('Primetime, Redis', await primetimeClass(300, url), 20)));
    await row('SQLite, all at once', await primetimeClass(300), 20, 0);
    const peer = await row('boardgame.io', await boardgameClass(300), 3);
    const floor = await row('bare ws', await bareWsClass(300), 20);
    const times = (other: typeof ours) => (ours.cpuPerAnswer / other.cpuPerAnswer).toPrecision(2);
    console.log(
      `  Primetime takes ${times(peer)} of boardgame.io's CPU (the target is 0.1), and ${times(floor)} times bare ws's`,
    );
    const few = await timeWords(await primetimeClass(30), 5, 1000);
    const bytes = `${few.bytesPerWord.toFixed(0)} bytes a word among 30, and ${ours.bytesPerWord.toFixed(0)} among 300`;
    console.log(`  A phone is sent ${bytes} (the target is at most twice as many)`);
  },

  async record() {
    console.log('A lesson of 300 pupils and 50 words');
    const { bytes, saveMs, openMs } = await timeRecord(300, 50);
    console.log(
      `  its record is ${(bytes / 1e6).toFixed(1)} MB, reaches the host in ${saveMs.toFixed(0)} ms, and replays in ${openMs.toFixed(0)} ms`,
    );
  },

  async crashes() {
    console.log('20 kills of a server with SIGKILL, while 50 rooms play');
    async function crash(name: string, stores: string[]) {
      const servers = await Promise.all(stores.map((redis) => startServer({ redis })));
      const tally = await crashUnderLoad(servers, { rooms: 50, kills: 20 });
      console.log(`  ${name}: ${counts(tally)}`);
      if (tally.lost + tally.doubled + tally.shownButNotStored > 0) process.exitCode = 1;
      const answers = await crashMidWord(servers[0], { pupils: 28, kills: 20 });
      console.log(`  ${stores[0] ? 'One on Redis' : name}, in mid-word with 28 pupils: ${counts(answers)}`);
      if (answers.lost + answers.doubled > 0) process.exitCode = 1;
      await Promise.all(servers.map((server) => server.stop()));
    }
    await crash('SQLite', ['']);
    await withRedis((url) => crash('Two on Redis', [url, url]));
  },

  /** It takes a quarter of an hour, so it runs only when it is named. */
  soak: () => soak(15),
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS).filter((name) => name !== 'soak')) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called "${name}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
