// `primetime packs`: lists the built-in packs, or shows what was understood of a pack or a file.
import { cleanText } from '../../core/text.ts';
import { DEFAULT_PACK, PACKS } from '../../packs/catalogue.ts';
import { SEPARATORS } from '../../packs/formats/separator.ts';
import type { List } from '../../packs/list.ts';
import { widthOf, wrap } from '../../terminal/layout.ts';
import { styleOf } from '../../terminal/style.ts';
import { count, grouped, listed, uncapitalised } from '../../terminal/text.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { languageRemark, openPack, type PackFlags, packFlags, shellWord } from '../pack-file.ts';

/** How many puzzles, and how many skipped rows, a preview shows. `--json` gives them all. */
const SHOWN = 20;
const BATCH = 2000;

const FORMATS = {
  lines: 'one puzzle a line',
  table: 'a table',
  anki: 'an Anki export',
  xlsx: 'an Excel workbook',
  xls: 'an Excel workbook',
  ods: 'an OpenDocument workbook',
  docx: 'a Word document',
  json: 'JSON',
  jsonl: 'JSON Lines',
  'built-in': 'a built-in pack (model-written)',
} as const;

/** `write` is given text with its own line endings. Rejects with a `ListError` for a file that cannot be used. */
export async function packs(
  file: string | undefined,
  flags: PackFlags & { readonly json?: boolean | undefined },
  write: (text: string) => void,
  width: number = styleOf(process.stdout).width,
): Promise<void> {
  if (file === undefined)
    return write(flags.json ? `${JSON.stringify({ packs: PACKS })}\n` : page(catalogue(width), width));
  const list = await openPack(file, flags);
  if (flags.json) return writeJson(list, write);
  write(page([summary(file, list), puzzleLines(list), skippedLines(list), nextSteps(list, flags)], width));
  write(`  ${playCommand(file, flags)}\n`);
}

/** In batches, so that a long list is never held twice. */
function writeJson({ puzzles, skipped }: List, write: (text: string) => void): void {
  const whole = ({ text, category, clue }: Puzzle) => ({ text, category: category ?? null, clue: clue ?? null });
  write('{"puzzles":[');
  for (let at = 0; at < puzzles.length; at += BATCH) {
    write((at > 0 ? ',' : '') + JSON.stringify(puzzles.slice(at, at + BATCH).map(whole)).slice(1, -1));
  }
  write(`],"skipped":${JSON.stringify(skipped)}}\n`);
}

function catalogue(width: number): string[][] {
  const entries = PACKS.map(({ id, title, description, size, language }) => {
    const entry = `  ${id.padEnd(10)}${String(size).padStart(4)}  ${title}`;
    return width >= 80 && language === 'en' ? `${entry}: ${uncapitalised(description)}` : entry;
  });
  return [
    ['Built-in packs (model-written):'],
    entries,
    [
      `The Wheel deals from ${DEFAULT_PACK} unless you choose.`,
      'See one: primetime packs NAME',
      'Play one: primetime wheel --pack NAME',
      'Check your own: primetime packs FILE',
    ],
  ];
}

function summary(file: string, list: List): string[] {
  const name = Object.entries(SEPARATORS).find(([, mark]) => mark === list.separator)?.[0];
  const between = list.separator
    ? `, with ${name ? `${name}s` : `"${cleanText(list.separator)}"`} between columns`
    : '';
  const otherSheets = list.sheets.filter((sheet) => sheet !== list.sheet);
  const labels = (role: string | null) =>
    list.columns
      .filter((column) => column.role === role)
      .map(({ label }) => label)
      .join(', ');
  const roles = {
    Puzzle: labels('puzzle'),
    Category: labels('category'),
    Clue: labels('clue'),
    'Not used': labels(null),
  };
  return [
    `${cleanText(file)}: ${count(list.puzzles.length, 'puzzle')}, ${count(list.skipped.length, 'row')} skipped.`,
    `Read as ${FORMATS[list.format]}${between}.`,
    list.sheet ? `  Sheet: ${list.sheet}${otherSheets.length > 0 ? ` (not read: ${listed(otherSheets)})` : ''}` : '',
    list.headings.length > 0
      ? `  Header: ${list.headings.length > 1 ? `rows ${list.headings[0]} to` : 'row'} ${list.headings.at(-1)}`
      : '',
    ...Object.entries(list.columns.length > 1 ? roles : {}).map(([role, label]) => label && `  ${role}: ${label}`),
    list.shortened > 0 ? `  Cut short to fit: ${count(list.shortened, 'clue or category', 'clues or categories')}` : '',
  ].filter(Boolean);
}

function puzzleLines({ puzzles }: List): string[] {
  const lines = puzzles
    .slice(0, SHOWN)
    .flatMap(({ text, category, clue }, index) => [
      `${String(index + 1).padStart(3)}.  ${text}${category ? ` [${category}]` : ''}`,
      ...(clue ? [`      Clue: ${clue}`] : []),
    ]);
  return [...lines, ...more(puzzles.length)];
}

function skippedLines({ skipped }: List): string[] {
  const lines = skipped.slice(0, SHOWN).map(({ row, reason }) => `  Row ${grouped(row)}: ${reason}`);
  return lines.length > 0 ? ['Skipped:', ...lines, ...more(skipped.length)] : [];
}

const more = (total: number) => (total > SHOWN ? [`  and ${grouped(total - SHOWN)} more (--json lists them all)`] : []);

function nextSteps(list: List, flags: PackFlags): string[] {
  const allCommas = list.format === 'lines' && list.puzzles.every(({ text }) => text.includes(','));
  return [
    languageRemark(list, flags),
    list.columns.length > 1 ? 'For other columns, add --column, --clue or --category with a heading or number.' : '',
    list.headings.length > 0 && list.format !== 'anki' ? 'If the header is a puzzle, add --no-header.' : '',
    list.sheets.length > 1 ? 'For another sheet, add --sheet with its name.' : '',
    allCommas ? 'If the commas stand between puzzles and clues, add --separator comma.' : '',
    'To play it:',
  ].filter(Boolean);
}

/** Left unwrapped, so that it can be copied. */
function playCommand(file: string, flags: PackFlags): string {
  const given = Object.entries(packFlags(flags)).flatMap(([flag, value]) => {
    if (typeof value === 'boolean') return value ? `--${flag}` : `--no-${flag}`;
    return value === undefined ? [] : [`--${flag}`, shellWord(String(value))];
  });
  return cleanText(['primetime wheel --pack', shellWord(file), ...given].join(' '));
}

function page(paragraphs: readonly (readonly string[])[], width: number): string {
  const texts = paragraphs.map((lines) => lines.flatMap((line) => hanging(line, width)).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}

/** Wraps a line under its own text, past any indent or number. */
function hanging(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  const lead = /^ *\d+\. +|^ +/.exec(line)?.[0] ?? '';
  const hang = lead === '  ' ? '    ' : ' '.repeat(lead.length);
  return wrap(line.slice(lead.length), width - hang.length).map((piece, index) => (index === 0 ? lead : hang) + piece);
}
