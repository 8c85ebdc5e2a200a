// A class at Toss-up on a running server, and what killing that server in mid-word does to its answers.
import { createRoom, joinRoom, RoomConnection } from '../../src/rooms/client.ts';
import { dial } from '../../src/rooms/socket.ts';
import { until } from './crashes.ts';

const SYLLABLES = ['ka', 'lo', 'mi', 'nu', 'po', 'ri', 'su', 'ti'];

/** Up to 64 words of one length, none of which a frame could hold by chance. */
export const wordFor = (round) => `zy${SYLLABLES[round % 8]}${SYLLABLES[(round >> 3) % 8]}quax`;

export const lessonPlan = (words) => ({
  game: 'tossup',
  teams: [...'ABCD'],
  options: { rounds: words, pace: 'slow' },
  puzzles: {
    list: Array.from({ length: words }, (_, i) => ({ text: wordFor(i + 1), clue: 'A word of the lesson' })),
    inOrder: true,
  },
});

/** Connects, and keeps every frame that is sent to it. It is quick to come back, so that many kills take little time. */
export function tapped(url, ticket) {
  const socket = dial(url, ticket);
  const frames = [];
  socket.io.on('open', () => socket.io.engine.on('data', (frame) => frames.push(frame)));
  socket.io.reconnectionDelayMax(50);
  return Object.assign(new RoomConnection(socket), { frames });
}

/** Starts a game with a host's private screen, a projector and a phone for each pupil. */
export async function startLesson(url, { pupils, words }) {
  const { code, hostToken } = await createRoom(lessonPlan(words), url);
  const host = tapped(url, { code, token: hostToken, backstage: true });
  const projector = tapped(url, { code, token: hostToken });
  const phones = [];
  while (phones.length < pupils) phones.push(tapped(url, await joinRoom(code, `Pupil ${phones.length + 1}`, { url })));
  const screens = [host, projector, ...phones];
  await until(() => screens.every(({ feed }) => feed.state?.teams.every(({ size, present }) => size === present)));
  await host.act({ type: 'start' });
  /** Waits until every screen shows a word as `open` or `revealed`. */
  const showing = (round, phase) =>
    until(() =>
      screens.every(
        ({ feed }) => feed.state.snapshot?.view.round === round && feed.state.snapshot.view.phase === phase,
      ),
    );
  await showing(1, 'open');
  return { code, host, projector, phones, showing, close: () => screens.map((screen) => screen.close()) };
}

/** Kills the server once in each word, with answers on their way. Gives counts, of which all but the first should be 0. */
export async function crashMidWord(server, { pupils, kills }) {
  const { host, phones, showing, close } = await startLesson(server.url, { pupils, words: kills });
  const acknowledged = [];
  for (let round = 1; round <= kills; round++) {
    // The kill comes at another point in each word.
    const killAt = acknowledged.length + 1 + (round % (2 * pupils - 1));
    let restarted = Promise.resolve();
    async function answer(phone) {
      for (const text of ['first guess', 'second guess', wordFor(round)]) {
        if (await phone.send({ type: 'answer', round, text })) continue;
        if (acknowledged.push(`${phone.feed.state.you.id} ${round} ${text}`) === killAt)
          restarted = server.kill('SIGKILL').then(server.start);
      }
    }
    await Promise.all(phones.map(answer));
    await restarted;
    await showing(round, 'revealed');
    if (round === kills) break;
    await host.send({ type: 'next' });
    await showing(round + 1, 'open');
  }
  const { steps } = (await host.save()).records[0];
  close();
  const stored = steps.flatMap(({ move, by }) =>
    move.type === 'answer' ? `${by.member} ${move.round} ${move.text}` : [],
  );
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((answer) => !stored.includes(answer)).length,
    doubled: stored.length - new Set(stored).size,
    storedButRefused: stored.filter((answer) => !acknowledged.includes(answer)).length,
  };
}
