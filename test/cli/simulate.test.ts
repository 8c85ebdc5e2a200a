// `primetime simulate`, through the built binary and its threads.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../src/simulation/index.ts';
import { primetime, scratch, startPrimetime } from '../support/cli.ts';

const run = (args, ...more) => primetime(['simulate', ...args.split(' '), ...more]);
const json = (args, ...more) => JSON.parse(run(args, '--json', ...more).stdout);

function bot(source, name = 'bot.mjs') {
  const file = join(scratch(), name);
  writeFileSync(file, source);
  return file;
}

test('a seed gives the same result on any number of threads, and in the library', async () => {
  const expected = await simulate({ game: 'hilo', games: 3001, seed: '7', players: ['easy', 'medium'] });
  for (const threads of [1, 3]) {
    expect(json(`hilo --games 3001 --seed 7 --level easy,medium --threads ${threads}`)).toEqual(expected);
  }
});

test('so does the show, with the example bot in it', () => {
  const show = (threads) =>
    json(`show --games 4 --rounds 1 --pack kids --seed 7 --bot examples/my-bot.js --threads ${threads}`);
  const result = show(1);
  expect(result.players).toMatchObject([{ name: 'examples/my-bot.js', cars: {} }, { name: 'medium' }]);
  expect(show(2)).toEqual(result);
});

test('the report has an interval, the exact figure, a histogram and the seed, and nothing else when piped', () => {
  const { stdout, stderr } = run('strikes --games 2000 --policy memoryless --seed 7');
  expect(stdout).toMatch(
    /Wins: \d\.\d% \(\d\.\d% to \d+\.\d%\)[\s\S]*exact chance is 8\.24%[\s\S]*Digits +Games[\s\S]*--seed 7/,
  );
  expect(stdout + stderr).toMatch(/^[\n -~]*$/);
});

test('the example bot beats forgetting, and falls short of the best play', () => {
  const [low, high] = json('strikes --games 5000 --seed 7 --bot examples/my-bot.js').players[0].wins.interval;
  expect([low > 0.083, high < 0.159]).toEqual([true, true]);
});

test('a CommonJS bot plays, and what it logs stays out of the JSON', () => {
  const file = bot("module.exports = (view, { coach }) => (console.log('from', view.low), coach());", 'bot.cjs');
  const { stdout, stderr } = run('hilo --games 1 --json --bot', file);
  expect([JSON.parse(stdout).games, stderr]).toEqual([1, expect.stringMatching(/^from 1\n/)]);
});

describe('a faulty bot gets one sentence', () => {
  const sentence = (pattern) => ({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^primetime: .*${pattern}.*\n$`)),
  });

  test.each([
    ['throws', "export default () => {\n  throw new Error('Oops.');\n};", 'bot.mjs threw Error: Oops \\(line 2\\)'],
    ['is refused', "export default () => ({ type: 'pick' });", 'which was refused: That is not a move in Hi-Lo'],
    ['cannot be parsed', 'export default (', 'could not be loaded: SyntaxError'],
    ['exports no function', 'export const bot = 1;', 'must export a function'],
  ])('when it %s', (_, source, pattern) => {
    expect(run('hilo --threads 1 --bot', bot(source))).toMatchObject(sentence(pattern));
  });

  test('when it is missing', () => {
    expect(run('hilo --bot nowhere.js')).toMatchObject(sentence('no such file'));
  });

  test('when it stalls, in a move or while it loads', async () => {
    const sources = [
      'export default () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);',
      'await new Promise(() => {});',
    ];
    const runs = sources.map((source) => startPrimetime(['simulate', 'hilo', '--threads', '1', '--bot', bot(source)]));
    for (const { ended } of runs) expect(await ended).toMatchObject(sentence('gave no move in 5 seconds'));
  });
});

test.each([
  'hilo --games 0',
  'hilo --level expert',
  'hilo --rounds 2',
  'strikes --level easy,hard',
  'wheel --policy best',
])('"%s" is wrong usage', (args) => expect(run(args)).toMatchObject({ status: 2, stdout: '' }));
