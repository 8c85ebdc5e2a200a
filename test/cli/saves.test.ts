// Games kept with `--save`.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { Session } from '../../src/core/session.ts';
import { wheel } from '../../src/games/wheel/index.ts';
import { BINARY } from '../support/binary.ts';
import { linesWith, primetime, scratch, startPrimetime } from '../support/cli.ts';

const unix = process.platform !== 'win32';
let folder = '';
let file = '';
const text = (path = file) => readFileSync(path, 'utf8');
const saved = (path = file) => JSON.parse(text(path));
const play = (args, answers = []) => primetime([...args.split(' '), '--save', file], answers);

beforeEach(() => {
  folder = scratch();
  file = join(folder, 'game.json');
});

describe('carrying on', () => {
  test('from a file of version 1, with its spin still waiting and its rig still to come', () => {
    copyFileSync(new URL('fixtures/wheel-v1.json', import.meta.url), file);
    const { status, stdout } = play('wheel', ['l', '1']);
    expect(stdout).toContain(
      'The message is N _ _ _ _ n _ _   _ _ _ _   _ _ _ _ _ _ _\nPlayer 1:\nYour wheel landed on 10\n',
    );
    expect(stdout).toMatch(/1 found\. Total: \$50[\s\S]*Bankrupt!/);
    expect([status, readdirSync(folder)]).toEqual([0, ['game.json']]);
  });

  test('one answer at a time gives the same file as one sitting', () => {
    const answers = ['p', '3', 'p', 'q', 'y', 'p'];
    play('strikes --seed 7 --rig 54307,4,X', answers);
    const whole = text();
    rmSync(file);
    for (const answer of answers) play('strikes --seed 7 --rig 54307,4,X', [answer]);
    expect(text()).toBe(whole);
    expect(saved().records).toHaveLength(2);
  });

  test('from a finished game shows its end, and playing again deals on through the list', () => {
    const list = join(folder, 'words.txt');
    writeFileSync(list, 'alpha\nbravo\ncharlie\n');
    primetime(['wheel', '--pack', 'words.txt', '--in-order', '--save', file], ['1', '1', 'give up'], { cwd: folder });
    expect(saved().pack).toMatch(/[/\\]words\.txt$/);
    expect(play('wheel', ['y', 'give up']).stdout).toMatch(/was: alpha[\s\S]*play again[\s\S]*was: bravo/);
    rmSync(list);
    expect(play('wheel', ['y', 'give up']).stdout).toMatch(/3 puzzles in the saved file[\s\S]*was: charlie/);
  });

  test("from the browser's file, with six named teams, the host's moves and no pack", () => {
    const session = new Session(wheel, { rig: '9' });
    const seats = ['Owls', 'Foxes', 'Bears', 'Hawks', 'Wolves', 'Otters'].map((name) => ({ name }));
    const match = session.start({ seats, rounds: 2, puzzles: [{ text: 'red' }, { text: 'blue' }, { text: 'green' }] });
    const moves = [{ type: 'skip' }, { type: 'spin' }, { type: 'undo' }, { type: 'rename', seat: 1, name: 'Lynxes' }];
    for (const move of [...moves, { type: 'clock', seconds: 5 }]) match.send(move);
    writeFileSync(file, `\ufeff${JSON.stringify(session, null, 2)}`);
    const { stdout } = play('wheel', ['1', 'r', '2', 'red', '2', 'blue']);
    expect(stdout).toMatch(/Lynxes:\n.*\nYour wheel landed on 9[\s\S]*Lynxes wins game!/);
    const again = play('wheel', ['y', '2', 'green']).stdout;
    expect(again).toContain('Owls wins round 1');
    expect(again).not.toContain('Enter a message');
  });

  test('from the menu', () => {
    play('hilo --rig 42', ['50']);
    expect(primetime([], ['resume', file, '42']).stdout).toMatch(/from 1 to 49[\s\S]*after 2 guesses/);
  });

  test.each([
    '--seed b',
    '--rig 3',
    '--players 1',
    '--bots 1',
    '--rounds 3',
    '--pack food',
    '--language fr',
    '--in-order',
  ])('%s contradicts the file, which is a usage error', (flag) => {
    copyFileSync(new URL('fixtures/wheel-v1.json', import.meta.url), file);
    const before = text();
    const { status, stderr } = play(`wheel ${flag}`, ['l']);
    expect([status, stderr, text()]).toEqual([2, expect.stringContaining(flag.split(' ')[0]), before]);
  });
});

