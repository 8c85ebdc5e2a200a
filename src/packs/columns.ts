// Which column holds the puzzles, which their categories and which their clues.
import { cleanText } from '../core/text.ts';
import { LANGUAGES, type LanguageCode } from '../words/languages.ts';
import { hidesSomething } from '../words/letters.ts';
import { type Heading, headingOf } from './headings.ts';
import { type Column, ListError, type Role } from './list.ts';
import { cell, columnNumber, type Row, SAMPLE, share } from './table.ts';

interface Hints {
  readonly labels: readonly string[] | undefined;
  readonly reserved: readonly number[] | undefined;
  readonly language: LanguageCode;
  readonly chosen: string | number | undefined;
}

interface Candidate {
  readonly number: number;
  readonly label: string;
  readonly heading: Heading | undefined;
  readonly values: readonly string[];
  /** Whether it holds words, and not numbers, codes or links. */
  readonly wordy: boolean;
}

const NOT_WORDS =
  /^(?:\P{L}*|\p{L}{0,2}[-_ ]?\d+\p{L}?|true|false|https?:\S+|\S+\.(?:png|jpe?g|mp3)|[\da-f-]{16,}|\d{4}-\d\d-\d\dT\S+)$/iu;

/** The columns that hold anything, with the role of each. One of them is the puzzle's. */
export function findColumns(rows: readonly Row[], hints: Hints): Column[] {
  const all = candidates(rows, hints);
  const used = all.filter(({ values }) => values.length > 0);
  const choices = used.map(({ label, number }) => (hints.labels?.[number - 1] ? label : String(number)));
  const usual = usualPuzzle(all, hints.language);
  const wanted = cleanText(String(hints.chosen ?? ''));
  const puzzle = wanted ? named(all, wanted) : inAlphabet(usual, used, hints.language);
  if (wanted && !puzzle) throw new ListError(`The list has no column "${wanted}".`, 'column', choices);
  if (used.length === 0) return [];
  if (!puzzle) throw new ListError('No column of the list is headed as the puzzle.', 'column', choices);
  if (puzzle.values.length === 0) throw new ListError(`The column "${puzzle.label}" is empty.`, 'column', choices);
  const others = used.filter((column) => column !== puzzle);
  const category =
    best(others, 'category') ?? others.find((column) => column.number < puzzle.number && isGrouping(column, puzzle));
  const clue =
    best(others, 'clue') ??
    unheadedClue(
      others.filter((column) => column !== category),
      puzzle,
      usual,
    );
  const roleOf = (column: Candidate): Role | null =>
    column === puzzle ? 'puzzle' : column === category ? 'category' : column === clue ? 'clue' : null;
  return used.map((column) => ({
    number: column.number,
    label: column.label,
    sample: column.values[0] ?? '',
    role: roleOf(column),
  }));
}

function candidates(rows: readonly Row[], { labels = [], reserved = [] }: Hints): Candidate[] {
  // Every row is looked at, since a column may begin far down.
  const values: string[][] = labels.map(() => []);
  for (const row of rows) {
    if (row.fault) continue;
    for (let column = 0; column < row.cells.length; column++) {
      values[column] ??= [];
      const text = (values[column]?.length ?? 0) < SAMPLE && cell(row, column);
      if (text) values[column]?.push(text);
    }
  }
  return values.map((texts, column) => ({
    number: column + 1,
    label: labels[column] || `Column ${column + 1}`,
    heading: headingOf(labels[column] ?? ''),
    values: texts,
    wordy: !reserved.includes(column) && share(texts, (text) => !NOT_WORDS.test(text)) >= 0.5,
  }));
}

function best(columns: readonly Candidate[], kind: Role): Candidate | undefined {
  const rank = ({ heading, values }: Candidate) => (heading?.rank ?? 0) + (values.length > 0 ? 0 : 100);
  return columns.filter(({ heading }) => heading?.kind === kind).sort((a, b) => rank(a) - rank(b))[0];
}

function usualPuzzle(columns: readonly Candidate[], language: LanguageCode): Candidate | undefined {
  // English is also the language of a host who chose none, so it does not pick a column.
  const spoken = columns.find(({ heading }) => language !== 'en' && heading?.language === language);
  const headed = spoken ?? best(columns, 'puzzle');
  if (headed) return headed;
  const free = columns.filter(
    ({ heading, values }) => values.length > 0 && heading?.kind !== 'clue' && heading?.kind !== 'category',
  );
  const words = free.filter(({ wordy }) => wordy);
  const fullest = Math.max(0, ...words.map(({ values }) => values.length));
  // A column with only a mark here and there is a margin.
  const full = words.filter(({ values }) => values.length >= fullest / 4);
  const [first, second] = full.some(({ heading }) => heading?.kind === 'language')
    ? full.filter(({ heading }) => heading?.kind !== 'other')
    : full;
  if (first && second && isGrouping(first, second)) return second;
  // With nothing else to play, `Topic` heads the puzzles and not their categories.
  return first ?? free[0] ?? columns.find(({ heading }) => heading?.kind === 'category' && !heading.sure);
}

/** A host who chose Russian for `hello, привет` means the second column. */
function inAlphabet(
  usual: Candidate | undefined,
  columns: readonly Candidate[],
  language: LanguageCode,
): Candidate | undefined {
  const plays = ({ values }: Candidate) =>
    share(values.slice(0, 5), (text) => hidesSomething(text.slice(0, 12), LANGUAGES[language])) > 0;
  if (language === 'en' || !usual || plays(usual)) return usual;
  return columns.find((column) => column.wordy && !column.heading && plays(column)) ?? usual;
}

/** Whether a column repeats a few values beside one that does not, as categories do beside puzzles. */
function isGrouping(column: Candidate, beside: Candidate): boolean {
  const variety = ({ values }: Candidate) => new Set(values).size / values.length;
  return (
    column.wordy && !column.heading && column.values.length >= 4 && variety(column) <= 0.5 && variety(beside) > 0.8
  );
}

/** The clue when no heading names one: the other side of the card, or else the next column of words. */
function unheadedClue(
  others: readonly Candidate[],
  puzzle: Candidate,
  usual: Candidate | undefined,
): Candidate | undefined {
  const words = others.filter(({ wordy, heading }) => wordy && heading?.kind !== 'category');
  const translation = words.find(({ heading }) => heading?.kind === 'language');
  if (translation || (puzzle === usual && puzzle.heading?.kind === 'puzzle')) return translation;
  return (
    words.find((column) => column === usual && usual.heading) ??
    words.find(({ number }) => number > puzzle.number) ??
    words.find((column) => column === usual)
  );
}

function named(columns: readonly Candidate[], wanted: string): Candidate | undefined {
  const name = wanted.toLowerCase();
  const number = /^[a-z]{1,2}$/.test(name) ? columnNumber(name.toUpperCase()) : Number(name);
  const numbered = columns.find((column) => column.number === number);
  return (/^\d+$/.test(name) && numbered) || (columns.find(({ label }) => label.toLowerCase() === name) ?? numbered);
}
