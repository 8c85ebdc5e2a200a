// The flags and help of `primetime odds`, `simulate` and `review`.
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS, type Level, MAX_SEATS } from '../../core/seats.ts';
import { MAX_ROUNDS } from '../../games/wheel/numbers.ts';
import { examples, wholeNumber } from './flags.ts';

const MAX_THREADS = 256;

const game = () => new Argument('<game>', 'the game').choices(['strikes', 'hilo', 'wheel', 'show']);

const withOutputFlags = (command: Command) =>
  command.option('--json', 'print JSON').option('--plain', 'no colour, bars or redrawing');

function levels(text: string): Level[] {
  const names = text.split(',').map((name) => name.trim() as Level);
  if (names.every((name) => LEVELS.includes(name))) return names;
  throw new InvalidArgumentError('Give easy, medium or hard, or several with commas between.');
}

function declareOdds(program: Command): void {
  withOutputFlags(program.command('odds').option('--one-strike', 'one strike chip, which goes back in the bag'))
    .description('work out the exact odds of a game')
    .addArgument(game())
    .addHelpText('after', examples('odds strikes', 'odds strikes --one-strike --json', 'odds hilo'))
    .action(async (name, flags) => (await import('../commands/odds.ts')).odds(name, flags));
}

function declareSimulate(program: Command): void {
  const policy = new Option('--policy <name>', 'a way to play Three Strikes, as odds names them');
  const command = program
    .command('simulate')
    .description('have the computer play many games, and count the results')
    .addArgument(game())
    .option('--games <n>', 'how many (default: 10000; 100 for wheel and show)', wholeNumber(1, 1e9))
    .option('--level <levels>', 'a computer player for each level, such as hard,easy', levels)
    .option('--bots <n>', 'how many computer players', wholeNumber(0, MAX_SEATS))
    .addOption(policy.choices(['best', 'consistent', 'memoryless', 'knowsPrice']).conflicts(['level', 'bots', 'bot']))
    .option('--bot <file>', 'enter a player of your own; repeat for more', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--rounds <n>', 'rounds of the Wheel (default: 3)', wholeNumber(1, MAX_ROUNDS))
    .option('--pack <name-or-file>', 'the puzzles: a built-in pack or an English word list')
    .option('--one-strike', 'one strike chip, which goes back in the bag')
    .option('--seed <text>', 'the same seed gives the same result, on any number of threads')
    .option('--threads <n>', 'how many (default: one for each core)', wholeNumber(1, MAX_THREADS));
  withOutputFlags(command)
    .addHelpText(
      'after',
      examples(
        'simulate strikes --games 100000 --policy memoryless',
        'simulate wheel --level hard,medium --seed 7',
        'simulate strikes --bot ./my-bot.js',
      ),
    )
    .action(async (name, flags) => (await import('../commands/simulate.ts')).simulate(name, flags));
}

function declareReview(program: Command): void {
  withOutputFlags(program.command('review'))
    .description("go through a saved game, with the coach's verdict on each move")
    .argument('<file>', 'a game saved with --save, or downloaded from the browser')
    .addHelpText('after', examples('strikes --save game.json', 'review game.json'))
    .action(async (file, flags) => (await import('../commands/review.ts')).review(file, flags));
}

export function declareAnalysis(program: Command): void {
  for (const declare of [declareOdds, declareSimulate, declareReview]) declare(program);
}
