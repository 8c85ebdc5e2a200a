// How large a list may be.
import { message } from '../messages/message.ts';
import { ListError } from './list.ts';

const MB = 1024 * 1024;

export const LIST_LIMITS = {
  /** The size of a file, or of pasted text. */
  bytes: 32 * MB,
  rows: 300_000,
  /** Columns past this one are not looked at. */
  columns: 100,
  /** The cells of an .ods workbook, which can ask in a few bytes for one to be repeated without end. */
  cells: 3_000_000,
  /** The size of a workbook's or a Word document's text once unpacked. */
  unpackedBytes: { xlsx: 100 * MB, ods: 100 * MB, docx: 20 * MB },
} as const;

/** Refuses a file by its size, so that it need not be read first. */
export function checkSize(bytes: number): void {
  if (bytes > LIST_LIMITS.bytes) throw new ListError(message('reader.tooLarge', { megabytes: LIST_LIMITS.bytes / MB }));
}

export function checkUnpackedSize(bytes: number, format: keyof typeof LIST_LIMITS.unpackedBytes): void {
  const most = LIST_LIMITS.unpackedBytes[format];
  if (bytes > most) throw new ListError(message('reader.tooLargeUnpacked', { megabytes: most / MB }));
}

export function checkRows(rows: number): void {
  if (rows > LIST_LIMITS.rows) throw new ListError(message('reader.tooManyRows', { rows: LIST_LIMITS.rows }));
}

export function checkCells(cells: number): void {
  if (cells > LIST_LIMITS.cells) throw new ListError(message('reader.tooManyCells', { cells: LIST_LIMITS.cells }));
}
