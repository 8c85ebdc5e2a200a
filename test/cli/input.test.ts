// Standard input and output, however they end.
import { describe, expect, test } from 'vitest';
import { below, seededChance } from '../../src/core/chance.ts';
import { linesWith, primetime, startPrimetime } from '../support/cli.ts';

/** Answers that pass through every prompt of each dialogue. */
const TOURS = [
  ['strikes --rig 54307,4', ['p', '3', 'q', 'y']],
  ['hilo --rig 42', ['42', 'y']],
  ['wheel --rig 20', ['cat', '1', '2', '1', 't', '3', 'a', '2', 'cat']],
  ['tossup', ['', 'no']],
  ['show --seed 1', ['1', '1', '-1']],
  ['millionaire', ['1', '2']],
  ['--plain', ['list', '', 'show', '1']],
] as const;

const PLAIN = /^[ -~\n]*$/;

describe.each(TOURS)('%s', (command, answers) => {
  const args = command.split(' ');

  test('the input can end at any prompt', () => {
    for (let given = 0; given <= answers.length; given++) {
      const { status, stdout, stderr } = primetime(args, answers.slice(0, given));
      expect([status, stderr]).toEqual([0, '']);
      expect(stdout).toMatch(/[:?] \n(Written by .*\n)?$/);
      expect(stdout).toMatch(PLAIN);
    }
  });

  test('a line of a megabyte, a 400-digit number or raw bytes upset no prompt', () => {
    const junk = ['x'.repeat(2 ** 20), '9'.repeat(400), `1${' '.repeat(2 ** 20)}1`, '\0\xff\xfe\x1b[A'];
    const input = Buffer.from([...junk, ...answers.flatMap((answer) => [answer, ...junk])].join('\n'), 'latin1');
    const { status, stdout, stderr } = primetime(args, input);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.length).toBeLessThan(50_000);
    expect(stdout).not.toContain('\x1b');
  });
});

test('any line ending, a byte order mark and a missing last newline give the same game', () => {
  const play = (input) => primetime(['hilo', '--rig', '42'], input).stdout;
  for (const input of ['50\r\n\r\n42\r\n', '50\r\r42\r', '\ufeff50\n\n42'])
    expect(play(input)).toBe(play('50\n\n42\n'));
});

test('a line without end is refused', () => {
  const { status, stderr } = primetime(['hilo'], 'x'.repeat(5_000_000));
  expect([status, stderr]).toEqual([1, expect.stringContaining('one answer a line')]);
});

/** None of them declines another game, so that play goes on. */
const WORDS = [
  ...'1 1 1 1 2 3 0 4 p p p P y y Y 50 25 75 101 5.5 8% 0.08 $1,000 ? ?? pass board é ß 😀 \t NaN __proto__'.split(' '),
  ...'abcdefghijklmoprstuvwz',
  ...['', '', 'give up', 'hello world', '\x1b[31m', '=1+1'],
];

test.each([
  'strikes --coach',
  'hilo --players 2 --bots 1',
  'wheel --any-text --rounds 200',
  'wheel --pack mix --language de --rounds 200',
  'show --players 2 --bots 1 --rounds 40',
  'wheel --rules tv --pack mix --players 2 --rounds 200',
  'millionaire',
])('%s takes 3,000 random lines', (command) => {
  const chance = seededChance(command);
  const lines = Array.from({ length: 3000 }, () => WORDS[below(chance, WORDS.length)]);
  const seed = command === 'millionaire' ? [] : ['--seed', command];
  const { status, stdout, stderr } = primetime([...command.split(' '), ...seed], lines);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.split('\n').length).toBeGreaterThan(3000);
  expect(linesWith(stdout, /undefined|\[object|\$NaN/)).toEqual([]);
  expect(stdout).not.toContain('\x1b');
});

test('a closed output pipe ends the program quietly', async () => {
  const { child, prompt, answer, ended } = startPrimetime(['hilo']);
  await prompt();
  child.stdout.destroy();
  answer('0');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('the program ends when the game does, though the input stays open', async () => {
  const { answer, ended } = startPrimetime(['hilo']);
  answer('-1\nn');
  expect(await ended).toMatchObject({ status: 0 });
});

test.skipIf(process.platform === 'win32')('an interrupt ends it with status 130', async () => {
  const { child, prompt, ended } = startPrimetime(['strikes']);
  await prompt();
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 130, stderr: '' });
});
