// `primetime review`, through the built binary.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { primetime, scratch } from '../support/cli.ts';

const fixture = (game) => `test/fixtures/saves/${game}-v1.json`;
const flat = (text) => text.replace(/\s+/g, ' ');

test("a game saved in the terminal is gone through with the coach's verdicts", () => {
  const file = join(scratch(), 'game.json');
  primetime(['hilo', '--rig', '42', '--save', file], ['50', '60', '42', 'n']);
  const saved = readFileSync(file, 'utf8');
  const text = flat(primetime(['review', file]).stdout);
  expect(text).toContain('1. Player 1 guesses 50. 50 is too high. Best move.');
  expect(text).toContain("Mistake (the coach's move: guess 25). It had to be from 1 to 49.");
  expect(text).toContain('3 decisions: 1 best and 2 mistakes. Lucky: 1 good break and 0 bad.');
  expect(readFileSync(file, 'utf8')).toBe(saved);
});

test('a finished round shows its answer, and the one in play does not', () => {
  const { stdout } = primetime(['review', fixture('wheel')]);
  expect(flat(stdout)).toContain('National Park Service');
  expect(flat(stdout)).toContain('still in play stays hidden');
  expect(stdout).not.toMatch(/balloon|cross|calls X/i);
});

test('--json has each game of the file', () => {
  const { games } = JSON.parse(primetime(['review', fixture('strikes'), '--json']).stdout);
  expect(games.map(({ over, steps }) => [over, steps.length])).toEqual([
    [true, 8],
    [false, 1],
  ]);
});

test('a show is reviewed in all its acts', () => {
  expect(flat(primetime(['review', fixture('show')]).stdout)).toMatch(
    /hits first.*spins\..*wins the car.*Final scores/,
  );
});

test('a file that cannot be used gets one sentence', () => {
  const file = join(scratch(), 'game.json');
  expect(primetime(['review', file])).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
  writeFileSync(file, readFileSync(fixture('strikes'), 'utf8').slice(0, 200));
  expect(primetime(['review', file])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]*damaged[^\n]*\n$/),
  });
});
