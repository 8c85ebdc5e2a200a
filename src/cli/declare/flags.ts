// The pieces that commands share when they declare their flags and help.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { flagName, type Option as GameOption } from '../../core/options.ts';
import { english } from '../../messages/wording.ts';
import type { FlagHelp } from '../../terminal/games/terminal-game.ts';
import { grouped, uncapitalised } from '../../terminal/text.ts';
import { LANGUAGE_CODES } from '../../words/languages.ts';
import { nameOrFile } from '../option-file.ts';

export const PLAIN = 'sentences only, for screen readers';

/** Reads a flag's value as a whole number in a range. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${grouped(least)} to ${grouped(most)}.`);
  };
}

/** The flag for one of a game's options. `givenOptions` reads the text of one that has no range or choices. */
export function flagOf(key: string, option: GameOption, more?: FlagHelp): Option {
  const flag = `--${flagName(key)}`;
  const help = more?.help ?? uncapitalised(english(option.label));
  if (option.kind === 'switch') return new Option(flag, help);
  if (option.kind === 'count') return new Option(`${flag} <n>`, help).argParser(wholeNumber(option.least, option.most));
  if (more?.file) return new Option(`${flag} <name-or-file>`, help).argParser(nameOrFile(option));
  if (option.kind === 'custom') return new Option(`${flag} <text>`, help);
  return new Option(`${flag} <name>`, help).choices(option.choices.map(({ value }) => value));
}

/** The closing part of a command's help, for `addHelpText('after', …)`. Each example is what follows `primetime`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  primetime ${line}`.trimEnd()).join('\n')}`;
}

/** Adds the flags that say how a word list is read. */
export function withListFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--language <code>', 'the language of the puzzles, if the list does not show it').choices(
        LANGUAGE_CODES,
      ),
    )
    .option('--column <name>', "the list's column of puzzles: a heading, a number or a letter")
    .option('--clue <name>', "the list's column of clues, or none")
    .option('--category <name>', "the list's column of categories, or none")
    .option('--header', "the list's first row is headings")
    .option('--no-header', "the list's first row is a puzzle")
    .option('--sheet <name>', "the workbook's sheet: a name or a number")
    .option(
      '--separator <text>',
      'what stands between columns: tab, comma, semicolon, pipe, colon, space, none, or any text',
    );
}
