// Finds the header and the titles above a list, so that neither becomes a puzzle.
import { cleanText } from '../core/text.ts';
import { message } from '../messages/message.ts';
import { headingOf, namesColumns } from './column-words.ts';
import type { ListOptions } from './list.ts';
import { cell, filled, hasText, type Row, SAMPLE, share, type Table } from './table.ts';

interface Parts {
  readonly labels: readonly string[] | undefined;
  /** Every row but the header. Titles have a fault. */
  readonly rows: readonly Row[];
  readonly headings: readonly number[];
}

/** How far down a header is looked for. */
const TOP = 10;
const TITLE_WORDS =
  /\b(word ?list|(spelling|vocab\w*|sight|key) (words|list|test|terms)|vocab(ulary)?|(week|unit|lesson|chapter|grade|list) #?\d+)\b/i;

const isRule = (row: Row | undefined) => !!row && filled(row).every((text) => /^:?[-=_]{3,}:?$/.test(text));

export function findHeader(table: Table, options: ListOptions): Parts {
  const { labels, rows, headings = [] } = table;
  if (labels?.length) return { labels: labels.map(cleanText), rows, headings };
  if (!(options.header ?? !labels)) return { labels: undefined, rows, headings };
  const sample = rows.slice(0, SAMPLE).filter((row) => !row.fault);
  const titles = countTitles(sample);
  const chosen = [options.column, options.clue, options.category].map((name) => String(name ?? '').toLowerCase());
  const guessed = certainHeader(sample, titles) ?? likelyHeader(sample.slice(titles), chosen);
  // In a single column, what would pass for a title is the heading.
  const first = sample[titles] && filled(sample[titles]).length > 1 ? sample[titles] : sample[0];
  const header = guessed ?? (options.header ? first : undefined);
  const start = (header ?? sample[titles])?.number ?? 0;
  const body = rows
    .filter((row) => row !== header)
    .map((row) => (row.number < start && !row.fault ? { ...row, fault: message('reader.row.title') } : row));
  if (!header) return { labels: undefined, rows: body, headings };
  return {
    labels: header.cells.map((_, column) => cell(header, column)),
    rows: body.map((row) => checked(row, header, table.separator)),
    headings: [...headings, header.number],
  };
}

/** Faults a header that comes again, as on each page of a report, and a row whose cells have slipped along. */
function checked(row: Row, header: Row, separator: string | undefined): Row {
  const { cells } = header;
  if (row.fault) return row;
  if (cells.every((text, column) => text === row.cells[column])) return { ...row, fault: message('reader.row.header') };
  if (separator !== ',' || row.cells.length <= cells.length || !row.cells.slice(cells.length).some(hasText)) return row;
  return { ...row, fault: message('reader.row.extraCells') };
}

/** Titles are lone cells above fuller rows. In a single column, one names itself a list or stands apart. */
function countTitles(rows: readonly Row[]): number {
  const isLone = (row: Row) => filled(row).length === 1;
  const lone = rows.findIndex((row) => !isLone(row));
  if (lone > 0 && lone <= 3 && rows.length - lone >= 2 && share(rows.slice(lone), isLone) < 0.1) return lone;
  const [first, second] = rows;
  if (!first || !second || !isLone(first)) return 0;
  if (isRule(second)) return 2;
  const isTitle = (row: Row) => TITLE_WORDS.test(filled(row).join(' '));
  const text = filled(first).join(' ');
  if (isTitle(first) && !isTitle(second) && text.includes(' ')) return 1;
  const unbroken = (rows.at(-1)?.number ?? 0) - second.number === rows.length - 2;
  return second.number > first.number + 1 && unbroken && rows.length > 3 ? 1 : 0;
}

/** A row that names the puzzle and its clue or category. Below other full rows, it could be vocabulary: `Frage,word`. */
function certainHeader(rows: readonly Row[], titles: number): Row | undefined {
  return rows.slice(0, TOP).find((row, index) => {
    const texts = filled(row);
    if (!namesColumns(texts)) return false;
    if (index <= titles || texts.filter((text) => headingOf(text)?.sure).length > 1) return true;
    const afterGap = row.number > (rows[index - 1]?.number ?? 0) + 1;
    return afterGap || rows.slice(0, index).every((above) => filled(above).length < texts.length);
  });
}

/** The first row, if its words or its looks set it apart from the rows under it. */
function likelyHeader([first, ...rest]: readonly Row[], chosen: readonly string[]): Row | undefined {
  if (!first) return undefined;
  const columns = first.cells
    .map((_, column) => ({ top: cell(first, column), under: rest.map((row) => cell(row, column)).filter(Boolean) }))
    .filter(({ top }) => top);
  const isChosen = ({ top }: Stack) => /\p{L}{2}/u.test(top) && top !== 'none' && chosen.includes(top.toLowerCase());
  const apart = columns.length > 1 && (isRule(rest[0]) || looksApart(columns));
  return apart || columns.some(isChosen) || readsApart(columns, rest.length) ? first : undefined;
}

/** A cell of the first row, and the cells under it. */
interface Stack {
  readonly top: string;
  readonly under: readonly string[];
}

function readsApart(columns: readonly Stack[], rowsUnder: number): boolean {
  // `Phrase` over more `Phrase` is a category, and `French` over `German` is a list of languages.
  const headings = columns.map(({ top, under }) => {
    const heading = headingOf(top);
    const isAlike = (text: string) => headingOf(text)?.kind === heading?.kind;
    const recurs = heading?.kind !== 'language' && under.includes(top);
    return heading && (heading.sure || !(recurs || share(under.slice(0, 20), isAlike) >= 0.5)) ? heading : undefined;
  });
  const [lead, second] = headings;
  if (columns.length === 1) {
    const top = columns[0]?.top ?? '';
    const named = lead?.kind === 'puzzle' || lead?.kind === 'language';
    return named && rowsUnder > 0 && (lead.sure || /^\p{Lu}\p{L}+$/u.test(top));
  }
  const isProse = ({ top }: Stack) => /^(an?|the|to|der|die|das|el|la|le) |( \S+){3}|^[\d.,]+$/i.test(top);
  // `Wort,word` and `nombre,name` are a word and its translation.
  const isRole = lead && lead.kind !== 'language' && lead.kind !== 'other' && !lead.language;
  const isPair = isRole && columns.length === 2 && lead.kind === second?.kind && lead.sure === second.sure;
  if (isPair || columns.some(isProse)) return false;
  return (
    headings.some((heading) => heading?.sure) || headings.filter(Boolean).length >= Math.max(2, columns.length / 2)
  );
}

/** Words over a column of numbers, a `field_name` over plain words, or capitals over columns that have none. */
function looksApart(columns: readonly Stack[]): boolean {
  const over = (above: RegExp, below: RegExp) => (stack: Stack) =>
    above.test(stack.top) && stack.under.length >= 3 && stack.under.every((text) => below.test(text));
  if (columns.some(over(/^\D+$/, /^[\d.,:/%-]+$/)) || columns.some(over(/^\p{L}+_\w+$/u, /^[^_]+$/))) return true;
  return columns.every(over(/^\p{Lu}\S*$/u, /^\p{Ll}/u)) || columns.every(over(/^[\p{Lu} ]{4,}$/u, /\p{Ll}/u));
}
