// The flags and help of `primetime odds`, `simulate` and `review`.
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { flagName, type Option as GameOption } from '../../core/options.ts';
import { LEVELS, type Level, MAX_SEATS } from '../../core/seats.ts';
import { SIMULATED } from '../../simulation/games/index.ts';
import { TERMINAL_GAMES, terminalGameOf } from '../../terminal/games/index.ts';
import type { TerminalGame } from '../../terminal/games/terminal-game.ts';
import { listed } from '../../terminal/text.ts';
import { UsageError } from '../errors.ts';
import { examples, flagOf, wholeNumber } from './flags.ts';

const MAX_THREADS = 256;

/** Adds the argument that names one of some games, and the flags of the options that each of them takes. */
function withGames(command: Command, games: readonly (readonly [name: string, options: readonly string[]])[]): Command {
  const takers = (key: string) => games.filter(([, keys]) => keys.includes(key)).map(([name]) => name);
  const keys = [...new Set(games.flatMap(([, own]) => own))];
  for (const key of keys) {
    const { game, command: help } = terminalGameOf(takers(key)[0] as string) as TerminalGame;
    command.addOption(flagOf(key, game.options[key] as GameOption, help.flags?.[key]));
  }
  return command
    .addArgument(new Argument('<game>', 'the game').choices(games.map(([name]) => name)))
    .hook('preAction', () => {
      const [name] = command.processedArgs;
      const idle = keys.find((key) => command.getOptionValue(key) !== undefined && !takers(key).includes(name));
      if (idle) throw new UsageError(`--${flagName(idle)} is for ${listed(takers(idle))}; leave it out for ${name}.`);
    });
}

const withOutputFlags = (command: Command) =>
  command.option('--json', 'print JSON').option('--plain', 'no colour, bars or redrawing');

function levels(text: string): Level[] {
  const names = text.split(',').map((name) => name.trim() as Level);
  if (names.every((name) => LEVELS.includes(name))) return names;
  throw new InvalidArgumentError('Give easy, medium or hard, or several with commas between.');
}

function declareOdds(program: Command): void {
  const games = TERMINAL_GAMES.flatMap(({ game, odds }) => (odds ? [[game.name, odds.options] as const] : []));
  withOutputFlags(withGames(program.command('odds'), games))
    .description('work out the exact odds of a game')
    .addHelpText('after', examples('odds strikes', 'odds strikes --one-strike --json', 'odds wheel --rules tv'))
    .action(async (name, flags) => (await import('../commands/odds.ts')).odds(name, flags));
}

function declareSimulate(program: Command): void {
  const policy = new Option('--policy <name>', 'a way to play Three Strikes, as odds names them');
  const policies = Object.values(SIMULATED).flatMap((game) => Object.keys(game.policies ?? {}));
  const games = Object.entries(SIMULATED).map(([name, { options }]) => [name, Object.keys(options)] as const);
  const command = withGames(program.command('simulate'), games)
    .description('have the computer play many games, and count the results')
    .option('--games <n>', 'how many (default: 10000; 100 for wheel and show)', wholeNumber(1, 1e9))
    .option('--level <levels>', 'a computer player for each level, such as hard,easy', levels)
    .option('--bots <n>', 'how many computer players', wholeNumber(0, MAX_SEATS))
    .addOption(policy.choices(policies).conflicts(['level', 'bots', 'bot']))
    .option('--bot <file>', 'enter a player of your own; repeat for more', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--pack <name-or-file>', 'the puzzles: a built-in pack or a word list')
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
