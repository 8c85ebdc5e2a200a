// What reading a list takes, gives and throws.
import type { LanguageCode } from '../words/languages.ts';
import type { Puzzle } from '../words/puzzle.ts';

export interface ListOptions {
  /** The file's name. Its extension is only a hint: the contents decide the format. */
  readonly name?: string | undefined;
  /** The language that the puzzles will be played in; English unless given. */
  readonly language?: LanguageCode | undefined;
  /** The column of puzzles: its heading, its number from 1, or its spreadsheet letter. */
  readonly column?: string | number | undefined;
  /** The sheet of a workbook: its name, or its number from 1. */
  readonly sheet?: string | number | undefined;
  /** What stands between columns: any text, or `tab`, `comma`, `semicolon`, `pipe`, `colon`, `space` or `none`. */
  readonly separator?: string | undefined;
}

export type ListFormat = 'lines' | 'table' | 'anki' | 'xlsx' | 'json' | 'jsonl' | 'built-in';

export type Role = 'puzzle' | 'category' | 'clue';

export interface Column {
  /** From 1, as the `column` option takes it. */
  readonly number: number;
  /** Its heading, or `Column 3`. */
  readonly label: string;
  /** Its first value, which may be an answer. */
  readonly sample: string;
  readonly role: Role | null;
}

export interface Skipped {
  /** The line of a text file, the row of a sheet or the item of a JSON list, from 1. */
  readonly row: number;
  /** A sentence, which never quotes an answer. */
  readonly reason: string;
}

/** Every row that is not blank is in one of `puzzles`, `skipped` and `headings`. */
export interface List {
  /** At least one, and no two alike. */
  readonly puzzles: readonly Puzzle[];
  readonly skipped: readonly Skipped[];
  /** The rows that describe the list: its header, or an export's own settings. Titles are in `skipped`. */
  readonly headings: readonly number[];
  readonly format: ListFormat;
  readonly language: LanguageCode;
  /** What stood between the columns of a text file. */
  readonly separator: string | null;
  /** The sheets of a workbook that hold anything, and the one that was read. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
  /** The columns that hold anything. */
  readonly columns: readonly Column[];
}

export type ListOption = 'language' | 'column' | 'sheet' | 'separator';

/** A list that cannot be used. The message names the cause; each interface names its own control for `option`. */
export class ListError extends Error {
  override readonly name = 'ListError';
  /** The option that would remedy it, if any would. */
  readonly option: ListOption | undefined;
  /** Values of that option worth trying, the likeliest first. */
  readonly choices: readonly string[];

  constructor(message: string, option?: ListOption, choices: readonly string[] = []) {
    super(message);
    this.option = option;
    this.choices = choices;
  }
}
