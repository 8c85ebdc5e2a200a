// The one reader of word lists, for the terminal, the browser and the library.
import { kindOfText, wayFor } from '../core/own-files.ts';
import { EN } from '../messages/en/index.ts';
import { type Message, message } from '../messages/message.ts';
import { Wording } from '../messages/wording.ts';
import { LANGUAGE_CODES, type LanguageCode, languageName } from '../words/languages.ts';
import { collectPuzzles } from './collect.ts';
import { type Candidate, candidatesOf, findRoles } from './columns.ts';
import { findHeader } from './find-header.ts';
import { findLanguage, playableShare } from './find-language.ts';
import { decode } from './formats/bytes.ts';
import { jsonTable } from './formats/json.ts';
import { isOffice, officeTable } from './formats/office.ts';
import { textTable, withoutFence } from './formats/text.ts';
import { checkSize } from './limits.ts';
import { type List, ListError, type ListOptions, type Role } from './list.ts';
import { withSections } from './sections.ts';
import type { Row, Table } from './table.ts';

export * from './list.ts';

/** The extensions of source code. Its lines alone do not give it away: a class may be learning `print()` and `x = 1`. */
const PROGRAM = /^(py|[cm]?js|ts|java|c|cpp|cs|rb|php|go|rs|lua|sh)$/;

/** A list as a screen needs it: with messages for sentences, and with the rows that it was made from. */
export interface Reading extends List<Message> {
  /** Every row but the header. */
  readonly rows: readonly Row[];
  /** Whether a row was taken for the header or a title; null where the format names the columns itself. */
  readonly header: boolean | null;
}

/** Reads pasted text or a file's bytes. Rejects with a `ListError` if there is no puzzle to play. */
export async function readList(source: string | Uint8Array, options: ListOptions = {}): Promise<List> {
  const {
    rows: _rows,
    header: _header,
    skipped,
    columns,
    ...list
  } = readTable(await tableOf(source, options), options);
  const wording = new Wording('en', EN);
  return {
    ...list,
    skipped: skipped.map(({ row, reason }) => ({ row, reason: wording.text(reason) })),
    columns: columns.map((column) => ({ ...column, label: wording.text(column.label) })),
  };
}

/** The slow half of reading, which only `name`, `language`, `sheet` and `separator` bear on. */
export async function tableOf(source: string | Uint8Array, options: ListOptions): Promise<Table> {
  const { language, name = '', separator } = options;
  if (language !== undefined && !LANGUAGE_CODES.includes(language)) {
    throw new ListError(message('reader.noLanguage', { language }), 'language', LANGUAGE_CODES);
  }
  checkSize(source.length);
  if (typeof source !== 'string' && isOffice(source)) return officeTable(source, options);
  const text = withoutFence(
    typeof source === 'string' ? source.replace(/^\ufeff/, '') : await decode(source, language),
  );
  const kind = kindOfText(text);
  if (kind) throw new ListError(wayFor(kind));
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const json = jsonTable(text, extension);
  if (json) return json;
  if (PROGRAM.test(extension) && /[=({]/.test(text)) {
    throw new ListError(message('reader.file.copyWords', { format: `.${extension}` }));
  }
  return textTable(text, extension, separator);
}

/** Finds the header, the columns' roles, the language and the puzzles. Throws a `ListError` if there is none to play. */
export function readTable(table: Table, options: ListOptions): Reading {
  try {
    return readingOf(table, options);
  } catch (error) {
    throw error instanceof ListError ? withBestRemedy(error, table) : error;
  }
}

function readingOf(table: Table, options: ListOptions): Reading {
  const sectioned = table.labels ? table.rows : withSections(table.rows);
  const { labels, rows, headings } = findHeader({ ...table, rows: sectioned }, options);
  if (rows.length === 0) throw new ListError(message(labels ? 'reader.onlyHeader' : 'reader.empty'));
  const candidates = candidatesOf(rows, labels, table.reserved);
  const used = candidates.filter(({ values }) => values.length > 0);
  if (used.length === 0) throw nothingToPlay({ row: rows[0]?.number ?? 1, reason: rows[0]?.fault }, []);
  const roles = findRoles(candidates, rows, options);
  const finding = options.language
    ? { language: options.language, possibleLanguages: [] }
    : findLanguage(roles.puzzle.values, roles.puzzle.heading?.language);
  const others = used.filter((column) => column !== roles.puzzle);
  checkAlphabet(roles.puzzle, finding.language, others);

  const at = (role: Role) => (roles[role]?.number ?? 0) - 1;
  const places = { puzzle: at('puzzle'), clue: at('clue'), category: at('category') };
  const collected = collectPuzzles(rows, places, finding.language);
  if (collected.puzzles.length === 0) throw nothingToPlay(collected.skipped.at(-1), others);
  const roleOf = (column: Candidate) => (Object.keys(roles) as Role[]).find((role) => roles[role] === column) ?? null;
  return {
    ...collected,
    ...finding,
    headings,
    format: table.format,
    separator: table.separator ?? null,
    sheets: table.sheets ?? [],
    sheet: table.sheet ?? null,
    columns: used.map((column) => ({
      number: column.number,
      label: column.label,
      sample: column.values[0] ?? '',
      role: roleOf(column),
    })),
    rows,
    header: table.labels?.length ? null : !!labels || rows.some((row, index) => row.fault && !sectioned[index]?.fault),
  };
}

/** Refuses a list that is mostly in another script, and names the languages or the columns that would play. */
function checkAlphabet({ values }: Candidate, language: LanguageCode, others: readonly Candidate[]): void {
  const own = playableShare(language, values);
  if (own >= 0.5 || !values.some((text) => /\p{L}/u.test(text))) return;
  const able = LANGUAGE_CODES.filter((code) => playableShare(code, values) > 0.5);
  if (able.length > 0) {
    throw new ListError(
      message('reader.otherAlphabet', { language: languageName({ code: language }) }),
      'language',
      able,
    );
  }
  const columns = wordyNumbers(others);
  if (own === 0) throw new ListError(message('reader.noAlphabet'), columns.length > 0 ? 'column' : 'language', columns);
}

const wordyNumbers = (columns: readonly Candidate[]) =>
  columns.filter(({ wordy }) => wordy).map(({ number }) => String(number));

function nothingToPlay(last: { row: number; reason: Message | undefined } | undefined, others: readonly Candidate[]) {
  const reason = last?.reason
    ? message('reader.nothingToPlay', { row: last.row, reason: last.reason })
    : message('reader.empty');
  const columns = wordyNumbers(others);
  return new ListError(reason, columns.length > 0 ? 'column' : undefined, columns);
}

/** Whole lines have no other column until they have a separator, and a useless sheet may not be the only one. */
function withBestRemedy(error: ListError, { format, sheets = [], sheet = '' }: Table): ListError {
  if (error.option === 'column' && format === 'lines') return new ListError(error.reason, 'separator');
  const others = sheets.filter((name) => name !== sheet);
  if (others.length === 0 || error.option) return error;
  return new ListError(message('reader.onSheet', { sheet, reason: error.reason }), 'sheet', others);
}
