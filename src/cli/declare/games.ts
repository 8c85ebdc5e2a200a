// The flags and help of the games, built from what each declares, and of the calculator.
import { type Command, Option } from 'commander';
import { LEVELS } from '../../core/seats.ts';
import { hasCoach } from '../../games/coached.ts';
import { TERMINAL_GAMES } from '../../terminal/games/index.ts';
import type { TerminalGame } from '../../terminal/games/terminal-game.ts';
import { play } from '../commands/play.ts';
import { examples, flagOf, PLAIN, wholeNumber, withListFlags } from './flags.ts';

function declareGame(program: Command, terminalGame: TerminalGame): void {
  const { game, command: help } = terminalGame;
  const command = program.command(game.variantOf ?? game.name).description(help.description);
  if (hasCoach(game.name)) {
    command
      .option('--players <n>', 'how many people play; 0 watches the computer', wholeNumber(0, game.mostSeats))
      .option('--bots <n>', 'how many computer players join them', wholeNumber(0, game.mostSeats))
      .addOption(new Option('--level <level>', 'how well the computer plays (default: medium)').choices(LEVELS))
      .option('--coach', 'give a hint before every decision');
  }
  for (const [key, option] of Object.entries(game.options)) command.addOption(flagOf(key, option, help.flags?.[key]));
  if (game.puzzles) {
    command.option('--pack <name-or-file>', 'deal from a built-in pack or your own word list');
    withListFlags(command.option('--in-order', "keep the list's order"));
  }
  if (game.puzzles?.typed) command.option('--any-text', 'allow digits, punctuation and accents in a typed message');
  if (help.rig) command.option('--rig <list>', help.rig);
  command
    .option('--save <file>', 'save after every move, and carry on from the file if it exists')
    .option('--seed <text>', 'the same seed and answers give the same game')
    .option('--reveal', 'show the answer from the start')
    .option('--plain', PLAIN)
    .addHelpText('after', examples(...help.examples))
    .action((flags) => play(terminalGame, flags));
}

export function declareGames(program: Command): void {
  for (const terminalGame of TERMINAL_GAMES) declareGame(program, terminalGame);
}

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
