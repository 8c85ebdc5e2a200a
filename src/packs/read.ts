// The one reader of word lists, for the terminal, the browser and the library.
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../words/languages.ts';
import { collectPuzzles } from './collect.ts';
import { findColumns } from './columns.ts';
import { decode, isZip } from './formats/bytes.ts';
import { jsonTable } from './formats/json.ts';
import { textTable, withoutFence } from './formats/text.ts';
import { findHeader } from './header.ts';
import { checkSize } from './limits.ts';
import { type List, ListError, type ListOptions } from './list.ts';
import type { Table } from './table.ts';

export * from './list.ts';

/** Reads pasted text or a file's bytes. Rejects with a `ListError` if there is no puzzle to play. */
export async function readList(source: string | Uint8Array, options: ListOptions = {}): Promise<List> {
  const { language = 'en' } = options;
  if (!LANGUAGE_CODES.includes(language)) {
    throw new ListError(`The Wheel has no language "${language}".`, 'language', LANGUAGE_CODES);
  }
  checkSize(source.length);
  const table = await tableOf(source, options);
  try {
    return listOf(table, language, options.column);
  } catch (error) {
    throw error instanceof ListError ? withBestRemedy(error, table) : error;
  }
}

function listOf(table: Table, language: LanguageCode, chosen: ListOptions['column']): List {
  const { labels, rows, headings } = findHeader(table, chosen);
  if (rows.length === 0) {
    throw new ListError(labels ? 'The list has a header but no puzzles under it.' : 'The list is empty.');
  }
  const columns = findColumns(rows, { labels, reserved: table.reserved, language, chosen });
  return {
    ...collectPuzzles(rows, columns, LANGUAGES[language]),
    headings,
    format: table.format,
    language,
    separator: table.separator ?? null,
    sheets: table.sheets ?? [],
    sheet: table.sheet ?? null,
    columns,
  };
}

/** Whole lines have no other column until they have a separator, and a useless sheet may not be the only one. */
function withBestRemedy(error: ListError, { format, sheets = [], sheet }: Table): ListError {
  if (error.option === 'column' && format === 'lines') return new ListError(error.message, 'separator');
  const others = sheets.filter((name) => name !== sheet);
  if (others.length === 0 || error.option) return error;
  return new ListError(`${error.message.slice(0, -1)} on sheet "${sheet}".`, 'sheet', others);
}

async function tableOf(source: string | Uint8Array, options: ListOptions): Promise<Table> {
  if (typeof source !== 'string' && isZip(source)) {
    const { workbookTable } = await import('./formats/xlsx.ts');
    return workbookTable(source, options.sheet);
  }
  const text = withoutFence(
    typeof source === 'string' ? source.replace(/^\ufeff/, '') : await decode(source, options.language ?? 'en'),
  );
  const extension = /\.(\w+)$/.exec(options.name ?? '')?.[1]?.toLowerCase() ?? '';
  return jsonTable(text, extension) ?? textTable(text, extension, options.separator);
}
