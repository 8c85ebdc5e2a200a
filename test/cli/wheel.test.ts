// The Wheel, piped.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Session } from '../../src/core/session.ts';
import { wheel as game } from '../../src/games/wheel/index.ts';
import { loadPack } from '../../src/packs/catalogue.ts';
import { nextPuzzles, SPARES } from '../../src/packs/queue.ts';
import { linesWith, primetime, scratch } from '../support/cli.ts';

const MENU = 'Do you want to spin (1), solve the puzzle (2), or buy a vowel (3): ';
const wheel = (flags, answers) => primetime(['wheel', ...flags.split(' ')], answers).stdout;
const solo = (flags, answers) => wheel(`--players 1 --rounds 1 ${flags}`.trim(), answers);
const answersOf = (stdout) => linesWith(stdout, /^The message was: /).map((line) => line.slice(17));
const giveUps = (rounds) => Array(rounds).fill('give up');

test('the sample game, line for line', () => {
  const turns = ['1', 'n', '1', 'l', '3', 'a', '1', '1', 'r', '1', 't', '2', 'National Park Service'];
  const spin = (wedge, letter, result) => [
    `${MENU}1`,
    `Your wheel landed on ${wedge}`,
    `Guess a letter: ${letter}`,
    result,
  ];
  expect(wheel('--rig 20,10,0,5,10', ['National Park Service', '2', '1', ...turns]).split('\n')).toEqual([
    ...['Leave the message empty for a built-in puzzle.', 'Enter a message: '],
    ...['How many players do you have? 2', 'How many rounds for winning? 1', 'Round 1 of 1.'],
    ...['The message is _ _ _ _ _ _ _ _   _ _ _ _   _ _ _ _ _ _ _', 'Player 1:'],
    ...spin(20, 'n', '2 found. Total: $40'),
    'The message is N _ _ _ _ n _ _   _ _ _ _   _ _ _ _ _ _ _',
    ...spin(10, 'l', '1 found. Total: $50'),
    'The message is N _ _ _ _ n _ l   _ _ _ _   _ _ _ _ _ _ _',
    ...[`${MENU}3`, 'Guess a vowel: a', '3 found. Total: $40'],
    'The message is N a _ _ _ n a l   _ a _ _   _ _ _ _ _ _ _',
    ...[`${MENU}1`, 'Your wheel landed on 0', 'Bankrupt!', 'Total: $0'],
    ...['The message is N a _ _ _ n a l   _ a _ _   _ _ _ _ _ _ _', 'Player 2:'],
    ...spin(5, 'r', '2 found. Total: $10'),
    'The message is N a _ _ _ n a l   _ a r _   _ _ r _ _ _ _',
    ...spin(10, 't', '1 found. Total: $20'),
    'The message is N a t _ _ n a l   _ a r _   _ _ r _ _ _ _',
    ...[`${MENU}2`, 'Guess message: National Park Service', 'You are correct! Player 2 wins round 1.'],
    ...[
      'The message was: National Park Service',
      'Player 1 total: $0',
      'Player 2 total: $20',
      'Player 2 wins game!',
      '',
    ],
  ]);
});

describe('answers that are asked again', () => {
  test('after a spin, the spin and the turn are kept', () => {
    const stdout = wheel('--rig 15', ['cat', '2', '1', '1', '7', '', 'ab', 'e', 't']);
    expect(linesWith(stdout, /^Guess a letter/)).toHaveLength(5);
    expect(stdout).toContain('1 found. Total: $15');
    expect(stdout).not.toContain('Player 2:');
  });

  test('a letter is never paid for twice', () => {
    const stdout = solo('--rig 10,10', ['Capricorn', '1', 'c', '1', 'c', 'p']);
    expect(linesWith(stdout, /found|already/)).toEqual([
      '2 found. Total: $20',
      'C has already been called. Choose another consonant.',
      '1 found. Total: $30',
    ]);
  });

  test('a bad menu choice, a consonant as a vowel and an empty solution cost nothing', () => {
    const stdout = solo('--rig 20', ['cat', '4', '', '1', 't', '3', 'c', '9', 'o', '2', '', '2', 'CAT']);
    expect(linesWith(stdout, /^Type 1, 2 or 3/)).toHaveLength(2);
    expect(stdout).toMatch(/C is a consonant[\s\S]*0 found\. Total: \$10[\s\S]*Player 1 total: \$10/);
    expect(stdout).not.toContain('Sorry');
  });

  test('the numbers of players and rounds', () => {
    const stdout = wheel('--plain', ['cat', '0', '4', 'two', '3', '0', '201', '2']);
    expect(linesWith(stdout, /from 1 to 3\./)).toHaveLength(3);
    expect(linesWith(stdout, /from 1 to 200\./)).toHaveLength(2);
    expect(stdout).toContain('Round 1 of 2.');
  });

  test('a message with anything but letters and spaces, which is named without giving the message away', () => {
    const stdout = solo('', ['Catch 22!', 'café', 'a\x1b[2Jb', 'x'.repeat(121), 'fine']);
    expect(stdout).toMatch(/not "2" or "!"\. Start with --any-text[\s\S]*not "é"[\s\S]*not U\+001B[\s\S]*at most 120/);
    expect(stdout).not.toMatch(/Catch|fine/);
    expect(stdout).toContain('The message is _ _ _ _\n');
  });
});