describe('a file that cannot be used', () => {
  const good = readFileSync(new URL('fixtures/wheel-v1.json', import.meta.url), 'utf8');

  test.each([
    ['cut short', 'wheel', good.slice(0, 150), /damaged/],
    ['with an impossible move', 'wheel', good.replace('"letter":"n"', '"letter":"e"'), /damaged at step 2/],
    ['newer', 'wheel', good.replace('"version":1', '"version":99'), /newer version/],
    ['foreign', 'wheel', '{"name":"my notes"}', /not a saved Primetime game/],
    ['empty', 'wheel', '', /not a saved Primetime game/],
    ['of another game', 'hilo', good, /not a saved game of Hi-Lo/],
  ])('%s: one sentence, and it is left alone', (_, game, contents, cause) => {
    writeFileSync(file, contents);
    const { status, stdout, stderr } = play(game, ['1', '1']);
    expect(stderr).toMatch(/^primetime: .*game\.json: .*; name another file\.\n$/);
    expect(stderr).toMatch(cause);
    expect([status, stdout, text()]).toEqual([1, '', contents]);
  });

  test('a folder, or a place that does not exist, is refused before any question', () => {
    for (const path of [folder, join(folder, 'missing', 'game.json')]) {
      expect(primetime(['wheel', '--save', path])).toMatchObject({ status: 1, stdout: '' });
    }
  });

  test.runIf(unix && process.getuid() !== 0)('so is a read-only folder', () => {
    chmodSync(folder, 0o500);
    const { status, stderr } = play('wheel');
    chmodSync(folder, 0o700);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Permission is denied')]);
  });
});

describe('nothing is lost', () => {
  const guesses = (path) => saved(path).records[0].steps.map(({ move }) => move.number);
  const rescued = (stderr) => /saved as (.*); carry on/.exec(stderr)[1];

  test('when two programs play from one file', async () => {
    const first = startPrimetime(['hilo', '--rig', '42', '--save', file]);
    await first.prompt();
    play('hilo', ['10']);
    first.answer('90');
    const { status, stderr } = await first.ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining('Another program has changed the file')]);
    expect([guesses(file), guesses(rescued(stderr))]).toEqual([[10], [90]]);
  });

  test('when the folder goes away in the middle of a game', async () => {
    mkdirSync(join(folder, 'stick'));
    const env = { ...process.env, TMPDIR: folder, TEMP: folder };
    const game = startPrimetime(['hilo', '--rig', '42', '--save', join(folder, 'stick', 'game.json')], { env });
    await game.prompt();
    rmSync(join(folder, 'stick'), { recursive: true });
    game.answer('90');
    const { status, stderr } = await game.ended;
    expect([status, guesses(rescued(stderr))]).toEqual([1, [90]]);
  });

  test.runIf(unix)('when there is no room for the next move, which is then not shown', () => {
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BINARY, 'hilo', '--save', file];
    const options = { input: '0\n'.repeat(100), encoding: 'utf8', env: { ...process.env, TMPDIR: scratch() } };
    const { status, stdout, stderr } = spawnSync('sh', limited, options);
    expect([status, stderr]).toEqual([1, expect.stringContaining('the last move could not be saved')]);
    expect(guesses(file)).toHaveLength(linesWith(stdout, /out of range/).length);
    expect(readdirSync(folder)).toEqual(['game.json']);
  });

  /** Plays one guess while the first `failures` renames are refused, as an antivirus refuses them. */
  function playWithRenamesRefused(failures) {
    const mock = join(scratch(), 'antivirus.cjs');
    writeFileSync(
      mock,
      `const fs = require('node:fs'), { renameSync } = fs;
       let left = ${failures};
       fs.renameSync = (...paths) => {
         if (left-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM' });
         renameSync(...paths);
       };`,
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(mock)}` };
    return primetime(['hilo', '--rig', '42', '--save', file], ['90'], { env });
  }

  test('when a rename is refused for a moment', () => {
    expect([playWithRenamesRefused(3).status, guesses(file), readdirSync(folder)]).toEqual([0, [90], ['game.json']]);
  });

  test('when a rename is refused for good', () => {
    const { status, stderr } = playWithRenamesRefused(Number.POSITIVE_INFINITY);
    expect([status, saved(rescued(stderr)).game]).toEqual([1, 'hilo']);
  });

  test('when a killed program left its draft behind', () => {
    const draft = join(folder, '.game.json.primetime-draft');
    writeFileSync(draft, '{"format":"prime');
    utimesSync(draft, 0, 0);
    play('hilo', ['0']);
    expect([guesses(file), readdirSync(folder)]).toEqual([[0], ['game.json']]);
  });

  test.runIf(unix)('a link stays a link, and a private file stays private', () => {
    const target = join(folder, 'target.json');
    primetime(['hilo', '--save', target]);
    chmodSync(target, 0o600);
    symlinkSync(target, file);
    play('hilo', ['0']);
    expect([lstatSync(file).isSymbolicLink(), guesses(target), statSync(target).mode & 0o777]).toEqual([
      true,
      [0],
      0o600,
    ]);
  });
});
