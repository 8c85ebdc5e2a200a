// Three Strikes, piped.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesWith, primetime } from '../support/cli.ts';

const { author } = JSON.parse(readFileSync('package.json', 'utf8'));
const PICK = "Enter 'p' to pick a chip, or any other key to quit the game: ";
const PLACE = 'Which position do you think it is? ';
const panel = (strikes, placed, digits) => [
  `Strikes hit: ${strikes}`,
  `Digits placed: ${placed}`,
  `Panel: $ ${digits}`,
  '         4 3 2 1 0',
];
const strikes = (rig, answers, ...flags) => primetime(['strikes', '--rig', rig, ...flags], answers);

test('the sample game, line for line', () => {
  const { status, stdout, stderr } = strikes('54307,4,X,7,3', ['p', '3', 'p', 'p', '0', 'p', '1', '6', 'n']);
  expect(stdout).toMatch(/^\*+ Welcome to Three Strikes Game \*+\n/);
  expect(stdout.slice(stdout.indexOf('Strikes hit')).split('\n')).toEqual([
    ...panel(0, 0, '_ _ _ _ _'),
    ...[`${PICK}p`, 'You picked the digit: 4', `${PLACE}3`, 'Correct, you picked the correct position!!!'],
    ...panel(0, 1, '_ 4 _ _ _'),
    ...[`${PICK}p`, 'You picked a strike!!!'],
    ...panel(1, 1, '_ 4 _ _ _'),
    ...[`${PICK}p`, 'You picked the digit: 7', `${PLACE}0`, 'Correct, you picked the correct position!!!'],
    ...panel(1, 2, '_ 4 _ _ 7'),
    ...[`${PICK}p`, 'You picked the digit: 3', `${PLACE}1`, 'Sorry! You guessed the wrong position'],
    ...panel(1, 2, '_ 4 _ _ 7'),
    `${PICK}6`,
    ...panel(1, 2, '_ 4 _ _ 7'),
    ...['Sorry, you lost the game!', 'The price of the car was: $54307', 'Do you want to play again (y/n)? n'],
    ...[`Written by ${author}.`, ''],
  ]);
  expect([status, stderr]).toEqual([0, '']);
});

test('five digits win the car, and the price is shown', () => {
  const { stdout } = strikes('54307,5,4,3,0,7', ['P', '4', 'p', '3', 'p', '2', 'p', '1', 'p', '0']);
  expect(stdout).toContain(
    [...panel(0, 5, '5 4 3 0 7'), 'Congratulations, you won the car!', 'The price of the car was: $54307'].join('\n'),
  );
});

test('three strikes lose, and the next game starts from nothing', () => {
  const { stdout } = strikes('54307,4,X,X,X,12345', ['p', '3', 'p', 'p', 'p', 'Y', 'q']);
  const [first, second] = stdout.split('play again (y/n)? Y');
  expect(first).toContain(
    ['You picked a strike!!!', ...panel(3, 1, '_ 4 _ _ _'), 'Sorry, you lost the game!'].join('\n'),
  );
  expect(second).toContain([...panel(0, 0, '_ _ _ _ _'), PICK].join('\n'));
  expect(second).toContain('was: $12345');
});

test('an empty line, a position out of range and a lit position are asked again at no cost', () => {
  const { stdout } = strikes('54307,4,7', ['', 'p', '3', 'p', '5', '-1', 'x', '', '1.5', '3', '0']);
  expect(linesWith(stdout, /^A position must be/)).toHaveLength(5);
  expect(stdout).toContain('Position 3 is already lit');
  expect(stdout).toContain(panel(0, 2, '_ 4 _ _ 7').join('\n'));
});

test('the price stays hidden unless --reveal is given, and the author is named even when the input ends', () => {
  const { stdout } = strikes('54307', []);
  expect(stdout).not.toMatch(/54307|darling/);
  expect(stdout.trimEnd().split('\n').at(-1)).toContain(author);
  expect(strikes('54307', [], '--reveal').stdout).toMatch(/The price must be hidden: \$54307\n.*programmer's darling/);
});

test('? asks the coach and never quits, and ?? shows the rules', () => {
  const { stdout } = strikes('54307,0', ['?', 'p', '?', '??']);
  expect(stdout).toContain('Your chance of winning the car is 16.0%.');
  expect(linesWith(stdout, /^Coach: /)).toHaveLength(2);
  expect(stdout).toContain(`${PLACE}??\nThe price of the car has five`);
  expect(stdout).not.toContain('you lost');
});

test('--coach advises before each decision, and --one-strike changes the odds', () => {
  const { stdout } = strikes('54307,4', ['p', 'junk', '3'], '--coach', '--one-strike');
  expect(linesWith(stdout, /^Your chance/)).toHaveLength(3);
  expect(stdout).toMatch(/one strike chip[\s\S]*38\.2%/);
});

test('a computer player plays a whole game', () => {
  const { stdout } = strikes('54307,4', ['n'], '--bots', '1', '--level', 'hard');
  expect(stdout).toMatch(/Robo picked the digit: 4\nRobo tries the 4 in position \d\.[\s\S]*was: \$54307/);
});
