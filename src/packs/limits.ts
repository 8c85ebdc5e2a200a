// How large a list may be.
import { grouped } from '../core/text.ts';
import { ListError } from './list.ts';

const MB = 1024 * 1024;

export const LIST_LIMITS = {
  /** The size of a file, or of pasted text. */
  bytes: 32 * MB,
  rows: 300_000,
  /** Columns past this one are not looked at. */
  columns: 100,
  /** Rows times columns, out to the farthest filled cell of each sheet of a workbook. */
  cells: 10_000_000,
  /** The size of an xlsx workbook's cells once unpacked. */
  unpackedBytes: 100 * MB,
} as const;

/** Refuses a file by its size, so that it need not be read first. */
export function checkSize(bytes: number): void {
  if (bytes > LIST_LIMITS.bytes) throw tooLarge(`is larger than ${LIST_LIMITS.bytes / MB} MB`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > LIST_LIMITS.unpackedBytes) throw tooLarge(`unpacks to more than ${LIST_LIMITS.unpackedBytes / MB} MB`);
}

export function checkRows(rows: number): void {
  if (rows > LIST_LIMITS.rows) throw tooLarge(`has more than ${grouped(LIST_LIMITS.rows)} rows`);
}

export function checkCells(cells: number): void {
  if (cells > LIST_LIMITS.cells) throw tooLarge(`spreads over more than ${grouped(LIST_LIMITS.cells)} cells`);
}

function tooLarge(fault: string): ListError {
  return new ListError(`The list ${fault}, which is the limit; save the part you need as a file of its own.`);
}
