// Hi-Lo, piped.
import { expect, test } from 'vitest';
import { linesWith, primetime } from '../support/cli.ts';

const replies = (stdout) => linesWith(stdout, /too low|too high|out of range|correct|quit/);

test('two games, a game left early, and one with every kind of guess out of range', () => {
  const games = [
    ['50', '25', '42', 'y'],
    ['7', 'YES'],
    ['10', '-1', 'Y'],
    ['-5', '0', '101', '100', 'no'],
  ];
  const { status, stdout } = primetime(['hilo', '--rig', '42,7,63,100'], games.flat());
  expect(replies(stdout)).toEqual([
    ...['50 is too high.', '25 is too low.', '42 is correct! You found it after 3 guesses.'],
    '7 is correct! You found it after 1 guess.',
    ...['10 is too low.', 'You quit after 2 guesses.'],
    ...['-5 is out of range.', '0 is out of range.', '101 is out of range.'],
    '100 is correct! You found it after 4 guesses.',
  ]);
  expect(stdout).toMatch(/play again \(y\/n\)\? no\n$/);
  expect(status).toBe(0);
});

test('only whole numbers count as guesses', () => {
  const { stdout } = primetime(['hilo', '--rig', '42'], ['abc', '5.5', '0', '101', '-7', '?', '-1']);
  expect(linesWith(stdout, /^Type a whole number/)).toHaveLength(2);
  expect(linesWith(stdout, /out of range/)).toHaveLength(3);
  expect(stdout).toContain('so guess 50');
  expect(stdout).toContain('quit after 4 guesses');
});

test.each(['n', 'N', 'No', '-1'])('%s declines another game, after junk is asked again', (no) => {
  const { stdout } = primetime(['hilo', '--rig', '42'], ['42', 'maybe', '', no, '50']);
  expect(linesWith(stdout, /play again/)).toHaveLength(3);
  expect(linesWith(stdout, /thinking of a number/)).toHaveLength(1);
});

test('people and computer players guess the same number in turn', () => {
  const { stdout } = primetime(
    ['hilo', '--rig', '2', '--players', '2', '--bots', '1', '--level', 'hard'],
    ['100', '99', '2'],
  );
  expect(linesWith(stdout, /:$/)).toEqual(['Player 1:', 'Player 2:', 'Robo:', 'Player 1:']);
  expect(stdout).toMatch(/Robo guesses \d+\.\n\d+ is too high/);
  expect(stdout).toContain('Player 1 found it after 4 guesses');
});

test('a seed gives the same game again, computer players included', () => {
  const watch = (seed) =>
    primetime(['hilo', '--players', '0', '--bots', '2', '--level', 'easy', '--seed', seed], 'y\ny\n').stdout;
  expect(watch('a')).toBe(watch('a'));
  expect(watch('a')).not.toBe(watch('b'));
});

test('without a seed, the numbers differ from run to run', () => {
  const numbers = () => linesWith(primetime(['hilo'], '-1\ny\n'.repeat(12)).stdout, /^The number was/);
  expect(numbers()).not.toEqual(numbers());
});
