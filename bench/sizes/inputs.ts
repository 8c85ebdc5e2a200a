// Lists, files and saved games of any size, made of words in an order that is new at each run.
import { randomInt } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';
import { people, savedGame } from '../../test/support/saved-games.ts';
import { WORDS } from '../common/words.ts';

export interface Feature {
  /** `N` stands for the size. */
  readonly name: string;
  readonly usual: number;
  /** Sets up, and gives the milliseconds that the feature then took. */
  time(size: number): Promise<number>;
}

export const feature = (name: string, usual: number, time: Feature['time']): Feature => ({ name, usual, time });

export async function timed(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, i) => make(i));

export const folder = mkdtempSync(join(tmpdir(), 'primetime-bench-'));

export function onDisk(extension: string, contents?: string | Uint8Array): string {
  const path = join(folder, `${randomInt(1e12)}.${extension}`);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

const phrase = (words: number) => times(words, () => WORDS[randomInt(WORDS.length)]).join(' ');

export function puzzlesOf(count: number) {
  const texts = new Set<string>();
  while (texts.size < count) texts.add(phrase(2));
  return [...texts].map((text, i) => ({ text, category: `Topic ${WORDS[i % 9]}`, clue: phrase(5) }));
}

type Puzzles = ReturnType<typeof puzzlesOf>;

const rowsOf = (puzzles: Puzzles) => [['Word', 'Category', 'Clue'], ...puzzles.map(Object.values)];

export const tabbed = (puzzles: Puzzles) =>
  rowsOf(puzzles)
    .map((row) => row.join('\t'))
    .join('\n');

const workbook = (bookType: 'xlsx' | 'xls' | 'ods') => (puzzles: Puzzles) =>
  write(utils.book_new(utils.aoa_to_sheet(rowsOf(puzzles)), 'Words'), { bookType, type: 'buffer', bookSST: true });

function docx(puzzles: Puzzles) {
  const cell = (text: string) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`;
  const table = rowsOf(puzzles).map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`);
  const xmlns = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const xml = `<w:document ${xmlns}><w:body><w:tbl>${table.join('')}</w:tbl></w:body></w:document>`;
  return zipSync({ 'word/document.xml': strToU8(xml) });
}

export const OFFICE_FILES = { xlsx: workbook('xlsx'), xls: workbook('xls'), ods: workbook('ods'), docx };

/** A whole practice, in which every third word takes two tries. */
export function savedPractice(puzzles: Puzzles) {
  const texts = puzzles.flatMap(({ text }, i) => (i % 3 ? [text] : [phrase(1), text]));
  const moves = texts.map((text) => ({ type: 'answer', text }));
  return savedGame('practice', { seats: people('Ann'), puzzles }, {}, moves);
}

export const pupilName = (number: number) => `${WORDS[number % 40]} ${number}`;
