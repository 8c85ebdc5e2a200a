// One sheet of an Excel or OpenDocument workbook as a table.
import { type CellObject, read, type WorkSheet } from '@e965/xlsx';
import { cleanText } from '../../core/text.ts';
import { message } from '../../messages/message.ts';
import { namesColumns } from '../column-words.ts';
import { checkRows, LIST_LIMITS } from '../limits.ts';
import { ListError, type ListOptions } from '../list.ts';
import { filled, hasText, type Row, type Table } from '../table.ts';
import type { Unpacked } from './unpack.ts';

interface Sheet {
  readonly name: string;
  readonly number: number;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
}

const NOTES = /^(read ?me|notes?|instructions?|about|info|cover|contents|help)$/i;

/** Only values are wanted. */
const VALUES = { dense: true, cellDates: true, cellText: false, cellHTML: false, cellFormula: false } as const;

declare const Buffer: { from(buffer: ArrayBufferLike, start: number, length: number): Uint8Array } | undefined;

/** SheetJS reads one of Node's Buffers where it lies, and copies any other bytes twice. */
const inPlace = (bytes: Uint8Array): Uint8Array =>
  typeof Buffer === 'undefined' ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function workbookTable({ archive, format, hidden }: Unpacked, chosen: ListOptions['sheet']): Table {
  const book = read(inPlace(archive), VALUES);
  const sheets = book.SheetNames.map((name, index) => ({
    name: cleanText(name),
    number: index + 1,
    hidden: hidden?.[index] ?? !!book.Workbook?.Sheets?.[index]?.Hidden,
    rows: rowsOf(book.Sheets[name]),
  })).filter(({ rows }) => rows.length > 0);
  const names = sheets.map(({ name }) => name);
  if (sheets.length === 0) throw new ListError(message('reader.empty'));
  const visible = sheets.filter(({ hidden }) => !hidden);
  const sheet = (chosen ?? '') === '' ? (likeliest(visible) ?? sheets[0]) : named(sheets, String(chosen));
  if (!sheet) throw new ListError(message('reader.noSheet', { sheet: String(chosen) }), 'sheet', names);
  checkRows(sheet.rows.length);
  return { format, rows: sheet.rows, sheets: names, sheet: sheet.name };
}

function rowsOf(sheet: WorkSheet | undefined): Row[] {
  if (!sheet) throw new RangeError('A sheet of the workbook cannot be parsed.');
  const data: CellObject[][] = sheet['!data'] ?? [];
  const rows: Row[] = [];
  // The rows are sparse, and one stray cell may be a million rows down.
  for (const index of Object.keys(data).map(Number)) {
    const cells = [...(data[index] as CellObject[]).slice(0, LIST_LIMITS.columns)].map(textOf);
    if (cells.some(hasText)) rows.push({ number: index + 1, cells });
  }
  return rows;
}

function textOf(cell: CellObject | undefined): string {
  if (!cell || cell.t === 'e') return '';
  return cell.v instanceof Date ? (cell.v.toJSON()?.slice(0, 10) ?? '') : String(cell.v ?? '');
}

/** The first sheet that is not a page of notes, or a stub in front of the sheet with the header. */
function likeliest(sheets: readonly Sheet[]): Sheet | undefined {
  const hasHeader = ({ rows }: Sheet) => rows.slice(0, 10).some((row) => namesColumns(filled(row)));
  const first = sheets.find((sheet) => !NOTES.test(sheet.name) || hasHeader(sheet)) ?? sheets[0];
  return first && first.rows.length < 5 ? (sheets.find(hasHeader) ?? first) : first;
}

function named(sheets: readonly Sheet[], wanted: string): Sheet | undefined {
  const name = cleanText(wanted).toLowerCase();
  return (
    sheets.find((sheet) => sheet.name.toLowerCase() === name) ?? sheets.find(({ number }) => number === Number(name))
  );
}
