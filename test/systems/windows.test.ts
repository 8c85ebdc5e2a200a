// The product in Windows' Node under Wine, installed as on Windows, in a folder with a space and an accent in its name.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/rooms/client.ts';
import { enter, openRoom, until } from '../server/harness.ts';
import { primetime, scratch } from '../support/cli.ts';
import { findProgram } from '../support/programs.ts';
import { freePort } from '../support/server.ts';

const [wine, linker, node] = ['wine', 'binutils-mingw-w64-x86-64', 'windows-node'].map(findProgram);
const ROOT = join(import.meta.dirname, '../..');
const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;
const typed = (...answers) => answers.map((answer) => `${answer}\r\n`).join('');

/** libsql takes random bytes from a library that Windows 10 has and Wine 8 lacks. This one passes the call to Wine's own. */
function addRandomLibrary(prefix) {
  const [exports, library] = [
    join(prefix, 'random.def'),
    join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll'),
  ];
  if (existsSync(library)) return;
  writeFileSync(exports, 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  execFileSync(linker, ['--shared', '--entry=0', '-o', library, exports]);
}

describe.runIf(wine && linker && node)('on Windows', () => {
  let home = '';
  let env = {};
  const installed = (...path) => join(home, 'Zoë’s games', ...path);

  beforeAll(() => {
    home = mkdtempSync(join(tmpdir(), 'primetime-'));
    // The overrides keep Wine from offering to download .NET and a browser.
    const quiet = { WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=' };
    env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', WINEPREFIX: join(home, 'wine'), ...quiet };
    execFileSync(wine, ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
    addRandomLibrary(env.WINEPREFIX);
    for (const part of ['package.json', 'package-lock.json', 'dist'])
      cpSync(join(ROOT, part), installed(part), { recursive: true });
    const install = 'ci --omit=dev --ignore-scripts --no-audit --no-fund --os=win32 --cpu=x64';
    execFileSync('npm', install.split(' '), { cwd: installed() });
  });
  afterAll(() => {
    execFileSync('wineserver', ['--wait'], { env });
    rmSync(home, { recursive: true, force: true });
  });

  function start(args, input = '') {
    const job = mkdtempSync(join(home, 'job-'));
    const read = (name) => readFileSync(join(job, name), { encoding: 'utf8', flag: 'a+' });
    writeFileSync(join(job, 'job.json'), JSON.stringify({ args, input }));
    const relay = [node, ...[join(import.meta.dirname, 'relay.cjs'), job].map(onWindows)];
    const ended = once(spawn(wine, relay, { env, cwd: installed(), stdio: 'ignore' }), 'exit').then(() => ({
      status: Number.parseInt(read('status'), 10),
      stdout: read('stdout'),
      stderr: read('stderr'),
    }));
    const stop = () => {
      writeFileSync(join(job, 'stop'), '');
      return ended;
    };
    onTestFinished(stop);
    return { ended, stop, output: () => read('stdout') + read('stderr') };
  }
  const begin = (args, input) => start(['dist\\cli\\primetime.cjs', ...args], input);
  const play = (args, input) => begin(args, input).ended;

  test('Node is Windows’ own', async () => {
    const { stdout } = await start(['-p', '[process.platform, process.arch, process.version].join(" ")']).ended;
    console.info(`${stdout.trim()}, under ${execFileSync(wine, ['--version'], { env, stdio: 'pipe' })}`);
    expect(stdout).toMatch(/^win32 x64 /);
  });

  test.each([
    ['hilo --rig 42', ['50', '42', 'n'], /You found|correct/i],
    ['strikes --seed 1', ['1', '0', '1', '1'], /pick/i],
    ['wheel --seed 1 --pack animals --players 1 --bots 1 --rounds 1', ['1', 't', '3'], /found/],
  ])('%s, piped with Windows’ line ends, says what it says here', async (line, answers, words) => {
    const here = primetime(line.split(' '), answers);
    expect(here.stdout).toMatch(words);
    expect(await play(line.split(' '), typed(...answers))).toEqual(here);
  });

  test('--save keeps a game, carries on with it, and leaves nothing else behind', async () => {
    const folder = scratch();
    const save = ['--save', onWindows(join(folder, 'leçon 1.json'))];
    expect((await play(['hilo', '--rig', '42', ...save], typed('50'))).stdout).toMatch('too high');
    expect((await play(['hilo', ...save], typed('42', 'n'))).stdout).toMatch('2 guesses');
    expect(readdirSync(folder)).toEqual(['leçon 1.json']);
    expect(await play(['review', save[1]])).toEqual(primetime(['review', join(folder, 'leçon 1.json')]));
  });

  test('a list from Excel, in a Windows code page, is read and played', async () => {
    const file = join(scratch(), 'mots à savoir.csv');
    writeFileSync(
      file,
      typed('Word;Clue', 'la bibliothèque;library', 'le château;castle', 'la forêt;forest'),
      'latin1',
    );
    const list = ['--pack', onWindows(file), '--in-order'];
    const { stdout, stderr } = await play(['tossup', ...list], typed('la bibliothèque', 'le château', 'la forêt'));
    expect(stdout.match(/correct/g), stdout + stderr).toHaveLength(3);
  });

  test('a room is served, lets phones in, has a computer player, and outlives a kill', async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const serve = async () => {
      const server = begin(['serve', '--port', `${port}`]);
      await expect.poll(server.output, { timeout: 60_000 }).toMatch('Ctrl-C stops it');
      return server;
    };
    const first = await serve();
    expect(await (await fetch(url)).text()).toMatch('<title>Primetime');
    const room = await openRoom({ url }, { game: 'wheel', teams: ['A'], bots: 1 });
    const ticket = { code: room.code, token: room.host.token };
    const elsewhere = `http://127.0.0.2:${port}/`;
    await expect(createRoom({}, elsewhere)).rejects.toThrow('cannot be reached');
    const click = { method: 'POST', headers: { origin: new URL(url).origin }, body: JSON.stringify(ticket) };
    expect((await fetch(`${url}lan`, click)).status).toBe(204);
    const ann = await room.join('Zoë', elsewhere);
    await room.act({ type: 'start' });
    expect(await ann.send({ type: 'pass' })).toBeNull();
    await until(() => room.host.step > 1, 60_000);
    const { step } = room.host;
    expect((await first.stop()).stderr).toBe('');

    await serve();
    const host = await enter(url, ticket);
    expect(host.step).toBeGreaterThanOrEqual(step);
    expect(host.members.map(({ name }) => name)).toEqual(['Zoë']);
    const user = join(env.WINEPREFIX, 'drive_c/users', userInfo().username);
    expect(readdirSync(join(user, 'AppData/Local/primetime/Data'))).toContain('rooms.db');
  });
});
