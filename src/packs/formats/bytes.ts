// A file's bytes as text.
import type { LanguageCode } from '../../games/wheel/languages.ts';
import { ListError } from '../list.ts';

/** The encodings that spreadsheets and editors save the Wheel's languages in, by the names `TextDecoder` knows. */
const ENCODINGS = [
  ...['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'macintosh', 'koi8-r', 'iso-8859-2'],
  ...['windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254'],
];

/** What Excel saves each language in, where that is not Windows-1252. */
const CODE_PAGES: Partial<Record<LanguageCode, number>> = { pl: 1250, ru: 1251, el: 1253, tr: 1254 };

/** A few words tell the detector little, so the language's own code page wins at this share of the best score. */
const CLOSE_ENOUGH = 0.7;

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

/** Decodes a text file. The detector is a large download, so it is left unloaded for UTF-8. */
export async function decode(bytes: Uint8Array, language: LanguageCode): Promise<string> {
  for (const [start, message] of OTHER_FILES) if (startsWith(bytes, start)) throw new ListError(message);
  const text = new TextDecoder().decode(bytes);
  const isUtf16 = /^\0?[^\0]\0[^\0]\0/.test(text);
  if (!text.includes('\ufffd') && !isUtf16) return text;
  const { chardet } = await import('jschardet');
  // The detector reads only so much, so it starts near the first byte that is not UTF-8.
  const start = isUtf16 ? 0 : Math.max(0, text.indexOf('\ufffd') - 1000);
  const ranked = chardet.detectAll(bytes.subarray(start), { includeEncodings: ENCODINGS, ignoreThreshold: true });
  const close = ranked.filter(({ confidence }) => confidence >= (ranked[0]?.confidence ?? 0) * CLOSE_ENOUGH);
  const encoding = (close.find((guess) => guess.encoding === `Windows-${CODE_PAGES[language] ?? 1252}`) ?? close[0])
    ?.encoding;
  if (!encoding) throw new ListError('This is not a text file or a workbook; save the list as .xlsx, .csv or .txt.');
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1 and lose œ, € and curly quotes.
  return new TextDecoder(decoderName(encoding, bytes)).decode(bytes, { stream: true });
}

function decoderName(detected: string, bytes: Uint8Array): string {
  if (detected === 'UTF-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return detected
    .replace('MacRoman', 'macintosh')
    .replace(/^utf-8.*/i, 'utf-8')
    .replace('16-', '16');
}
