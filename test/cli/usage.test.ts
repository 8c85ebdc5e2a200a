// Help, usage errors and the menu.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { linesWith, primetime } from '../support/cli.ts';

const { version, author } = JSON.parse(readFileSync('package.json', 'utf8'));
const COMMANDS = [
  'show',
  'wheel',
  'strikes',
  'hilo',
  'tossup',
  'millionaire',
  'packs',
  'serve',
  'odds',
  'simulate',
  'review',
];

test('--version', () => {
  expect(primetime(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help lists every command within 80 columns, with examples', () => {
  const { status, stdout } = primetime(['--help']);
  for (const command of COMMANDS) expect(stdout).toContain(`\n  ${command} `);
  expect(linesWith(stdout, /.{81}/)).toEqual([]);
  expect([status, stdout.includes('Examples:')]).toEqual([0, true]);
});

test.each(COMMANDS.slice(0, 6))('the help of %s has examples, and the manual has each of its flags', (command) => {
  const { stdout } = primetime([command, '--help']);
  const manual = readFileSync('docs/terminal.md', 'utf8');
  expect(stdout).toContain(`Examples:\n  primetime ${command}`);
  for (const flag of stdout.match(/--[a-z-]+/g)) expect(manual).toContain(flag);
});

test.each([
  ['whel', 2, /did you mean wheel\?/],
  ['hilo --rounds 2', 2, /Unknown option '--rounds'/],
  ['hilo extra', 2, /Too many arguments/],
  ['hilo --players 7', 2, /from 0 to 6/],
  ['hilo --players 0', 2, /add --bots/],
  ['hilo --players 4 --bots 3', 2, /6 seats/],
  ['hilo --level expert', 2, /easy, medium, hard/],
  ['hilo --level hard', 2, /add --bots/],
  ['hilo --rig 101', 2, /"101" is impossible/],
  ['strikes --rig 11234', 2, /five different digits/],
  ['strikes --rig 54307,9', 2, /"9" is impossible/],
  ['strikes --players 1 --bots 1', 2, /one player/],
  ['wheel --rig 22', 2, /from 0 to 21/],
  ['wheel --rules quiz', 2, /classic, tv, class or kids/],
  ['wheel --rules nowhere.json', 1, /nowhere.json: There is no such file/],
  ['show --finale dance', 2, /strikes, bonus, none/],
  ['tossup --bots 1', 2, /Unknown option/],
  ['odds tossup', 2, /show, wheel, strikes, hilo/],
  ['wheel --rounds 0', 2, /from 1 to 200/],
  ['wheel --language xx', 2, /en, es/],
  ['wheel --column 2', 2, /add --pack/],
  ['wheel --pack nowhere.csv', 1, /nowhere.csv: There is no such file/],
  ['show --pack mix --language ru', 1, /in English/],
  ['show --rig 1', 2, /--rig/],
  ['millionaire 100', 2, /both an amount and a rate/],
  ['millionaire -5 8', 2, /cannot be negative/],
  ['millionaire --json', 2, /both an amount and a rate/],
])('%s ends with status %i and one line, before any question', (args, expected, cause) => {
  const { status, stdout, stderr } = primetime(args.split(' '));
  expect(stderr).toMatch(/^primetime: .*\n$/);
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([expected, '']);
});

test('a rigged chip that has left the bag is a usage error when it comes', () => {
  const { status, stderr } = primetime(['strikes', '--rig', '54307,4,4'], ['p', '3', 'p']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('"4" is impossible')]);
});

describe('the menu', () => {
  test('offers everything, returns after a game, and names the author last', () => {
    const { status, stdout } = primetime([], ['99', 'hilo', '-1', 'n', '3', 'q', 'n', '5', '1', '2', 'n', 'q']);
    for (const item of ['whole show', 'The Wheel', 'Open in the browser', 'Play with phones'])
      expect(stdout).toContain(item);
    expect(stdout).toMatch(/Type a number[\s\S]*quit after 1 guess[\s\S]*you lost the game[\s\S]*\$1\.00 at 2%/);
    expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, expect.stringContaining(author)]);
  });

  test('says why a file cannot be used and stays open, and takes a quoted name', () => {
    const { status, stdout } = primetime(
      ['--plain'],
      ['list', 'nowhere.csv', 'resume', '', 'list', '"kids"', '1', '1'],
    );
    expect(stdout).toMatch(/There is no such file[\s\S]*Clue: /);
    expect(status).toBe(0);
  });

  test.each([
    ['odds', '15.96'],
    ['packs', 'Built-in packs'],
  ])('hands over to %s', (choice, text) => {
    expect(primetime([], [choice])).toMatchObject({ status: 0, stdout: expect.stringContaining(text) });
  });
});
