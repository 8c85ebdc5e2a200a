// Unpacks a workbook a little at a time, and stops as soon as it passes a limit, whatever sizes it declares.
import { Unzip, UnzipInflate, unzipSync, Zip, ZipPassThrough } from 'fflate';
import { checkCells, checkRows, checkUnpackedSize } from '../limits.ts';
import { ListError } from '../list.ts';
import { columnNumber } from '../table.ts';

/** Deflate packs at most about 1,000 to 1, so a step unpacks to at most 16 MB. */
const STEP = 16 * 1024;
const SHEET_ROWS = 2 ** 20;
const NEEDED = /^xl\/(?!drawings|charts|theme|pivot|calcChain|externalLinks|comments).*\.xml(\.rels)?$/;

const OTHER_ARCHIVES = [
  [/^word\//, 'This is a Word document; copy its words into a text file or a spreadsheet.'],
  [/^content\.xml$/, 'This is an OpenDocument file; save it as .xlsx or .csv.'],
  [/\.iwa$/, 'This is a Numbers or Pages file; export it as .xlsx, .csv or plain text.'],
  [/^collection\.anki/, 'This is an Anki package; in Anki, export it as "Notes in Plain Text".'],
  [/^/, 'This is a zip archive and not an .xlsx workbook; unpack it and use the list inside.'],
] as const;

/** The parts of a workbook that hold its cells, as an archive without compression, which needs no worker to read. */
export function unpacked(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const { size, names } = declared(bytes);
  const archive = new Uint8Array(size + names.reduce((sum, name) => sum + 200 + 8 * name.length, 200));
  let length = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    // This throws if the workbook holds more than it declared.
    archive.set(chunk, length);
    length += chunk.length;
  });
  const unzip = new Unzip((file) => {
    if (!NEEDED.test(file.name)) return;
    const part = new ZipPassThrough(file.name);
    const measure = file.name.includes('worksheets/') ? extentChecker() : undefined;
    zip.add(part);
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      measure?.(chunk);
      part.push(chunk, last);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  zip.end();
  return archive.subarray(0, length);
}

/** What the archive's directory says of the parts needed. Nothing is unpacked for this. */
function declared(bytes: Uint8Array): { size: number; names: string[] } {
  const parts: { name: string; originalSize: number }[] = [];
  unzipSync(bytes, { filter: (part) => parts.push(part) < 0 });
  if (!parts.some(({ name }) => name === 'xl/workbook.xml')) {
    const [, message] = OTHER_ARCHIVES.find(([sign]) => parts.some(({ name }) => sign.test(name))) ?? OTHER_ARCHIVES[4];
    throw new ListError(message);
  }
  const needed = parts.filter(({ name }) => NEEDED.test(name));
  const size = needed.reduce((sum, part) => sum + part.originalSize, 0);
  checkUnpackedSize(size);
  return { size, names: needed.map(({ name }) => name) };
}

/** Watches a sheet's XML go by. The parser fills in every cell up to the farthest, so one stray cell can cost gigabytes. */
function extentChecker(): (chunk: Uint8Array) => void {
  const decoder = new TextDecoder();
  const extent = { rows: 0, lastRow: 0, lastColumn: 0 };
  let rest = '';
  return (chunk) => {
    const text = rest + decoder.decode(chunk, { stream: true });
    const end = text.lastIndexOf('>') + 1;
    rest = text.slice(end, end + 1000);
    for (const [tag, letters, digits] of text.matchAll(
      /<(?:\w+:)?(?:c|row)\s[^<>]{0,200}?\br=["']([A-Z]*)(\d+)["'][^<>]*>/g,
    )) {
      const row = Number(digits);
      if (row > SHEET_ROWS) checkRows(row);
      if (!letters || tag.endsWith('/>')) continue;
      if (row > extent.lastRow) extent.rows++;
      extent.lastRow = Math.max(extent.lastRow, row);
      extent.lastColumn = Math.max(extent.lastColumn, columnNumber(letters));
    }
    checkRows(extent.rows);
    checkCells(extent.lastRow * extent.lastColumn);
  };
}
