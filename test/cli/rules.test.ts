// `--rules` and the show's running order, through the built binary.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { primetime, scratch } from '../support/cli.ts';
import { openTerminal, TMUX } from '../support/tmux.ts';

const WORDS = 'cat nap\nhot dog\njumping fox\n';

function fileOf(name, contents) {
  const file = join(scratch(), name);
  writeFileSync(file, contents);
  return file;
}

const play = (args, answers, ...more) =>
  primetime(
    [
      ...args.split(' '),
      '--pack',
      fileOf('words.txt', WORDS),
      '--in-order',
      '--players',
      '2',
      '--rounds',
      '1',
      ...more,
    ],
    answers,
  );

test.each([
  ['classic', '20', ['1', 't', '2', 'cat nap'], /landed on 20\n.*Player 1 total: \$20\n.*Player 1 wins game!\n$/s],
  ['class', '2', ['1', 't', '2', 'cat nap'], /landed on 10 points.*Player 1 banks 110 points.*Player 1 wins game!\n$/s],
  ['kids', '0', ['1', 'a', '2', 'cat nap'], /spin \(1\) or solve.*2 found\. Total: 10 stars.*Player 1 wins game!\n$/s],
  [
    'tv',
    '1',
    ['', '9', '2', 'cat nap', '1', 't', '2', 'hot dog', ...'jmpo', '', 'no', 'jumping fox'],
    /toss-up!.* is up\..*To buzz, type 1.*Player 2 wins the toss-up.*\$300.*banks \$1,000.*Pick a vowel: o.*j _ m p _ n _.*not it.*wins \$25,000!.*Player 2 wins game!\n$/s,
  ],
])('%s is played to its end', (rules, rig, answers, transcript) => {
  expect(play(`wheel --rules ${rules} --rig ${rig}`, answers)).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(transcript),
  });
});

test("a host's own file is played, and saved by value", () => {
  const own = { base: 'class', unit: 'EUR', wedges: [{ prize: 'No homework' }, 5, 10, 'loseTurn'] };
  const [rules, save] = [fileOf('rules.json', `\ufeff${JSON.stringify(own)}`), join(scratch(), 'game.json')];
  play('wheel --rig 0', ['1', 't'], '--rules', rules, '--save', save);
  expect(JSON.parse(readFileSync(save, 'utf8')).records[0].setup.rules).toMatchObject({ unit: 'EUR', tileBonus: 20 });
  expect(primetime(['wheel', '--save', save, '--rules', 'classic'])).toMatchObject({ status: 2, stdout: '' });
  expect(primetime(['wheel', '--save', save], ['2', 'cat nap']).stdout).toMatch(
    /banks €100\.\n.* also wins: No homework/,
  );
});

test.each([
  ['{"wedges": [1,', 'not JSON'],
  ['{"vowel": 5}', 'no rule called "vowel"'],
  ['[]', 'a set of changes'],
])('the file %s is refused by its name', (contents, cause) => {
  const { status, stderr } = primetime(['wheel', '--rules', fileOf('own.json', contents)]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^primetime: .*own\\.json: .*${cause}.*\n$`))]);
});

test('odds, simulation and the rules at a prompt follow the rule set', () => {
  expect(JSON.parse(primetime('odds wheel --rules tv --json'.split(' ')).stdout)).toMatchObject({
    bankrupt: 2 / 24,
    pays: 21 / 24,
  });
  expect(primetime('odds wheel --rules kids'.split(' ')).stdout).toContain('2.58 stars a letter');
  expect(
    JSON.parse(primetime('simulate wheel --rules class --games 1 --rounds 1 --json'.split(' ')).stdout).measure,
  ).toBe('points banked');
  const { stdout } = play('wheel --rules class', ['??']);
  expect([stdout.includes('20 points for each tile'), /bankrupt/i.test(stdout)]).toEqual([true, false]);
});

test("a show opens with a toss-up, and ends on its champion though the host's prize is missed", () => {
  const answers = ['1', 'cat nap', '2', 'hot dog', ...'jmpo', 'give up'];
  const { stdout } = play('show --rules tv --opener tossup --finale bonus --title Quizmas --prize cake', answers);
  expect(stdout).toMatch(
    /^Welcome to Quizmas.*\nToss-up\.\n.*\nThe Wheel\.\n.*\nBonus round\.\n.*for cake!.*Player 1 is the champion/s,
  );
});

test.skipIf(!TMUX)('on a full screen the bonus round runs against the clock, and late keys go nowhere', async () => {
  const { folder, run, sees, press, answer, screen, ends } = openTerminal();
  writeFileSync(join(folder, 'words.txt'), WORDS);
  const file = join(folder, 'game.json');
  const args = ['wheel', '--rules', 'tv', '--pack', join(folder, 'words.txt'), '--in-order', '--save', file];
  primetime(args, ['1', '1', '2', 'cat nap', ...'jmpo']);
  const saved = JSON.parse(readFileSync(file, 'utf8'));
  saved.records[0].steps.push(...Array(13).fill({ move: { type: 'beat' }, by: 'auto' }));
  writeFileSync(file, JSON.stringify(saved));
  await run('wheel --save game.json');
  await sees(/Bonus round.*Guess message:/s);
  press('-l', 'hot d');
  await sees(/Time is up!.*play again/s);
  expect(screen()).not.toContain('(y/n)? hot');
  answer('n');
  await ends(0);
});
