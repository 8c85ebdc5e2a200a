// The show, piped.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linesWith, primetime, scratch, startPrimetime } from '../support/cli.ts';
import { nextAnswers } from '../support/contestant.ts';

const show = (flags, file) => ['show', ...flags.split(' '), '--save', file];

/** Plays the show in `file` to its end. With `killing`, the program is killed after every move, and started again. */
async function playThrough(flags, file, killing = false) {
  for (let game = startPrimetime(show(flags, file)); ; ) {
    const prompt = await game.prompt();
    if (prompt === null) return game.ended;
    if (killing) {
      game.child.kill('SIGKILL');
      await game.ended;
      game = startPrimetime(show(flags, file));
      expect(await game.prompt()).toBe(prompt);
    }
    const [first, second] = nextAnswers(file);
    game.answer(first);
    if (second && (await game.prompt())) game.answer(second);
  }
}

test('a show of people and a computer player runs through its acts to a scoreboard', async () => {
  const { status, stdout } = await playThrough(
    '--players 2 --bots 1 --rounds 2 --seed 3',
    join(scratch(), 'show.json'),
  );
  expect(linesWith(stdout, /^(Hi-Lo for|The Wheel\.|Round|Three Strikes for|Final)/)).toEqual([
    ...['Hi-Lo for the first spin.', 'The Wheel.', 'Round 1 of 2.', 'Round 2 of 2.'],
    ...['Three Strikes for the car.', 'Final scores:'],
  ]);
  expect(stdout).toMatch(/Robo guesses[\s\S]*spins first[\s\S]*Your wheel landed[\s\S]*Panel: \$[\s\S]*\n3\. .*\n$/);
  expect(status).toBe(0);
});

test('killed after every move, it carries on to the same end', async () => {
  const [whole, killed] = [join(scratch(), 'whole.json'), join(scratch(), 'killed.json')];
  await playThrough('--players 2 --rounds 1 --seed 3', whole);
  await playThrough('--players 2 --rounds 1 --seed 3', killed, true);
  expect(readFileSync(killed, 'utf8')).toBe(readFileSync(whole, 'utf8'));
});

test('killed while computer players move, it carries on to the same end', async () => {
  const flags = '--players 0 --bots 3 --rounds 2 --seed 5';
  const [whole, killed] = [join(scratch(), 'whole.json'), join(scratch(), 'killed.json')];
  primetime(show(flags, whole));
  for (const moment of ['guesses', 'calls']) {
    const { child, ended, seen } = startPrimetime(show(flags, killed));
    child.stdout.on('data', () => seen.stdout.includes(moment) && child.kill('SIGKILL'));
    child.stdin.end();
    await ended;
  }
  expect(primetime(show(flags, killed)).stdout).toContain('Final scores:');
  expect(readFileSync(killed, 'utf8')).toBe(readFileSync(whole, 'utf8'));
});

test('-1 in its Hi-Lo asks before leaving the show', () => {
  const { stdout } = primetime(['show'], ['2', '1', '-1', 'n', '0', '-1', 'y']);
  expect(linesWith(stdout, /leave the show/)).toHaveLength(2);
  expect(stdout).toMatch(
    /(Player \d):\n[\s\S]*0 is out of range\.\n(?!\1)Player \d:[\s\S]*The show ends here\.\nFinal scores:/,
  );
});
