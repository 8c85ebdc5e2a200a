// A text file as a table: plain lines, or cells with a separator between them.
import { message } from '../../messages/message.ts';
import { namesColumns } from '../column-words.ts';
import { checkRows } from '../limits.ts';
import { hasText, SAMPLE, share, type Table } from '../table.ts';
import { htmlRemover, OLD_ANKI, readSettings } from './anki.ts';
import { splitCells } from './cells.ts';
import { guessSeparator, separatorNamed } from './separator.ts';

/** A spreadsheet can save this many lines, however few of them hold anything. */
const MOST_LINES = 2 ** 20 + 1;
const LIST_MARK = /^\s*(?:\(?\d{1,6}[.)](?:\s+|(?=\p{L}))|[-*–]\s+|[•◦▪●·\uf0b7]\s*)/u;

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
  const { lines, unmarked } = withoutListMarks(
    withWholeClues(given ? all : paired(unfolded(all, extension), extension)),
  );
  const separator = given ? separatorNamed(given) : guessSeparator(sampleOf(lines), extension);
  const quoted = separator !== null || extension === 'csv' || anki;

  const isHtml = anki ? html : separator === '\t' && OLD_ANKI.test(text);
  const cells = await splitCells(lines, { separator, quoted, words: isHtml ? await htmlRemover() : undefined });
  const rows = cells.map((row) => (unmarked.has(row.number) ? { ...row, fault: message('reader.row.title') } : row));
  return {
    format: anki ? 'anki' : separator ? 'table' : 'lines',
    rows,
    headings: settings.headings,
    reserved: settings.reserved,
    ...(anki && { labels: separator ? (settings.columns?.split(separator) ?? []) : [] }),
    ...(separator && { separator }),
  };
}

/** The first lines that are neither blank nor headings. */
function sampleOf(lines: readonly string[]): string[] {
  const sample: string[] = [];
  for (const line of lines) {
    if (hasText(line) && !/^#+ |:\s*$/.test(line) && sample.push(line) === SAMPLE) break;
  }
  return sample;
}

/** A whole list on one line, as `cat, dog, hen, pig, cow` or as Quizlet's `term,definition;term,definition`. */
function unfolded(lines: string[], extension: string): string[] {
  const sample = sampleOf(lines);
  const [only] = sample;
  if (sample.length > 1) return isParagraph(sample) ? commaItems(lines) : lines;
  if (!only || lines.filter(hasText).length > 1) return lines;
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

/** Whether lines are one run of short items with commas between, which wraps or fills each line unevenly. */
function isParagraph(lines: readonly string[]): boolean {
  if (lines.some((line) => /[\t;"]|,\S/.test(line) || / [-–—=] |: /.test(line))) return false;
  const counts = lines.map((line) => line.split(', ').length);
  const wraps = share(lines.slice(0, -1), (line) => line.trimEnd().endsWith(',')) > 0.5;
  const items = lines.flatMap((line) => line.split(', '));
  const isRagged = new Set(counts).size > 1 && share(counts, (count) => count === counts[0]) <= 0.5;
  return (wraps || (isRagged && items.length >= 5 * lines.length)) && share(items, (item) => item.length < 30) > 0.9;
}

function commaItems(lines: readonly string[]): string[] {
  const items = lines.flatMap((line) => line.split(',')).filter(hasText);
  checkRows(items.length);
  return items;
}

/** Cards copied from a page: each word on a line, and on the next its meaning, which is far longer or ends the block. */
function paired(lines: string[], extension: string): string[] {
  const sample = sampleOf(lines);
  if (sample.length < 6 || guessSeparator(sample, extension)) return lines;
  const filled = lines.flatMap((line, index) => (hasText(line) ? [index] : []));
  const cards = filled.flatMap((word, n) => (n % 2 === 0 ? [{ word, meaning: filled[n + 1] ?? -1 }] : []));
  const size = (index: number) => lines[index]?.trim().length ?? 0;
  const isBlocks = cards.every(({ word, meaning }) => meaning === word + 1 && size(meaning + 1) === 0);
  const isDefined = share(cards, ({ word, meaning }) => size(meaning) > Math.max(2 * size(word), 12)) > 0.85;
  if (filled.length % 2 > 0 || !(isBlocks || isDefined) || lines.some((line) => line.endsWith(':'))) return lines;
  const joined = lines.map(() => '');
  for (const { word, meaning } of cards) joined[word] = `${lines[word]}\t${lines[meaning]}`;
  return joined;
}

/** Quizlet writes a definition of several lines as it is, so a point with no tab belongs to the card above it. */
function withWholeClues(lines: string[]): string[] {
  const isCard = (line: string) => /\S\t/.test(line) && !LIST_MARK.test(line);
  const cards = sampleOf(lines).filter((line) => line.includes('\t'));
  if (share(cards, isCard) < 0.9) return lines;
  const joined = [...lines];
  let card = -1;
  for (const [index, line] of lines.entries()) {
    if (card >= 0 && !line.includes('\t') && LIST_MARK.test(line)) {
      joined[card] += ` ${line}`;
      joined[index] = '';
    } else card = isCard(line) && !line.includes('\t"') ? index : -1;
  }
  return joined;
}

/** Takes the numbers or bullets off a list that has them. Lines without one, above the first, are its title. */
function withoutListMarks(lines: string[]): { lines: string[]; unmarked: Set<number> } {
  const sample = sampleOf(lines);
  const marked = sample.filter((line) => LIST_MARK.test(line)).length;
  if (marked < 2 || marked <= sample.length / 2) return { lines, unmarked: new Set() };
  const first = lines.findIndex((line) => LIST_MARK.test(line));
  const above = lines.slice(0, first).flatMap((line, index) => (/[\t;,]|:\s*$/.test(line) ? [] : [index + 1]));
  return { lines: lines.map((line) => line.replace(LIST_MARK, '')), unmarked: new Set(above) };
}
