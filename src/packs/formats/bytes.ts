// A file's bytes as text.
import type { LanguageCode } from '../../words/languages.ts';
import { ListError } from '../list.ts';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'];

/** What else spreadsheets save each language in, where that is not Windows-1252 alone. */
const CODE_PAGES: Partial<Record<LanguageCode, string[]>> = {
  de: ['windows-1252', 'macintosh'],
  fr: ['windows-1252', 'macintosh'],
  pl: ['windows-1250'],
  tr: ['windows-1254'],
  ru: ['windows-1251'],
  el: ['windows-1253'],
};

/** The detector's names that `TextDecoder` spells differently. */
const LABELS: Partial<Record<string, string>> = {
  'UTF-8-SIG': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  MacRoman: 'macintosh',
};

/** Files that people mistake for a list, by their first bytes. */
const OTHER_FILES = [
  ['%PDF-', 'This is a PDF; copy its words into a text file or a spreadsheet.'],
  ['{\\rtf', 'This is a rich text (.rtf) file; save it as plain text.'],
  ['\xd0\xcf\x11\xe0', 'This is an old or password-protected Office file; save it as .xlsx or .csv, with no password.'],
  ['<!DOCTYPE', 'This is a web page; copy its words into a text file or a spreadsheet.'],
  ['<html', 'This is a web page; copy its words into a text file or a spreadsheet.'],
  ['<?xml', 'This is an XML file; save the list as .xlsx, .csv or plain text.'],
] as const;

const startsWith = (bytes: Uint8Array, start: string) =>
  String.fromCharCode(...bytes.subarray(0, start.length)).toLowerCase() === start.toLowerCase();

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'PK\x03\x04');
}

export async function decode(bytes: Uint8Array, language: LanguageCode): Promise<string> {
  for (const [start, message] of OTHER_FILES) if (startsWith(bytes, start)) throw new ListError(message);
  const { chardet } = await import('jschardet');
  const includeEncodings = [...UNICODE, ...(CODE_PAGES[language] ?? ['windows-1252'])];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 });
  if (!encoding) throw new ListError('This is not a text file or a workbook; save the list as .xlsx, .csv or .txt.');
  const label = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : (LABELS[encoding] ?? encoding);
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1 and lose œ, € and curly quotes.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
