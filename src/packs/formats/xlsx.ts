// One sheet of an Excel workbook as a table.
import readWorkbook from 'read-excel-file/universal';
import { cleanText } from '../../core/text.ts';
import { namesColumns } from '../headings.ts';
import { checkRows, LIST_LIMITS } from '../limits.ts';
import { ListError } from '../list.ts';
import { filled, hasText, type Row, type Table } from '../table.ts';
import { unpacked } from './unpack.ts';

interface Sheet {
  readonly name: string;
  readonly number: number;
  readonly rows: readonly Row[];
}

const NOTES = /^(read ?me|notes?|instructions?|about|info|cover|contents|help)$/i;

export async function workbookTable(bytes: Uint8Array, chosen: string | number | undefined): Promise<Table> {
  const sheets = (await sheetsOf(bytes)).filter(({ rows }) => rows.length > 0);
  const names = sheets.map(({ name }) => name);
  if (sheets.length === 0) throw new ListError('The workbook is empty.');
  const sheet = chosen === undefined || chosen === '' ? likeliest(sheets) : named(sheets, String(chosen));
  if (!sheet) throw new ListError(`The workbook has no sheet "${chosen}" with anything in it.`, 'sheet', names);
  checkRows(sheet.rows.length);
  return { format: 'xlsx', rows: sheet.rows, sheets: names, sheet: sheet.name };
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbook(unpacked(bytes));
    return sheets.map(({ sheet, data }, index) => ({ name: cleanText(sheet), number: index + 1, rows: rowsOf(data) }));
  } catch (error) {
    if (error instanceof ListError) throw error;
    throw new ListError('The workbook is damaged or was cut short; open it and save it again as .xlsx or .csv.');
  }
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  const rows: Row[] = [];
  for (const [index, values] of data.entries()) {
    const cells = values.slice(0, LIST_LIMITS.columns).map(textOf);
    if (cells.some(hasText)) rows.push({ number: index + 1, cells });
  }
  return rows;
}

function textOf(value: unknown): string {
  return value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '') : String(value ?? '');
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
