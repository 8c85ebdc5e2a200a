// Unpacks an office file a little at a time, and stops as soon as it passes a limit, whatever sizes it declares.
import { strFromU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { sum } from '../../core/sum.ts';
import { message } from '../../messages/message.ts';
import { checkCells, checkUnpackedSize } from '../limits.ts';
import { ListError } from '../list.ts';

/** Deflate packs at most about 1,000 to 1, so a step unpacks to at most 16 MB. */
const STEP = 16 * 1024;
const TEXT_PART = /\.(xml|rels|vml)$|^mimetype$/;

const FORMATS = { 'xl/workbook.xml': 'xlsx', 'word/document.xml': 'docx', 'content.xml': 'ods' } as const;
type Format = (typeof FORMATS)[keyof typeof FORMATS];

export interface Unpacked {
  readonly format: Format | 'xls';
  readonly archive: Uint8Array;
  /** Whether each sheet is hidden, where the parser does not say. */
  readonly hidden?: readonly boolean[];
}

/** The file without its pictures and uncompressed, so that a parser meets nothing larger than was measured. */
export function unpack(bytes: Uint8Array): Unpacked {
  const declared = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !declared.set(name, originalSize) });
  const format = formatOf([...declared.keys()]);
  const needed = [...declared].filter(([name]) => TEXT_PART.test(name));
  checkUnpackedSize(sum(needed.map(([, size]) => size)), format);
  const parts = Object.fromEntries(needed.map(([name, size]) => [name, new Uint8Array(size)]));
  const unzip = new Unzip((file) => {
    const part = TEXT_PART.test(file.name) && parts[file.name];
    if (!part) return;
    let length = 0;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      // This throws if the file holds more than it declared.
      part.set(chunk, length);
      length += chunk.length;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  const archive = zipSync(parts, { level: 0 });
  if (format !== 'ods') return { format, archive };
  const xml = strFromU8(parts['content.xml'] as Uint8Array);
  checkSpreadsheet(xml);
  return { format, archive, hidden: hiddenSheets(xml) };
}

function formatOf(names: readonly string[]): Format {
  const format = Object.entries(FORMATS).find(([part]) => names.includes(part))?.[1];
  if (format) return format;
  if (names.some((name) => name.endsWith('.iwa'))) throw new ListError(message('reader.file.apple'));
  throw new ListError(
    message(names.some((name) => /^collection\.anki/.test(name)) ? 'reader.file.anki' : 'reader.file.zip'),
  );
}

/** Refuses OpenDocument's other kinds, and counts the cells with their repeats before the parser makes each one. */
function checkSpreadsheet(xml: string): void {
  if (!xml.includes(':spreadsheet')) throw new ListError(message('reader.file.copyWords', { format: '.odt' }));
  let [rows, cells] = [1, 0];
  for (const [tag, kind] of xml.matchAll(/<(?:[\w-]+:)?table-(row|cell)\b[^<>]*>/g)) {
    const repeats = Number(/-repeated=["'](\d+)/.exec(tag)?.[1] ?? 1);
    if (kind === 'row') rows = repeats;
    else if (!tag.endsWith('/>')) cells += rows * repeats;
  }
  checkCells(cells);
}

/** OpenDocument hides a sheet through its style. */
function hiddenSheets(xml: string): boolean[] {
  const hiding = /style:name="([^"]*)"[^<>]*>\s*<style:table-properties[^<>]*table:display="false"/g;
  const styles = Array.from(xml.matchAll(hiding), ([, name]) => `table:style-name="${name}"`);
  return Array.from(xml.matchAll(/<table:table [^<>]*>/g), ([tag]) => styles.some((style) => tag.includes(style)));
}
