// Which column holds the puzzles, which their clues and which their categories: by choice, by heading, then by contents.
import { cleanText } from '../core/text.ts';
import { type Message, message } from '../messages/message.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../words/languages.ts';
import { type Heading, headingOf } from './column-words.ts';
import { evidenceFor, playableShare } from './find-language.ts';
import { ListError, type ListOptions, ROLE_OPTIONS, type Role } from './list.ts';
import { cell, columnNumber, type Row, SAMPLE, share } from './table.ts';

export interface Candidate {
  readonly number: number;
  readonly label: string | Message;
  readonly heading: Heading | undefined;
  /** Its first values that are not empty. */
  readonly values: readonly string[];
  /** Whether it holds words, and not numbers, codes, links or pronunciations. */
  readonly wordy: boolean;
}

type Roles = { readonly puzzle: Candidate } & Readonly<Record<Role, Candidate | undefined>>;

/** Numbers and marks; codes and ids; flags; links and files; times; pronunciations. */
const NOT_WORDS = [
  /^\P{L}*$/u,
  /^(?:\p{L}{0,2}[-_ ]?\d+\p{L}?|\w+[-_]\d+|(?=.*\d)[\da-f-]{6,}|(?=.*\d\D+\d)\S{8,})$/iu,
  /^(?:true|false|null|n\/a|x)$/i,
  /^(?:https?:\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg))$/i,
  /^\d{4}-\d\d-\d\d[T ]/,
  /^(?:\[.*\]|\/.*\/)$|[ˈˌː]/,
];

/** How many first letters two forms of one word share. */
const STEM = 3;

export function candidatesOf(rows: readonly Row[], labels: readonly string[] = [], reserved: readonly number[] = []) {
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
  const isWords = (text: string) => !NOT_WORDS.some((pattern) => pattern.test(text));
  return values.map(
    (texts, column): Candidate => ({
      number: column + 1,
      label: labels[column] || message('reader.column', { number: column + 1 }),
      heading: headingOf(labels[column] ?? ''),
      values: texts,
      wordy: !reserved.includes(column) && share(texts, isWords) >= 0.5,
    }),
  );
}

/** Pre: some column holds something. Post: no column has two roles. */
export function findRoles(columns: readonly Candidate[], rows: readonly Row[], options: ListOptions): Roles {
  const used = columns.filter(({ values }) => values.length > 0);
  const choices = used.map(({ label, number }) => (typeof label === 'string' ? label : String(number)));
  const chosen = chosenColumns(columns, options, choices);
  const unchosen = columns.filter((column) => !Object.values(chosen).includes(column));
  const usual = usualPuzzle(unchosen, options.language);
  const puzzle = chosen.puzzle ?? usual;
  if (!puzzle) throw new ListError(message('reader.noPuzzleColumn'), 'column', choices);
  if (puzzle.values.length === 0) {
    throw new ListError(message('reader.emptyColumn', { column: puzzle.label }), 'column', choices);
  }

  let free = used.filter((column) => column !== puzzle && unchosen.includes(column));
  const take = (role: Role, column: Candidate | undefined) => {
    if (role in chosen) return chosen[role];
    free = free.filter((other) => other !== column);
    return column;
  };
  let category = take('category', headed(free, 'category'));
  let clue = take('clue', headed(free, 'clue'));
  free = free.filter(({ wordy }) => wordy);
  // The only other side of a card is its clue, even if it names the word.
  const isBack = (column: Candidate) => isTranslation(column) || (free.length === 1 && !column.heading);
  free = free.filter((column) => isBack(column) || !spellsOut(column, puzzle, rows));
  const isLabels = (column: Candidate) => isGrouping(column) || free.some((other) => isLabelOf(column, other));
  category ??= take('category', free.find(isLabels));
  clue ??= take('clue', likeliestClue(free, puzzle, usual));
  // A remark here and there is no category, and rows under headings have theirs already.
  const fits = (column: Candidate) =>
    column.values.length >= puzzle.values.length / 2 && !spellsOut(column, puzzle, rows, STEM);
  category ??= take('category', rows.some((row) => row.category) ? undefined : free.find(fits));
  return { puzzle, clue, category };
}

/** The columns that the host named. A role that was given as `none` is there, with no column. */
function chosenColumns(columns: readonly Candidate[], options: ListOptions, choices: readonly string[]) {
  const chosen: Partial<Record<Role, Candidate | undefined>> = {};
  for (const role of ['puzzle', 'clue', 'category'] as const) {
    const option = ROLE_OPTIONS[role];
    const wanted = cleanText(String(options[option] ?? ''));
    if (!wanted) continue;
    const column = named(columns, wanted.toLowerCase());
    if (!column && (role === 'puzzle' || wanted.toLowerCase() !== 'none')) {
      throw new ListError(message('reader.noColumn', { column: wanted }), option, choices);
    }
    if (column && Object.values(chosen).includes(column)) {
      throw new ListError(message('reader.columnTwice', { column: wanted }), option);
    }
    chosen[role] = column;
  }
  return chosen;
}

