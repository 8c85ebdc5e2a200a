// A file's bytes as text.
import { message } from '../../messages/message.ts';
import type { LanguageCode } from '../../words/languages.ts';
import { ListError } from '../list.ts';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'];
const WESTERN = 'es fr de it pt nl sv da nb fi';

/** The code pages that spreadsheets save in, each with the languages that it is for. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  'Windows-1252': WESTERN,
  MacRoman: WESTERN,
  'Windows-1250': 'pl cs ro hu',
  'Windows-1251': 'ru uk',
  'Windows-1253': 'el',
  'Windows-1254': 'tr',
};

/** The detector's names that `TextDecoder` spells differently. */
const LABELS: Partial<Record<string, string>> = {
  'UTF-8-SIG': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  MacRoman: 'macintosh',
};

/** Files that people mistake for a list, by their first bytes. */
const OTHER_FILES = { '%PDF-': 'PDF', '{\\rtf': 'RTF', '<!DOCTYPE': 'HTML', '<html': 'HTML', '<?xml': 'XML' };

export const startsWith = (bytes: Uint8Array, start: string) =>
  String.fromCharCode(...bytes.subarray(0, start.length)).toLowerCase() === start.toLowerCase();

export async function decode(bytes: Uint8Array, language: LanguageCode | undefined): Promise<string> {
  for (const [start, format] of Object.entries(OTHER_FILES)) {
    if (startsWith(bytes, start)) throw new ListError(message('reader.file.copyWords', { format }));
  }
  const { chardet } = await import('jschardet');
  const includeEncodings = [...UNICODE, ...Object.keys(CODE_PAGES)];
  const guesses = chardet.detectAll(bytes, { includeEncodings, maxBytes: bytes.length || 1, ignoreThreshold: true });
  // A short list leaves the detector torn between `año` and `ańo`: the host's language decides, or the commonest page.
  const odds = ({ encoding, confidence }: (typeof guesses)[number]) =>
    confidence *
    (language && CODE_PAGES[encoding ?? '']?.includes(language) ? 1.5 : 1) *
    (encoding === 'Windows-1252' ? 1.15 : 1);
  const encoding = guesses.sort((a, b) => odds(b) - odds(a))[0]?.encoding;
  if (!encoding) throw new ListError(message('reader.file.binary'));
  const label = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : (LABELS[encoding] ?? encoding);
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1 and lose œ, € and curly quotes.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