describe('endings', () => {
  test('with only vowels left and no money, it says so and the round can still end', () => {
    const stdout = wheel('--rig 1', ['tea', '2', '1', '1', 't', '1', '3', 'pass', 'give up', 'Give  Up']);
    expect(stdout).toMatch(/Only vowels are left[\s\S]*no consonants left to find\. You can solve, pass or give up/);
    expect(stdout).toMatch(/A vowel costs \$10 and you have \$1\.[\s\S]*nobody banks\.\nThe message was: tea/);
    expect(stdout).toContain('Player 1 and Player 2 win the game!');
  });

  test('each round has a new message and starts one seat on, and a tie names both', () => {
    const stdout = wheel('--rig 20,20', ['cat', '2', '2', '1', 't', '2', 'cat', 'dog', '1', 'g', '2', 'dog']);
    expect(stdout).toContain('Round 2 of 2.\nThe message is _ _ _\nPlayer 2:');
    expect(stdout).toContain(
      'Player 1 total: $20\nPlayer 2 total: $20\nIt is a tie: Player 1 and Player 2 win the game!',
    );
  });
});

describe('any text', () => {
  test('accents are kept and need not be typed, and digits and hyphens show', () => {
    const stdout = solo('--any-text --rig 20', ['péremption 9-5', '1', 'p', '3', 'e', '2', 'peremption 95']);
    expect(stdout).toContain('2 found. Total: $30\nThe message is p é _ e _ p _ _ _ _   9 - 5');
    expect(stdout).toContain('You are correct!');
  });

  test("a language's own letters can be typed and called", () => {
    expect(solo('--language es --rig 5,5', ['año', '1', 'n', '1', 'ñ'])).toMatch(/0 found[\s\S]*is _ ñ _/);
    expect(solo('--language uk', ['', 'кіт', '?'])).toMatch(/so type a message[\s\S]*is _ _ _[\s\S]*then call [А-Я]:/);
    expect(solo('--language ru', [''])).toMatch(/Category: [А-Я]/);
  });

  test('an escape sequence stays text', () => {
    const stdout = solo('--any-text', ['\x1b[31mred\x07', '2', '\x1b]0;title\x07', 'give up']);
    expect(stdout).toContain('The message was: [31mred');
    expect(stdout).not.toMatch(/[^ -~\n]/);
  });
});

describe('puzzles that are dealt', () => {
  test('empty messages and --pack deal what any other interface deals from the same seed', async () => {
    const dealt = nextPuzzles(new Session(game, { seed: 's' }), await loadPack('mix'), 2 + SPARES);
    const texts = dealt.slice(0, 2).map(({ text }) => text);
    expect(answersOf(wheel('--seed s', ['', '1', '2', 'give up', '', 'give up']))).toEqual(texts);
    expect(answersOf(wheel('--seed s --pack mix', ['1', '2', ...giveUps(2)]))).toEqual(texts);
  });

  test('five puzzles in five rounds come once each, and in order if asked', () => {
    const file = join(scratch(), 'words.txt');
    const words = ['alpha', 'bravo', 'charlie', 'delta', 'echo'];
    writeFileSync(file, words.join('\r\n'));
    const play = (...flags) => primetime(['wheel', '--pack', file, ...flags], ['1', '5', ...giveUps(5)]).stdout;
    expect(answersOf(play('--in-order'))).toEqual(words);
    expect(answersOf(play('--seed', 'x'))).not.toEqual(words);
    expect(answersOf(play()).sort()).toEqual(words);
  });

  test("a list's flags choose its column, and its category, clue and skipped rows are told", () => {
    const file = join(scratch(), 'words.txt');
    writeFileSync(file, 'Word~German~Category~Clue\ncheese~Käse~Food~Made from milk\nyear~1999~Time~Long ago\n');
    const flags = ['--separator', '~', '--column', 'German', '--language', 'de'];
    const { stdout } = primetime(['wheel', '--pack', file, ...flags], ['1', '1', 'board', 'give up']);
    expect(stdout).toMatch(/^1 row of the list cannot be played; see why with: primetime packs/);
    expect(stdout).toContain('Category: Food\nClue: Made from milk\nThe message is _ _ _ _');
    expect(stdout).toContain('Word 1: blank, blank, blank, blank.\nLetters called: none.\nPlayer 1 has $0');
    expect(answersOf(stdout)).toEqual(['Käse']);
  });
});

describe('the coach and computer players', () => {
  test('each ? gives away more, and is never a move', () => {
    const hints = linesWith(solo('', ['national park', '?', '?', '?']), /^Coach: /);
    expect(new Set(hints).size).toBe(3);
  });

  test('when people play each other, ? shows the rules unless --coach is given', () => {
    expect(wheel('--plain', ['cat', '2', '1', '?'])).toContain('?\nSpin, then call a consonant.');
    expect(wheel('--coach', ['cat', '2', '1'])).toContain('Coach: ');
  });

  test('--players 0 watches a whole game, which a seed repeats', () => {
    const watch = () => wheel('--players 0 --bots 2 --level hard --rounds 2 --pack sayings --seed 1', []);
    const stdout = watch();
    expect(stdout).toMatch(/Robo spins\.\nThe wheel landed on \d+[\s\S]*Pixel[\s\S]*wins? (the )?game!\n$/);
    expect(watch()).toBe(stdout);
  });
});