function named(columns: readonly Candidate[], name: string): Candidate | undefined {
  const number = /^[a-z]{1,2}$/.test(name) ? columnNumber(name.toUpperCase()) : Number(name);
  const numbered = columns.find((column) => column.number === number);
  const labelled = columns.find(({ label }) => typeof label === 'string' && label.toLowerCase() === name);
  return (/^\d+$/.test(name) && numbered) || (labelled ?? numbered);
}

function headed(columns: readonly Candidate[], kind: Role): Candidate | undefined {
  const rank = ({ heading, wordy }: Candidate) => (heading?.rank ?? 0) + (wordy ? 0 : 100);
  return columns.filter(({ heading }) => heading?.kind === kind).sort((a, b) => rank(a) - rank(b))[0];
}

function usualPuzzle(columns: readonly Candidate[], language: LanguageCode | undefined): Candidate | undefined {
  const spoken = columns.find(({ heading, wordy }) => wordy && language && heading?.language === language);
  const titled = headed(columns, 'puzzle');
  // `Name` or `Item` over numbers is not the puzzle.
  if (spoken || titled?.wordy || titled?.heading?.sure) return spoken ?? titled;
  const free = columns.filter(
    ({ heading, values }) => values.length > 0 && heading?.kind !== 'clue' && heading?.kind !== 'category',
  );
  const fullest = Math.max(0, ...free.filter(({ wordy }) => wordy).map(({ values }) => values.length));
  // A column with only a mark here and there is a margin.
  const words = free.filter(({ wordy, values }) => wordy && values.length >= fullest / 4);
  const hasLanguages = words.some(isTranslation);
  const varied = words.filter((column) => !isGrouping(column) && !(hasLanguages && column.heading?.kind === 'other'));
  // With nothing else to play, `Topic` heads the puzzles and not their categories.
  const topic = columns.find(({ heading }) => heading?.kind === 'category' && !heading.sure);
  return inLanguage(varied, language) ?? words[0] ?? free[0] ?? topic;
}

/** The first column, unless it is not in the language and its translation is: a host who chose German for `okno, das Fenster`. */
function inLanguage(columns: readonly Candidate[], language: LanguageCode | undefined): Candidate | undefined {
  const [first] = columns;
  if (!first) return undefined;
  const plays = ({ values }: Candidate) =>
    (language ? [language] : LANGUAGE_CODES).some((code) => playableShare(code, values) >= 0.5);
  if (!plays(first)) return columns.find(plays) ?? first;
  if (!language || language === 'en' || evidenceFor(language, first.values) > 0) return first;
  const isInLanguage = (column: Candidate) =>
    evidenceFor(language, column.values) > 0.1 && length(column) < 2 * length(first) + 5;
  return columns.find(isInLanguage) ?? first;
}

const isTranslation = ({ heading }: Candidate) => heading?.kind === 'language';
const length = ({ values }: Candidate) => values.join('').length / values.length;
const variety = ({ values }: Candidate) => new Set(values).size / values.length;

/** Whether a column repeats a few values, as categories do. */
const isGrouping = (column: Candidate) => column.values.length >= 4 && variety(column) <= 0.5;

/** Whether one column reads as short labels that recur, beside another's sentences. */
const isLabelOf = (labels: Candidate, other: Candidate) =>
  variety(labels) < 0.8 * variety(other) && length(labels) < length(other);

/** An example sentence or a plural would give the answer away, and so would a form that shares its first `letters`. */
function spellsOut(column: Candidate, puzzle: Candidate, rows: readonly Row[], letters?: number): boolean {
  const pairs = rows
    .slice(0, SAMPLE)
    .map((row) =>
      [puzzle, column].map(({ number }) =>
        cell(row, number - 1)
          .toLowerCase()
          .normalize('NFD')
          .replace(/\p{M}/gu, ''),
      ),
    )
    .filter(([answer, text]) => answer && text);
  // The longest word stands for the answer, so that `die Hunde` gives away `der Hund`.
  const stem = (answer: string) =>
    answer
      .split(' ')
      .reduce((a, b) => (b.length >= a.length ? b : a))
      .slice(0, letters);
  return pairs.length > 1 && share(pairs, ([answer = '', text = '']) => text.includes(stem(answer))) > 0.6;
}

/** The other side of the card: a translation, the column that would have been played, or the first full one. */
function likeliestClue(free: readonly Candidate[], puzzle: Candidate, usual: Candidate | undefined) {
  const merit = (column: Candidate) =>
    4 * Number(isTranslation(column) || (column === usual && !!column.heading)) +
    2 * Number(column.values.length >= puzzle.values.length / 2) +
    Number(column.heading?.kind !== 'other');
  return [...free].sort((a, b) => merit(b) - merit(a))[0];
}
