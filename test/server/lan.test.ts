// Who can let phones in to a server that was started without --lan. 127.0.0.2 stands for the computer's other addresses.
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { enter, openRoom, serve, until } from './harness.ts';

async function ask({ port }, path, { body = undefined, ...options } = {}) {
  const sent = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, text: await text(response) };
}

/** The request that the lobby's button makes, with any changes. Gives its status. */
async function click(server, { code, token }, { headers = {}, ...options } = {}) {
  const own = { host: `localhost:${server.port}`, origin: `http://localhost:${server.port}` };
  const sent = Object.fromEntries(Object.entries({ ...own, ...headers }).filter(([, value]) => value !== undefined));
  const body = JSON.stringify({ code, token });
  return (await ask(server, '/lan', { method: 'POST', body, headers: sent, ...options })).status;
}

const lanOf = async (server, options = {}) => JSON.parse((await ask(server, '/health', options)).text).lan;

const fromElsewhere = (server) =>
  ask(server, '/', { host: '127.0.0.2' }).then(
    ({ status }) => status,
    ({ code }) => code,
  );

async function lobby(options = {}) {
  const server = await serve(options);
  const room = await openRoom(server, { game: 'hilo' }, ['Ann']);
  return { server, room, host: { code: room.code, token: room.host.token } };
}

// Only Linux has the whole of 127.0.0.0/8 with no setting up.
describe.runIf(process.platform === 'linux')('letting phones in', () => {
  test('the host does it with one request, which can be repeated, and those in the room stay', async () => {
    const { server, room, host } = await lobby();
    const statuses = [];
    room.host.subscribe(({ status }) => statuses.push(status));
    expect([await lanOf(server), await fromElsewhere(server)]).toEqual(['offered', 'ECONNREFUSED']);
    expect(await click(server, host)).toBe(204);
    expect([await lanOf(server), await fromElsewhere(server)]).toEqual(['on', 200]);
    expect(await click(server, host)).toBe(204);
    await room.join('Bo', `http://127.0.0.2:${server.port}/`);
    await room.act({ type: 'start' });
    expect(new Set(statuses)).toEqual(new Set(['live']));

    await server.stop();
    await server.start();
    expect(await fromElsewhere(server)).toBe('ECONNREFUSED');
  });

  test('nobody else can', async () => {
    const { server, room, host } = await lobby();
    const rebound = `quiz.test:${server.port}`;
    const lookalike = `localhost.quiz.test:${server.port}`;
    const others = {
      'a watcher': [{ code: room.code }],
      'a player': [{ code: room.code, token: room.phones[0].token }],
      'a made-up token': [{ code: room.code, token: 'x'.repeat(22) }],
      'no such room': [{ ...host, code: '?' }],
      'another address': [host, { localAddress: '127.0.0.2' }],
      'another site': [host, { headers: { origin: 'http://quiz.test' } }],
      'another port': [host, { headers: { origin: 'http://localhost:1' } }],
      'a file or a sandboxed frame': [host, { headers: { origin: 'null' } }],
      'no page': [host, { headers: { origin: undefined } }],
      'a name pointed at this computer': [host, { headers: { host: rebound, origin: `http://${rebound}` } }],
      'a name that begins like ours': [host, { headers: { host: lookalike, origin: `http://${lookalike}` } }],
      'no JSON': [host, { body: 'on' }],
    };
    for (const name of ['forwarded', 'via', 'x-real-ip', 'x-forwarded-for', 'x-forwarded-host'])
      others[`a proxy that adds ${name}`] = [host, { headers: { [name]: '127.0.0.1' } }];
    for (const [who, request] of Object.entries(others)) expect(await click(server, ...request), who).toBe(403);
    expect(await click(server, host, { method: 'GET', body: undefined })).toBe(404);
    expect(await click(server, { ...host, token: 'x'.repeat(2000) })).toBe(413);
    expect(await lanOf(server, { headers: { host: rebound } })).toBe('off');
    expect(await fromElsewhere(server)).toBe('ECONNREFUSED');
  });

  test('with --proxy, not even the host can', async () => {
    const { server, host } = await lobby({ proxy: new URL('https://school.test/quiz/') });
    expect(await click(server, host)).toBe(403);
    expect([await lanOf(server), await fromElsewhere(server)]).toEqual(['off', 'ECONNREFUSED']);
  });

  test('if another program has the port on another address, it says so and serves on', async () => {
    const { server, room, host } = await lobby();
    const other = createServer().listen(server.port, '127.0.0.2');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    expect(await click(server, host)).toBe(500);
    expect(server.warnings.splice(0)).toEqual([expect.stringMatching(`Port ${server.port} is taken`)]);
    expect((await enter(server.url, { code: room.code })).feed.status).toBe('live');

    await once(other.close(), 'close');
    expect(await click(server, host)).toBe(204);
    await until(async () => (await fromElsewhere(server)) === 200);
  });
});
