// What reading a list takes, gives and throws.
import { MessageError } from '../messages/error.ts';
import type { Message } from '../messages/message.ts';
import type { LanguageCode } from '../words/languages.ts';
import type { Puzzle } from '../words/puzzle.ts';

export interface ListOptions {
  /** The file's name. Its extension is only a hint: the contents decide the format. */
  readonly name?: string | undefined;
  /** The language that the puzzles will be played in. Unless given, it is the one that the list shows, or English. */
  readonly language?: LanguageCode | undefined;
  /** The column of puzzles: its heading, its number from 1, or its spreadsheet letter. */
  readonly column?: string | number | undefined;
  /** The column of clues, named in the same ways, or `none`. */
  readonly clue?: string | number | undefined;
  /** The column of categories, named in the same ways, or `none`. */
  readonly category?: string | number | undefined;
  /** Whether the first row is headings. With `false`, no row is taken for a header or a title. */
  readonly header?: boolean | undefined;
  /** The sheet of a workbook: its name, or its number from 1. */
  readonly sheet?: string | number | undefined;
  /** What stands between columns: any text, or `tab`, `comma`, `semicolon`, `pipe`, `colon`, `space` or `none`. */
  readonly separator?: string | undefined;
}

export type ListFormat = 'lines' | 'table' | 'anki' | 'xlsx' | 'xls' | 'ods' | 'docx' | 'json' | 'jsonl' | 'built-in';

export type Role = 'puzzle' | 'category' | 'clue';

/** The option that chooses each role's column. */
export const ROLE_OPTIONS = { puzzle: 'column', clue: 'clue', category: 'category' } as const;

export interface Column<Text = string> {
  /** From 1, as the `column` option takes it. */
  readonly number: number;
  /** Its heading, or `Column 3`. */
  readonly label: string | Text;
  /** Its first value, which may be an answer. */
  readonly sample: string;
  readonly role: Role | null;
}

export interface Skipped<Text = string> {
  /** The line of a text file, the row of a sheet or the item of a JSON list, from 1. */
  readonly row: number;
  /** A sentence, which never quotes an answer. */
  readonly reason: Text;
}

/** Every row that is not blank, or the rest of a clue, is in one of `puzzles`, `skipped` and `headings`. `Text` is English, or a message. */
export interface List<Text = string> {
  /** At least one, and no two alike. */
  readonly puzzles: readonly Puzzle[];
  readonly skipped: readonly Skipped<Text>[];
  /** The rows that describe the list: its header, or an export's own settings. Titles are in `skipped`. */
  readonly headings: readonly number[];
  /** How many clues and categories were cut to fit. */
  readonly shortened: number;
  readonly format: ListFormat;
  readonly language: LanguageCode;
  /** Languages that the letters suggest but do not settle, for the host to choose from. Usually none. */
  readonly possibleLanguages: readonly LanguageCode[];
  /** What stood between the columns of a text file. */
  readonly separator: string | null;
  /** The sheets of a workbook that hold anything, and the one that was read. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
  /** The columns that hold anything. */
  readonly columns: readonly Column<Text>[];
}

export type ListOption = Exclude<keyof ListOptions, 'name'>;

/** A list that cannot be used. The message names the cause; each interface names its own control for `option`. */
export class ListError extends MessageError {
  override readonly name = 'ListError';
  /** The option that would remedy it, if any would. */
  readonly option: ListOption | undefined;
  /** Values of that option worth trying, the likeliest first. */
  readonly choices: readonly string[];

  constructor(reason: Message, option?: ListOption, choices: readonly string[] = []) {
    super(reason);
    this.option = option;
    this.choices = choices;
  }
}
