// Text measured, wrapped and padded in terminal columns.
import stringWidth from 'fast-string-width';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour's code starts with Escape.
const COLOUR = /\x1b\[[\d;]*m/g;
/** Anything but European letters and the scenes' own marks, which take a column each and need no look-up. */
const BEYOND_NARROW = /[^ -\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u2193\u2500-\u25d3\u2605]/;

/** The columns that a text takes, whatever its colours. A frame measures thousands, and the library is slow on boxes. */
export function widthOf(text: string): number {
  const bare = text.replace(COLOUR, '');
  return BEYOND_NARROW.test(bare) ? stringWidth(bare) : bare.length;
}

/** Puts pieces side by side, `gap` apart, on as few lines of `width` columns as they fit. */
export function flow(pieces: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const size = widthOf(piece);
    const fits = used + gap.length + size <= width;
    lines.push(fits ? `${lines.pop()}${gap}${piece}` : piece);
    used = fits ? used + gap.length + size : size;
  }
  return lines;
}

/** Breaks a sentence at its spaces, and inside a word only if it is longer than a line. Paint the lines afterwards. */
export function wrap(text: string, width: number): string[] {
  const pieces = text.split(' ').flatMap((word) => (widthOf(word) > width ? flow([...word], width, '') : [word]));
  return flow(pieces, width);
}

export const padEnd = (text: string, width: number) => text + ' '.repeat(Math.max(0, width - widthOf(text)));
export const padStart = (text: string, width: number) => ' '.repeat(Math.max(0, width - widthOf(text))) + text;
export const centre = (text: string, width: number) => padStart(text, (width + widthOf(text)) >> 1);

const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** A bar that fills `share` of `width` columns. Anything above nothing shows. */
export function bar(share: number, width: number): string {
  const eighths = Math.max(Number(share > 0), Math.round(Math.min(1, share) * width * 8));
  return `${'█'.repeat(eighths >> 3)}${EIGHTHS[eighths & 7]}`.trimEnd();
}
