// The flags and help of the games and the calculator.
import { type Command, Option } from 'commander';
import { LEVELS, MAX_SEATS } from '../../core/seats.ts';
import type { GameName } from '../../games/index.ts';
import { MAX_ROUNDS } from '../../games/wheel/numbers.ts';
import { play } from '../commands/play.ts';
import { examples, PLAIN, wholeNumber, withListFlags } from './flags.ts';

const ONE_STRIKE = 'one strike chip, which goes back in the bag';

function game(program: Command, name: GameName, description: string, seats = MAX_SEATS): Command {
  return program
    .command(name)
    .description(description)
    .option('--players <n>', 'how many people play; 0 watches the computer', wholeNumber(0, seats))
    .option('--bots <n>', 'how many computer players join them', wholeNumber(0, seats))
    .addOption(new Option('--level <level>', 'how well the computer plays (default: medium)').choices(LEVELS))
    .option('--coach', 'give a hint before every decision')
    .option('--save <file>', 'save after every move, and carry on from the file if it exists')
    .option('--seed <text>', 'the same seed and answers give the same game')
    .option('--reveal', 'show the answer from the start')
    .option('--plain', PLAIN)
    .action((flags) => play(name, flags));
}

function withPuzzles(command: Command): Command {
  return withListFlags(
    command
      .option('--rounds <n>', 'how many rounds of the Wheel', wholeNumber(1, MAX_ROUNDS))
      .option('--pack <name-or-file>', 'deal from a built-in pack or your own word list')
      .option('--in-order', "keep the list's order"),
  );
}

function declareShow(program: Command): void {
  withPuzzles(game(program, 'show', 'a whole night: Hi-Lo, the Wheel, then Three Strikes for the car'))
    .option('--one-strike', ONE_STRIKE)
    .addHelpText('after', examples('show', 'show --players 2 --bots 1 --rounds 3 --save friday.json'));
}

function declareWheel(program: Command): void {
  withPuzzles(game(program, 'wheel', 'spin, call letters and solve the puzzle'))
    .option('--any-text', 'allow digits, punctuation and accents in a typed message')
    .option('--rig <list>', 'fix the first spins: 20,10,0,5,10')
    .addHelpText(
      'after',
      examples('wheel', 'wheel --pack animals --players 1 --bots 2', 'wheel --pack words.xlsx --in-order'),
    );
}

function declareStrikes(program: Command): void {
  game(program, 'strikes', "place the five digits of the car's price before the third strike", 1)
    .option('--one-strike', ONE_STRIKE)
    .option('--rig <list>', 'fix the price, then the first chips: 54307,4,X,7,3')
    .addHelpText('after', examples('strikes', 'strikes --coach', 'strikes --players 0 --bots 1 --level hard'));
}

function declareHiLo(program: Command): void {
  game(program, 'hilo', 'find a number from 1 to 100')
    .option('--rig <list>', "fix the first games' numbers: 42,7")
    .addHelpText('after', examples('hilo', 'hilo --players 3', 'hilo --bots 1 --level easy'));
}

/** What declares each game's command, by its name. */
export const GAME_COMMANDS: ReadonlyMap<string, (program: Command) => void> = new Map(
  Object.entries({ show: declareShow, wheel: declareWheel, strikes: declareStrikes, hilo: declareHiLo }),
);

export function declareMillionaire(program: Command): void {
  program
    .command('millionaire')
    .description('count the years until an amount grows to a million dollars')
    .argument('[amount]', "such as 10000 or '$10,000.00'; without it, you are asked")
    .argument('[rate]', 'the yearly rate, such as 0.08, 8% or 8')
    .option('--json', 'print JSON')
    .option('--plain', PLAIN)
    .addHelpText('after', examples('millionaire', 'millionaire 10000 8%', 'millionaire 500 0.1 --json'))
    .action(async (amount, rate, flags) =>
      (await import('../commands/millionaire.ts')).millionaire(amount, rate, flags),
    );
}
