// The pieces of a printed report: paragraphs, tables and bars that fit the output's width.
import { cleanText } from '../core/text.ts';
import { bar, padEnd, padStart, widthOf, wrap } from './layout.ts';
import type { Ink, Style } from './style.ts';

/** Lines that belong together. A blank line stands between two blocks. */
export type Block = readonly string[];

/** Wider lines are hard to read. */
export const widthFor = (style: Style) => Math.min(style.width, 80);

export function print(blocks: readonly Block[]): void {
  const texts = blocks.filter((block) => block.length > 0).map((block) => block.join('\n'));
  process.stdout.write(`${texts.join('\n\n')}\n`);
}

export const printJson = (value: unknown) => void process.stdout.write(`${JSON.stringify(value)}\n`);

/** A text broken to fit after an indent. */
export function paragraph(style: Style, text: string, inks: Ink[] = [], indent = 0): string[] {
  return wrap(cleanText(text), widthFor(style) - indent).map((line) => ' '.repeat(indent) + style.paint(line, ...inks));
}

export const heading = (style: Style, text: string) => paragraph(style, text, ['bold', 'gold']);

export interface Row {
  /** The first is set to the left, and the rest, being figures, to the right. */
  readonly cells: readonly string[];
  /** The length of its bar, against the other rows'. */
  readonly size?: number;
}

/** Rows in columns, each with a bar where there is room for one. */
export function table(style: Style, rows: readonly Row[], titles?: readonly string[]): string[] {
  const all = titles ? [{ cells: titles }, ...rows] : rows;
  const widths = all[0]?.cells.map((_, i) => Math.max(...all.map(({ cells }) => widthOf(cells[i] ?? '')))) ?? [];
  const room = Math.min(40, widthFor(style) - widths.reduce((sum, width) => sum + width + 2, 2));
  const longest = Math.max(Number.MIN_VALUE, ...rows.map(({ size = 0 }) => size));
  return all.map(({ cells, size }: Row, row) => {
    const text = cells.map((cell, i) => (i === 0 ? padEnd : padStart)(cell, widths[i] ?? 0)).join('  ');
    if (titles && row === 0) return `  ${style.paint(text, 'dim')}`;
    const drawn = !size || style.plain || room < 4 ? '' : style.paint(bar(size / longest, room), 'cyan');
    return `  ${text}  ${drawn}`.trimEnd();
  });
}
