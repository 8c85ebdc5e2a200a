// Whole commands, from their start to their exit, with piped answers.
import { spawnSync } from 'node:child_process';
import { BINARY, ENV } from '../../test/support/binary.ts';
import { feature, OFFICE_FILES, onDisk, puzzlesOf, tabbed, timed } from './inputs.ts';

const run = (args: string, input = '', expected = /./) =>
  timed(() => {
    const words = [BINARY, ...args.split(' ')];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { input, env: ENV, maxBuffer: 2 ** 28 });
    if (status !== 0 || !expected.test(`${stdout}`)) throw new Error(`${args} failed: ${stderr}`);
  });

function practise(words: number, flags = '') {
  const puzzles = puzzlesOf(words);
  const answers = puzzles.map(({ text }) => `${text}\n`).join('');
  return run(
    `tossup --in-order --pack ${onDisk('tsv', tabbed(puzzles))}${flags}`,
    answers,
    RegExp(`${words} of ${words}`),
  );
}

const watch = (game: string, rounds: number, flags: string, pack = 'mix') =>
  run(`${game} --players 0 --bots 3 --rounds ${rounds} --pack ${pack} ${flags}`, '', RegExp(`Round ${rounds}`));

async function afterSaving(rounds: number, command: string) {
  const file = onDisk('json');
  await watch('wheel', rounds, `--rules class --save ${file}`);
  return run(`${command} ${file}`);
}

export const FEATURES = [
  feature('practise N words', 20, (words) => practise(words)),
  feature('practise N words with --save', 20, (words) => practise(words, ` --save ${onDisk('json')}`)),
  feature('N rounds of computer players under tv', 5, (rounds) => watch('wheel', rounds, '--rules tv')),
  feature('the same with --save', 5, (rounds) => watch('wheel', rounds, `--rules tv --save ${onDisk('json')}`)),
  feature('the same in Polish', 5, (rounds) => watch('wheel', rounds, '--rules tv', 'pl')),
  feature('a show of N rounds, with toss-up and bonus round', 5, (rounds) =>
    watch('show', rounds, '--rules kids --opener tossup --finale bonus'),
  ),
  feature('open a saved game of N rounds', 5, (rounds) => afterSaving(rounds, 'wheel --save')),
  feature('review N rounds', 5, (rounds) => afterSaving(rounds, 'review')),
  feature('simulate N shows under tv', 30, (games) => run(`simulate show --rules tv --games ${games}`)),
  ...Object.entries(OFFICE_FILES).map(([extension, make]) =>
    feature(`preview a .${extension} of N rows`, 500, (rows) =>
      run(`packs ${onDisk(extension, make(puzzlesOf(rows)))}`, '', RegExp(rows.toLocaleString('en'))),
    ),
  ),
];
