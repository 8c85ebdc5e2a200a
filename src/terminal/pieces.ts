// What the scenes are built from: blocks of colour, large letters, and things side by side.
import { bar, centre, padEnd, widthOf } from './layout.ts';
import type { Fill, Ink, Style } from './style.ts';

export const middle = (text: string, width: number) => padEnd(centre(text, width), width);

/** Lines on a block of colour, two rows taller than they are; without colour, in a frame. `lit` makes it stand out. */
export function block(style: Style, lines: readonly string[], width: number, colour: Fill, lit = false): string[] {
  if (style.colour) {
    const body = lines.map((line) => style.paint(middle(line, width), 'bold', colour));
    return [style.edge('▄'.repeat(width), colour), ...body, style.edge('▀'.repeat(width), colour)];
  }
  const [top, side, bottom] = lit ? ['╔═╗', '║', '╚═╝'] : ['╭─╮', '│', '╰─╯'];
  const across = (edge: string) => edge.charAt(0) + edge.charAt(1).repeat(width - 2) + edge.charAt(2);
  return [across(top), ...lines.map((line) => side + middle(line, width - 2) + side), across(bottom)];
}

/** A bar between two ends, which are `width` columns apart. */
export const gauge = (style: Style, share: number, width: number, ink: Ink) =>
  `▕${style.paint(padEnd(bar(share, width), width), ink)}▏`;

/** Puts pictures next to each other, with their tops level. */
export function beside(pictures: readonly (readonly string[])[], gap = 1): string[] {
  const height = Math.max(0, ...pictures.map((picture) => picture.length));
  const widths = pictures.map((picture) => Math.max(0, ...picture.map(widthOf)));
  return Array.from({ length: height }, (_, row) =>
    pictures.map((picture, at) => middle(picture[row] ?? '', widths[at] ?? 0)).join(' '.repeat(gap)),
  );
}

/** Pads lines to one width, so that they stay aligned on the left when each is centred. */
export function flushLeft(lines: readonly string[]): string[] {
  const width = Math.max(0, ...lines.map(widthOf));
  return lines.map((line) => padEnd(line, width));
}

export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Cuts a text short, if it must be, to fit a width. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = [...text].slice(0, width);
  while (kept.length > 0 && widthOf(kept.join('')) >= width) kept.pop();
  return `${kept.join('')}…`;
}

const GLYPHS: Readonly<Record<string, string>> = {
  0: '█▀█|█ █|▀▀▀',
  1: '▄█ | █ |▀▀▀',
  2: '▀▀█|█▀▀|▀▀▀',
  3: '▀▀█| ▀█|▀▀▀',
  4: '█ █|▀▀█|  ▀',
  5: '█▀▀|▀▀█|▀▀▀',
  6: '█▀▀|█▀█|▀▀▀',
  7: '▀▀█|  █|  ▀',
  8: '█▀█|█▀█|▀▀▀',
  9: '█▀█|▀▀█|▀▀▀',
  E: '█▀▀|█▀ |▀▀▀',
  I: '█|█|▀',
  M: '█▄ ▄█|█ ▀ █|▀   ▀',
  P: '█▀█|█▀▀|▀  ',
  R: '█▀█|█▀▄|▀ ▀',
  T: '▀█▀| █ | ▀ ',
};

/** Digits, or the letters of the program's name, three rows tall. */
export function large(text: string | number): string[] {
  return beside([...String(text)].map((character) => GLYPHS[character]?.split('|') ?? []));
}
