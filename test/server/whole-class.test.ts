// Games that a whole class plays at once: private answers, who is sent what, and when a word ends.
import { expect, onTestFinished, test } from 'vitest';
import { openSave } from '../../src/games/index.ts';
import { createRoom, joinRoom } from '../../src/rooms/client.ts';
import { bare, enter, openRoom, pause, serve, until } from './harness.ts';
import { lessonPlan, startLesson, tapped, wordFor } from './lesson.ts';

const answer = (round, text = wordFor(round)) => ({ type: 'answer', round, text });

async function lessonWith(names, timing = {}) {
  const server = await serve({ timing });
  const room = await openRoom(server, { ...lessonPlan(3), teams: ['All'] }, names);
  await room.act({ type: 'start' });
  return Object.assign(room, { server });
}

test('28 pupils and 20 words leave 560 attempts, and no screen is sent a word early or another’s answer', async () => {
  const server = await serve();
  const { code, host, projector, phones, showing, close } = await startLesson(server.url, { pupils: 28, words: 20 });
  const watcher = tapped(server.url, { code, backstage: true });
  onTestFinished(() => void [close(), watcher.close()]);
  const screens = [projector, watcher, ...phones];
  const typed = [];
  for (let round = 1; round <= 20; round++) {
    async function attempt(phone, i) {
      const text = (i + round) % 3 ? wordFor(round) : `mistake${i}of${round}`;
      expect(await phone.send(answer(round, text))).toBeNull();
      expect(phone.feed.state.own.view.answers).toHaveLength(1);
      typed.push(`${round} ${phone.feed.state.you.name} ${text}`);
    }
    await Promise.all(phones.map(attempt));
    if (round % 10 === 0) await until(() => projector.feed.state.tally.answered === 28);
    for (const { frames } of screens) expect(frames.join().replace(/[^a-z]/g, '')).not.toMatch(wordFor(round));
    await host.send({ type: 'reveal' });
    await showing(round, 'revealed');
    if (round === 20) break;
    await host.send({ type: 'next' });
    await showing(round + 1, 'open');
  }

  for (const screen of screens) {
    const authors = new Set(screen.frames.join().match(/(?<=mistake)\d+/g));
    expect([...authors]).toEqual(phones.includes(screen) ? [`${phones.indexOf(screen)}`] : []);
  }
  expect(host.feed.state.backstage.sheet.attempts).toHaveLength(28);
  const { match } = openSave(JSON.stringify(await host.save()));
  const recorded = match.sheets.flatMap(({ attempts }, i) =>
    attempts.map(({ member, text }) => `${i + 1} ${match.members.get(member).name} ${text}`),
  );
  expect([recorded.length, recorded.toSorted()]).toEqual([560, typed.toSorted()]);
});

test('an answer is sent to no other phone, and its repeat counts once, even after a restart', async () => {
  const { server, code, host, phones } = await lessonWith(['Ann', 'Bo']);
  await host.send({ type: 'pause', on: true });
  const ann = await bare(server.url, { code, token: phones[0].token });
  const bo = await bare(server.url, { code, token: phones[1].token });
  const request = { gameNumber: 1, step: 0, id: 'once', move: answer(1, 'a guess') };
  const sentToBo = bo.frames.length;
  const replies = await Promise.all([ann.ask('move', request), ann.ask('move', request)]);
  expect(replies).toMatchObject([{ update: { own: { step: 1, view: { triesLeft: 2 } } } }, { update: {} }]);
  await until(() => host.state.tally.answered === 1 && phones[0].state.own.step === 1);
  await bo.ask('awake', null);
  expect(bo.frames.slice(sentToBo)).toEqual(['30[{}]']);

  await server.stop();
  await server.start();
  const back = await bare(server.url, { code, token: phones[0].token });
  expect([back.first.own.step, await back.ask('move', request)]).toEqual([1, { update: {} }]);
  expect((await back.ask('move', { ...request, id: 'twice' })).refusal).toMatch(/already/);
});

test('a word ends when all who are present are done, and an absent phone holds nobody up', async () => {
  const room = await lessonWith(['Ann', 'Bo', 'Cy'], { graceMs: 50 });
  const [ann, bo, cy] = room.phones;
  expect(ann.state).toMatchObject({ waiting: { for: 'everyone' }, due: { by: 'timer' }, tally: null });
  await ann.send(answer(1));
  for (const text of ['one', 'two', 'three']) await bo.send(answer(1, text));
  await until(() => room.host.state.backstage.sheet.attempts.length === 4);
  expect(ann.view.phase).toBe('open');
  room.leave(cy);
  await until(() => ann.view.phase === 'revealed');
  expect([ann.state.waiting, ann.view.turned < ann.view.turnable]).toEqual([{ for: 'host' }, true]);
});

test('a phone that sleeps with its connection open holds nobody up either', async () => {
  const room = await lessonWith(['Ann'], { graceMs: 0, beatMs: 100 });
  const asleep = await bare(room.server.url, await joinRoom(room.code, 'Bo', room.server));
  await room.phones[0].send(answer(1));
  await until(() => room.host.view.phase === 'revealed' && !asleep.connected);
  expect(room.host.view.turned).toBeLessThan(room.host.view.turnable);
});

test('a word waits for a phone that reloads, and for those that a restart cut off', async () => {
  const room = await lessonWith(['Ann', 'Bo'], { graceMs: 60_000 });
  const { server, code, phones } = room;
  await phones[0].send(answer(1));
  room.leave(phones[1]);
  await until(() => room.host.state.teams[0].present === 1 && room.host.state.tally.right === 1);
  await server.stop();
  await server.start();
  const ann = await enter(server.url, { code, token: phones[0].token });
  await pause(100);
  const bo = await enter(server.url, { code, token: phones[1].token });
  expect(await bo.send(answer(1))).toBeNull();
  await until(() => ann.view.phase === 'revealed');
});

test('tiles turn by themselves, and do not make the host’s move stale; a latecomer answers at once', async () => {
  const room = await lessonWith(['Ann']);
  const { host } = room;
  await host.send({ type: 'pause', on: true, left: 20 });
  await host.send({ type: 'pause', on: false });
  await until(() => host.view.turned > 0);
  const late = await room.join('Bo');
  expect(await late.send(answer(1))).toBeNull();
  expect(late.state.own.view.points).toBeLessThan(100);
  expect(await host.send({ type: 'reveal' }, { step: 1 })).toBe('The game had already moved on.');
  expect(await host.send({ type: 'reveal' }, { step: 2 })).toBeNull();
});

test('everyone plays a game of their own, whose luck outlasts a restart', async () => {
  const server = await serve();
  const room = await openRoom(server, { game: 'everyone-hilo' }, ['Ann', 'Bo', 'Cy']);
  await room.act({ type: 'start' });
  async function play(phone) {
    await phone.send({ type: 'begin' });
    for (let own = phone.state.own.view.view; !own.over; own = phone.state.own.view.view)
      expect(await phone.send({ type: 'guess', number: (own.low + own.high) >> 1 })).toBeNull();
  }
  await Promise.all(room.phones.map(play));
  await until(() => room.host.state.tally.finished === 3);
  await server.stop();
  await server.start();
  for (const { token, state } of room.phones)
    expect((await enter(server.url, { code: room.code, token })).state.own).toEqual(state.own);
  await expect(createRoom({ game: 'practice' }, server.url)).rejects.toThrow('not in a form');
});
