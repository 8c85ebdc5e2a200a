// Breaks a board into lines, with the largest tiles that fit a box.

/** In tile widths: the height of a line, and the space between words. */
export const LINE_HEIGHT = 1.36;
export const WORD_GAP = 0.65;

/** A word, or as much of one as fits on its line: the places of its tiles on the board. */
interface Piece {
  readonly places: readonly number[];
  /** The word goes on in the next line. */
  readonly broken: boolean;
}

export interface Layout {
  /** The width of a tile. */
  readonly tile: number;
  readonly lines: readonly (readonly Piece[])[];
}

interface Box {
  readonly width: number;
  readonly height: number;
  /** Words stay whole unless that would make the tiles narrower than this. */
  readonly smallest: number;
  readonly largest: number;
}

/** A broken word leaves room for the mark that says so. */
const widthOf = (line: readonly Piece[]) =>
  line.reduce((width, { places, broken }) => width + places.length + WORD_GAP * (broken ? 2 : 1), -WORD_GAP);

function cut(word: readonly number[], columns: number): Piece[] {
  const parts = Math.ceil(word.length / Math.floor(columns));
  const size = Math.ceil(word.length / parts);
  return Array.from({ length: parts }, (_, i) => ({
    places: word.slice(i * size, (i + 1) * size),
    broken: i < parts - 1,
  }));
}

function wrap(words: readonly (readonly number[])[], columns: number): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of words.flatMap((word) => cut(word, columns))) {
    const line = lines.at(-1);
    if (line && !line.at(-1)?.broken && widthOf([...line, piece]) <= columns) line.push(piece);
    else lines.push([piece]);
  }
  return lines;
}

export function fit(words: readonly (readonly number[])[], box: Box): Layout {
  const longest = Math.max(...words.map((word) => word.length));
  const oneLine = words.reduce((width, word) => width + word.length + 1, 0);
  let best: Layout = { tile: 0, lines: [] };
  for (let columns = oneLine; columns >= 1; columns -= 0.5) {
    if (columns < longest && best.tile >= box.smallest) break;
    const lines = wrap(words, columns);
    const tile = Math.min(
      box.largest,
      box.width / Math.max(...lines.map(widthOf)),
      box.height / (lines.length * LINE_HEIGHT),
    );
    // Among layouts with the same tiles and lines, the narrowest has the most even lines.
    if (tile > best.tile || (tile === best.tile && lines.length === best.lines.length)) best = { tile, lines };
  }
  return best;
}
