// `primetime tossup`, through the built binary.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linesWith, primetime, scratch } from '../support/cli.ts';
import { openTerminal, TMUX } from '../support/tmux.ts';

const WORDS = 'word,clue\notter,a river animal\ncafé,a place for coffee\n';

function practise(answers, flags = [], words = WORDS, folder = scratch()) {
  writeFileSync(join(folder, 'words.csv'), words);
  return primetime(['tossup', '--pack', 'words.csv', '--in-order', ...flags], answers, { cwd: folder });
}

test('a line is an answer, an empty one turns a tile, and only a right one is called correct', () => {
  const { status, stdout } = practise(['', 'beaver', 'OTTER', 'cafe']);
  expect(stdout).toMatch(
    /Clue: a river animal\nThe word is _ _ _ _ _\nYour answer: \n.*73 points\.\nThe word is [_ ]*[oter][_ ]*\n/,
  );
  expect(linesWith(stdout, /correct/)).toEqual([
    expect.stringContaining('otter'),
    expect.stringMatching(/Nearly.*café/),
  ]);
  expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, 'You got 2 of 2 words, for 173 points.']);
});

test('a word that is missed, or shown once no tile can turn, comes back until it is got', () => {
  const { stdout } = practise(['a', 'b', 'c', '', '', '', 'otter', 'café']);
  expect(linesWith(stdout, /come back/)).toHaveLength(2);
  expect(stdout).toContain('You got 2 of 2 words, for 0 points.');
});

test('all of a list is practised, and ten of a built-in pack, unless --rounds says otherwise', () => {
  const long = [...'abcdefghijklmno'].map((letter) => `${letter}ing\n`).join('');
  const counts = [
    practise([], [], long),
    practise([], ['--rounds', '3'], long),
    primetime(['tossup', '--pack', 'animals']),
  ];
  expect(counts.map(({ stdout }) => /(\d+) words to practise/.exec(stdout)[1])).toEqual(['15', '3', '10']);
});

test('a seed turns the same tiles, and a saved practice carries on', () => {
  const [folder, flags] = [scratch(), ['--seed', '1', '--save', 'game.json']];
  const board = ({ stdout }) => linesWith(stdout, /^The word is/).at(-1);
  const whole = board(practise(['', ''], ['--seed', '1']));
  practise([''], flags, WORDS, folder);
  expect(board(practise([''], flags, WORDS, folder))).toBe(whole);
  expect(primetime([], ['resume', join(folder, 'game.json'), 'otter']).stdout).toContain('correct');
  expect(primetime(['review', join(folder, 'game.json')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no coach'),
  });
});

test.skipIf(!TMUX)('on a full screen it shows the clue, the tiles and the words got', async () => {
  const { folder, run, sees, answer, screen, ends } = openTerminal({ columns: 40, env: { NO_COLOR: '1' } });
  writeFileSync(join(folder, 'words.csv'), WORDS);
  await run('tossup --pack words.csv --in-order');
  await sees(/a river animal.*Worth 100.*0 of 2.*Your answer:/s);
  expect(screen().match(/_/g)).toHaveLength(5);
  answer('', 'otter');
  await sees(/73 points.*a place for coffee.*1 of 2.*correct/s);
  answer('café', 'n');
  await ends(0);
  expect(screen()).toContain('You got 2 of 2 words');
});
