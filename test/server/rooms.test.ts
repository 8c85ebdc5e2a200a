// Rooms as their people use them: joining, teams, goes, and the host's actions.
import { describe, expect, test } from 'vitest';
import { openSave } from '../../src/games/index.ts';
import { createRoom, joinRoom } from '../../src/rooms/client.ts';
import { bare, crowd, enter, listOf, MISS, openRoom, serve, until } from './harness.ts';

const names = ({ state }) => state.teams.map((team) => team.members.map(({ name }) => name));
const HILO = { game: 'hilo', teams: ['Red', 'Blue'] };

describe('joining', () => {
  test('takes a code however it is typed, balances the teams, and tells namesakes apart', async () => {
    const server = await serve();
    const { code, host } = await openRoom(server, HILO, ['Ann', 'Sam']);
    await joinRoom(` ${code.slice(0, 2).toLowerCase()}-${code.slice(2)} `, ' sam\x1b ', { url: server.url });
    await until(() => host.members.length === 3);
    expect(names(host)).toEqual([['Ann', 'sam 2'], ['Sam']]);
    expect(host.state).toMatchObject({ code, snapshot: null, waiting: null, addresses: [], plan: { hints: false } });
  });

  test('says why not: a wrong code, no name, a locked room', async () => {
    const server = await serve();
    const room = await openRoom(server, HILO, ['Ann']);
    await expect(joinRoom('BBBBB', 'Bo', { url: server.url })).rejects.toThrow('no room with that code');
    await expect(joinRoom(room.code, ' ', { url: server.url })).rejects.toThrow('A name cannot be empty.');
    await room.act({ type: 'admission', admission: 'locked' });
    await expect(joinRoom(room.code, 'Bo', { url: server.url })).rejects.toThrow('locked');
    expect((await enter(server.url, { code: room.code, token: room.phones[0].token })).feed.status).toBe('live');
    await room.act({ type: 'admission', admission: 'open' });
    expect((await room.join('Bo')).state.admission).toBe('open');
  });

  test('300 phones behind one address join at once, in even teams, and no more', async () => {
    const server = await serve({ proxy: new URL('https://school.example/') });
    const { code, host } = await openRoom(server, { game: 'hilo', teams: [...'ABCDEF'] });
    const phones = await crowd(server, code, 300, () => 'Sam');
    await until(() => host.members.filter(({ present }) => present).length === 300);
    expect(names(host).map((team) => team.length)).toEqual([50, 50, 50, 50, 50, 50]);
    expect(new Set(names(host).flat()).size).toBe(300);
    await until(() => phones[0].state.teams.every(({ size, present }) => size === 50 && present === 50));
    expect(phones[0].members).toEqual([]);
    await expect(joinRoom(code, 'Late', { url: server.url })).rejects.toThrow('full');
  });

  test('an empty team gets no seat, and nobody joins it or is moved into it; the others keep their colours', async () => {
    const room = await openRoom(await serve(), { game: 'hilo', teams: ['A', 'B', 'C'], bots: 1 }, ['Ann', 'Bo']);
    await room.act({ type: 'assign', member: 2, team: 2 });
    await room.act({ type: 'start' });
    const late = await room.join('Cy');
    expect(late.state.teams.map(({ seat }) => seat)).toEqual([0, null, 1]);
    expect(late.state.snapshot.seats.map(({ name, colour }) => name + colour)).toEqual(['A0', 'C2', 'Robo3']);
    expect(await room.host.act({ type: 'assign', member: late.id, team: 1 })).toMatch('That team is not in this game.');
    expect(names(room.host)).toEqual([['Ann', 'Cy'], [], ['Bo']]);
    expect(names(late)).toEqual([['Ann', 'Cy'], [], []]);
  });

  test('a phone that comes back has the same seat and the same money', async () => {
    const server = await serve();
    const room = await openRoom(server, { ...HILO, game: 'wheel' }, ['Ann', 'Bo']);
    await room.act({ type: 'start' });
    await room.move(room.host, { type: 'score', seat: 0, money: 40, total: 70 });
    room.leave(room.phones[0]);
    await until(() => !room.host.members[0].present);
    const back = await enter(server.url, { code: room.code, token: room.phones[0].token });
    expect(back.state).toMatchObject({ you: { role: 'player', id: 1, name: 'Ann', team: 0 }, waiting: { id: 1 } });
    expect(back.view.players[0]).toMatchObject({ money: 40, total: 70 });
  });
});

