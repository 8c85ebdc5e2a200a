// A text file as a table: plain lines, or cells with a separator between them.
import { namesColumns } from '../headings.ts';
import { checkRows } from '../limits.ts';
import { hasText, type Row, SAMPLE, share, type Table, TITLE } from '../table.ts';
import { htmlRemover, OLD_ANKI, readSettings } from './anki.ts';
import { splitCells } from './cells.ts';
import { guessSeparator, separatorNamed } from './separator.ts';

/** A spreadsheet can save this many lines, however few of them hold anything. */
const MOST_LINES = 2 ** 20 + 1;
const LIST_MARK = /^\s*(?:\(?\d{1,6}[.)](?:\s+|(?=\p{L}))|[-*–]\s+|[•◦▪●·\uf0b7]\s*)/u;
const SECTION = /^(?:#{2,6} |(?:week|unit|lesson|chapter|list|round) \d+$)/i;

/** Blanks the code fence around text copied from a chat, keeping the lines' numbers. */
export function withoutFence(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
}

/** Splits text at every kind of line ending, or refuses it for having too many rows. */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|[\n\u2028]/, MOST_LINES + 1);
  checkRows(lines.length > MOST_LINES ? lines.length : lines.reduce((n, line) => n + Number(/[^\s,;]/.test(line)), 0));
  return lines;
}

export async function textTable(text: string, extension: string, chosen: string | undefined): Promise<Table> {
  const all = linesOf(text);
  const { separator: declared, html, anki, ...settings } = readSettings(all);
  for (const number of settings.headings) all[number - 1] = '';
  const given = chosen || declared;
  const { lines, unmarked } = withoutListMarks(given ? all : unfolded(all, extension));
  const separator = given ? separatorNamed(given) : guessSeparator(sampleOf(lines), extension);
  const quoted = separator !== null || extension === 'csv' || anki;

  const isHtml = anki ? html : separator === '\t' && OLD_ANKI.test(text);
  const cells = await splitCells(lines, { separator, quoted, words: isHtml ? await htmlRemover() : undefined });
  const rows = cells.map((row) => (unmarked.has(row.number) ? { ...row, fault: TITLE } : row));
  return {
    format: anki ? 'anki' : separator ? 'table' : 'lines',
    rows: anki ? rows : underHeadings(rows),
    headings: settings.headings,
    reserved: settings.reserved,
    ...(anki && { labels: separator ? (settings.columns?.split(separator) ?? []) : [] }),
    ...(separator && { separator }),
  };
}

function sampleOf(lines: readonly string[]): string[] {
  const sample: string[] = [];
  for (const line of lines) {
    if (hasText(line) && !line.startsWith('# ') && sample.push(line) === SAMPLE) break;
  }
  return sample;
}

/** A whole list on one line, as `cat, dog, hen, pig, cow` or as Quizlet's `term,definition;term,definition`. */
function unfolded(lines: string[], extension: string): string[] {
  const [only, second] = sampleOf(lines);
  if (!only || second) return lines;
  const items = (separator: string) => only.split(separator, MOST_LINES).filter(hasText);
  const cards = items(';');
  const isCards = cards.length > 1 && ['\t', ','].some((inner) => share(cards, (card) => card.includes(inner)) > 0.8);
  const isWords = (words: string[]) =>
    words.length >= 5 && share(words, (word) => /\p{L}/u.test(word)) > 0.9 && !namesColumns(words);
  const isRow = only.includes('"') && extension === 'csv';
  const unfolded = isCards ? cards : ['\t', ';', ','].map(items).find(isWords);
  checkRows(unfolded?.length ?? 0);
  return isRow || !unfolded ? lines : unfolded;
}

/** Takes the numbers or bullets off a list that has them. Lines without one, above the first, are its title. */
function withoutListMarks(lines: string[]): { lines: string[]; unmarked: Set<number> } {
  const sample = sampleOf(lines).filter((line) => !line.trimEnd().endsWith(':'));
  const marked = sample.filter((line) => LIST_MARK.test(line)).length;
  if (marked < 2 || marked <= sample.length / 2) return { lines, unmarked: new Set() };
  const first = lines.findIndex((line) => LIST_MARK.test(line));
  const above = lines.slice(0, first).flatMap((line, index) => (/[\t;,]|:\s*$/.test(line) ? [] : [index + 1]));
  return { lines: lines.map((line) => line.replace(LIST_MARK, '')), unmarked: new Set(above) };
}

/** A line such as `Animals:`, `## Animals` or `Week 2` is the category of the lines under it. One after `# ` is a note. */
function underHeadings(rows: readonly Row[]): Row[] {
  let category: string | undefined;
  return rows.map((row) => {
    const first = row.cells[0]?.trim() ?? '';
    const isNote = first.startsWith('# ');
    const isHeading = first.endsWith(':') || SECTION.test(first);
    if (!(isNote || isHeading) || row.cells.slice(1).some(hasText)) return category ? { ...row, category } : row;
    if (isNote) return { ...row, fault: 'This looks like a title or a note.' };
    category = first.replace(/^#+|:$/g, '');
    return { ...row, fault: 'This is a heading, so it is the category of the rows under it.' };
  });
}
