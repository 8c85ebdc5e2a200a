// Lines cut into cells. Each row is parsed alone, so that a stray quotation mark cannot swallow the rows after it.
import type { ParseResult } from 'papaparse';
import { message } from '../../messages/message.ts';
import { LIST_LIMITS } from '../limits.ts';
import { hasText, type Row, SAMPLE, share } from '../table.ts';
import { GLOSSARY_MARKS } from './separator.ts';

type Parse = (text: string) => ParseResult<string[]>;

/** The most lines that one quoted cell is followed over. */
const LONGEST_CELL = 50;

interface Dialect {
  readonly separator: string | null;
  /** Whether a cell in quotation marks is whole, as in CSV. */
  readonly quoted: boolean;
  /** Takes the markup out of a cell. */
  readonly words: ((cell: string) => string) | undefined;
}

export async function splitCells(lines: readonly string[], { separator, quoted, words }: Dialect): Promise<Row[]> {
  const parse = quoted && lines.some((line) => line.includes('"')) ? await parserFor(separator) : null;
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const number = index + 1;
    const record = parse && line.includes('"') ? quotedRecord(lines, index, parse) : null;
    const cells = record?.cells ?? cut(line, separator);
    if (record) index = record.end;
    if (!record && parse && (separator === ',' || separator === ';') && cells.some(opensQuote)) {
      rows.push({ number, cells, fault: message('reader.row.openQuote') });
    } else if (cells.some(hasText)) rows.push({ number, cells: words ? cells.map(words) : cells });
  }
  return separator === ',' ? withProseCommas(rows) : rows;
}

/** An export puts an apostrophe before text that a spreadsheet would run, such as `-ing`. */
const unguarded = (text: string) => text.replace(/^'(?=[=+@-])/, '');

const opensQuote = (text: string) => /^\s*"[^"]*$/.test(text);

function cut(line: string, separator: string | null): string[] {
  if (separator === null) return [line];
  const mark = GLOSSARY_MARKS.get(separator);
  if (!mark) return line.split(separator, LIST_LIMITS.columns);
  const found = mark.exec(line);
  return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}

async function parserFor(separator: string | null): Promise<Parse | null> {
  if (separator !== null && (separator.includes('"') || GLOSSARY_MARKS.has(separator))) return null;
  const { default: Papa } = await import('papaparse');
  const parser = new Papa.Parser({ delimiter: separator ?? '\u001f', newline: '\n' });
  // People type a space between the separator and a quoted cell.
  const tidy = (text: string) =>
    text.replace(/(^|[,;\t|]) +"(?!")/g, (typed, before) => (before && before !== separator ? typed : `${before}"`));
  return (text) => parser.parse(tidy(text.trimEnd().endsWith('"') ? text.trimEnd() : text), 0, false);
}

/** The well-formed record that starts at a line, and the index of its last line; or null if there is none. */
function quotedRecord(lines: readonly string[], start: number, parse: Parse): { cells: string[]; end: number } | null {
  const through = (end: number) => {
    const { data, errors } = parse(lines.slice(start, end + 1).join('\n'));
    return errors[0]?.code ?? { cells: data[0]?.slice(0, LIST_LIMITS.columns).map(unguarded) ?? [], end };
  };
  let record = through(start);
  // A cell left open is closed by the next line with an odd number of quotation marks.
  for (let end = start + 1; record === 'MissingQuotes' && end < start + LONGEST_CELL; end++) {
    if ((lines[end] ?? '').split('"').length % 2 === 0) record = through(end);
  }
  return typeof record === 'string' ? null : record;
}

/** Mends `Ready, set, go,Phrase`: in a file whose separators have no space after them, one that has is prose. */
function withProseCommas(rows: Row[]): Row[] {
  const isProse = (text: string, column: number) => column > 0 && /^ +\S/.test(text);
  const sample = rows.slice(0, SAMPLE);
  const pieces = (row: Row) => row.cells.filter((text, column) => !isProse(text, column)).length;
  const tight = sample.map(pieces).sort((a, b) => a - b);
  const width = tight[tight.length >> 1] ?? 0;
  const spaced = share(sample, (row) => row.cells.some(isProse)) > 0.5;
  if (width < 2 && spaced) return rows;
  return rows.map((row) => {
    if (row.cells.length <= width || !row.cells.some(isProse)) return row;
    const cells: string[] = [];
    for (const [column, text] of row.cells.entries())
      cells.push(isProse(text, column) ? `${cells.pop()},${text}` : text);
    return spaced && cells.length < width ? row : { ...row, cells };
  });
}