describe('the go', () => {
  test('passes from member to member within each team', async () => {
    const room = await openRoom(await serve(), HILO, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
    await room.act({ type: 'start' });
    expect(await room.phones[2].send(MISS)).toBe("It is Ann's go.");
    expect(await room.phones[1].send(MISS)).toBe('It is not your turn.');
    const goes = [];
    for (let i = 0; i < 8; i++) {
      goes.push(room.host.go);
      await room.move(room.holder(), MISS);
    }
    expect(goes).toEqual([1, 2, 3, 4, 5, 2, 1, 4]);
  });

  test('is the whole room’s in Three Strikes, and stays with whoever holds a chip', async () => {
    const room = await openRoom(await serve(), { ...HILO, game: 'strikes', bots: 2 }, ['Ann', 'Bo', 'Cy']);
    await room.act({ type: 'start' });
    const { host } = room;
    for (let go = 0; !host.view.over; go++) {
      const phone = room.phones[go % 3];
      await room.move(phone, { type: 'pick' });
      if (host.view.hand === null) continue;
      await room.move(host, { type: 'clock', seconds: 0 });
      await room.move(phone, { type: 'place', position: 5 - host.state.backstage.answer.indexOf(host.view.hand) });
    }
    expect(host.state).toMatchObject({ waiting: null, snapshot: { seats: [{ name: 'The room' }] } });
  });

  test('goes back with an undo, and on with a skip', async () => {
    const room = await openRoom(await serve(), { game: 'wheel', teams: ['All'] }, ['Ann', 'Bo', 'Cy']);
    await room.act({ type: 'start' });
    await room.move(room.phones[0], { type: 'pass' });
    await room.move(room.host, { type: 'undo' });
    expect(room.host.go).toBe(1);
    await room.move(room.host, { type: 'skip' });
    expect(room.host.go).toBe(2);
  });

  test('leaves a phone that has gone, skips it, and comes to one that returns', async () => {
    const server = await serve({ timing: { graceMs: 20 } });
    const room = await openRoom(server, { game: 'hilo', teams: ['All'] }, ['Ann', 'Bo']);
    await room.act({ type: 'start' });
    const [ann, bo] = room.phones;
    room.leave(ann);
    await until(() => bo.go === 2);
    await room.move(bo, MISS);
    expect(bo.go).toBe(2);
    room.leave(bo);
    await until(() => room.host.go === null);
    await enter(server.url, { code: room.code, token: ann.token });
    await until(() => room.host.go === 1);
  });

  test('leaves a sleeping phone whose connection still looks open, and not one that is only thinking', async () => {
    const server = await serve({ timing: { graceMs: 0, beatMs: 60 } });
    const room = await openRoom(server, { game: 'hilo', teams: ['All'] });
    const asleep = await bare(server.url, await joinRoom(room.code, 'Ann', { url: server.url }));
    const awake = await bare(server.url, await joinRoom(room.code, 'Bo', { url: server.url }));
    let pings = 0;
    awake.on('ping', () => awake.emit('awake', ++pings));
    await room.act({ type: 'start' });
    await until(() => pings === 3);
    expect([asleep.connected, awake.connected, room.host.go]).toEqual([false, true, 2]);
  });
});

describe('a move', () => {
  test('counts once when it is tapped twice or retried late, and a different one is refused', async () => {
    const server = await serve();
    const room = await openRoom(server, { game: 'hilo', teams: ['All'] }, ['Ann']);
    await room.act({ type: 'start' });
    const [ann] = room.phones;
    const answers = await Promise.all([ann.send(MISS), ann.send(MISS), ann.send({ ...MISS, number: 0 })]);
    expect(answers).toEqual([null, null, 'The game had already moved on.']);
    await room.move(ann, MISS);
    const again = await bare(server.url, { code: room.code, token: ann.token });
    expect(await again.ask('move', { gameNumber: 1, step: 0, id: 'a', move: MISS })).not.toHaveProperty('refusal');
    expect(ann.view.count).toBe(2);
    await room.act({ type: 'start' });
    expect(await again.ask('move', { gameNumber: 1, step: 0, id: 'a', move: MISS })).toHaveProperty('refusal');
  });

  test('is sent without the roster', async () => {
    const server = await serve();
    const room = await openRoom(server, HILO, ['Ann', 'Bo']);
    await room.act({ type: 'start' });
    const watcher = await bare(server.url, { code: room.code });
    const update = new Promise((resolve) => watcher.once('update', resolve));
    await room.move(room.holder(), MISS);
    expect(Object.keys(await update)).toEqual(['waiting', 'due', 'snapshot']);
  });
});

describe('the host', () => {
  test('removes a rude name, whose owner can join with another, and renames one', async () => {
    const server = await serve();
    const room = await openRoom(server, { game: 'hilo', teams: ['All'] }, ['Rude', 'Ruder']);
    await room.act({ type: 'start' });
    const [rude] = room.phones;
    await room.act({ type: 'remove', members: [1] });
    await until(() => rude.feed.status === 'removed');
    expect(room.host.go).toBe(2);
    expect(await rude.send(MISS)).toMatch('no place in this room');
    expect((await enter(server.url, { code: room.code, token: rude.token })).feed.status).toBe('removed');
    await room.join('Ann');
    await room.act({ type: 'rename', member: 2, name: 'Bo' });
    expect(names(room.host)).toEqual([['Bo', 'Ann']]);
  });

  test('plays again with the same people, and no puzzle repeats until the list is used up', async () => {
    const texts = ['ant', 'bee', 'cow', 'dog', 'elk'];
    const puzzles = { list: [...texts, 'ant'].map((text) => ({ text })) };
    const room = await openRoom(await serve(), { ...HILO, game: 'wheel', options: { rounds: 1 }, puzzles }, ['Ann']);
    const dealt = [];
    for (let game = 0; game < 10; game++) {
      await room.act({ type: 'start' });
      dealt.push(room.host.state.backstage.answer);
      if (game % 2) await room.act({ type: 'lobby' });
    }
    expect([dealt.slice(0, 5).sort(), dealt.slice(5).sort()]).toEqual([texts, texts]);
    expect(room.phones[0].state).toMatchObject({ gameNumber: 10, snapshot: null, plan: { puzzles: { size: 5 } } });
  });

  test('starts once on a double tap, and can run a game with no phones', async () => {
    const { host } = await openRoom(await serve(), HILO);
    expect(await Promise.all([host.act({ type: 'start' }), host.act({ type: 'start' })])).toEqual([null, null]);
    expect(await host.send({ type: 'guess', number: Number(host.state.backstage.answer) })).toBeNull();
    expect(host.state).toMatchObject({ gameNumber: 1, snapshot: { view: { winner: 0, order: [0, 1] } } });
  });

  test('changes the plan: teams are evened out, and a seat’s new name lasts', async () => {
    const room = await openRoom(await serve(), HILO, ['Ann', 'Bo', 'Cy', 'Di']);
    await room.act({ type: 'lobby', plan: { teams: ['A', 'B', 'C', 'D'] } });
    expect(names(room.host).map((team) => team.length)).toEqual([1, 1, 1, 1]);
    await room.act({ type: 'start', plan: { game: 'wheel', teams: ['A', 'B'] } });
    await room.move(room.host, { type: 'rename', seat: 1, name: 'Owls' });
    await room.act({ type: 'hints', on: true });
    await room.act({ type: 'start' });
    expect(names(room.host).map((team) => team.length)).toEqual([2, 2]);
    expect(room.phones[0].state).toMatchObject({
      plan: { hints: true },
      snapshot: { game: 'wheel', seats: [{ name: 'A' }, { name: 'Owls' }] },
    });
  });

  test('fetches a saved game that opens, and closes the room for good', async () => {
    const server = await serve();
    const room = await openRoom(server, { ...HILO, game: 'show' }, ['Ann']);
    await room.act({ type: 'start' });
    await room.move(room.holder(), MISS);
    expect(openSave(JSON.stringify(await room.host.save())).match.view).toEqual(room.host.view);
    expect(await room.host.act({ type: 'close' })).toBeNull();
    await until(() => room.phones[0].feed.status === 'closed');
    expect(room.phones[0].why).toBe('The host has closed the room.');
    expect((await enter(server.url, { code: room.code })).feed.status).toBe('gone');
  });

  test('is told why a plan cannot be played, and brings the longest list', async () => {
    const { url } = await serve();
    const longest = Array.from({ length: 1000 }, (_, i) => ({
      text: `${i} `.padEnd(120, 'я'),
      category: '€'.repeat(60),
      clue: '€'.repeat(300),
    }));
    const refusals = [
      [{ teams: [] }, 'A room has 1 to 6 teams.'],
      [{ teams: [...'ABCD'], bots: 3 }, 'at most 6 seats'],
      [{ options: { rounds: 0 } }, 'rounds'],
      [{ puzzles: listOf('cat', '123') }, 'Puzzle 2 of the list has no letters of the list'],
      [{ puzzles: { list: [...longest, { text: 'one more' }] } }, '1 to 1,000 puzzles'],
      [{ puzzles: { pack: 'nope' } }, 'not in a form'],
    ];
    for (const [plan, why] of refusals) await expect(createRoom(plan, url)).rejects.toThrow(why);
    expect(await createRoom({ language: 'ru', puzzles: { list: longest }, bots: undefined }, url)).toHaveProperty(
      'code',
    );
  });
});
