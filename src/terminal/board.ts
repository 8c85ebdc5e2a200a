// The Wheel's board of tiles, in several sizes.
import { languageOf } from '../games/wheel/board.ts';
import type { WheelView } from '../games/wheel/types.ts';
import { wordsOf } from '../words/board.ts';
import { keyOf, type Tile } from '../words/letters.ts';
import { widthOf } from './layout.ts';
import { beside, block, inGroups, middle } from './pieces.ts';
import type { Canvas } from './scene.ts';
import type { Block } from './style.ts';

export interface TileSize {
  readonly columns: number;
  /** It has edges above and below; otherwise it is a single row. */
  readonly tall: boolean;
  /** The columns between two words. */
  readonly space: number;
}

export const TILES = {
  large: { columns: 5, tall: true, space: 5 },
  medium: { columns: 3, tall: true, space: 4 },
  small: { columns: 3, tall: false, space: 4 },
  tiny: { columns: 1, tall: false, space: 3 },
} as const satisfies Record<string, TileSize>;

/** Ends each part of a word that is too long for one row. */
const GOES_ON = '…';

/** A tile is widened for a character, such as an emoji, that takes two columns. */
function columnsOf({ board }: WheelView, size: TileSize): number {
  const wide = board.some((tile) => tile !== null && widthOf(tile) > 1);
  return size.columns + Number(wide && size.columns <= 3);
}

const tilesAcross = (width: number, columns: number) => Math.floor((width + 1) / (columns + 1));

/** Whether every word fits on one row. */
export function keepsWordsWhole({ width }: Canvas, view: WheelView, size: TileSize): boolean {
  return wordsOf(view.board).every((word) => word.length <= tilesAcross(width, columnsOf(view, size)));
}

/** A tile's face and colour. Those just found light up first, and then turn from the left. */
function look({ progress }: Canvas, view: WheelView, place: number): [Tile, Block] {
  const tile = view.board[place] ?? null;
  const { last } = view;
  const reached = progress === 1 || progress > 0.3 + (0.7 * place) / view.board.length;
  if (tile === null) return [null, 'onBlue'];
  if (last.type === 'solved') return [tile, reached ? 'onGold' : 'onWhite'];
  if ('letter' in last && keyOf(tile, languageOf(view)) === last.letter) return [reached ? tile : null, 'onGold'];
  return [tile, 'onWhite'];
}

function tile({ style }: Canvas, [face, colour]: [Tile, Block], { columns, tall }: TileSize): string[] {
  if (!tall) return [style.paint(middle(face ?? '_', columns), 'bold', colour)];
  return block(style, [face ?? '_'], columns, colour, colour === 'onGold');
}

/** Each word as a picture; one that is too long becomes several. */
function words(canvas: Canvas, view: WheelView, size: TileSize): string[][] {
  const across = tilesAcross(canvas.width, size.columns);
  const mark = size.tall ? ['', GOES_ON] : [GOES_ON];
  return wordsOf(view.board).flatMap((word) => {
    const most = word.length <= across ? across : Math.max(1, tilesAcross(canvas.width - 2, size.columns));
    return inGroups(word, Math.ceil(word.length / Math.ceil(word.length / most))).map((part, at, parts) => {
      const tiles = part.map((place) => tile(canvas, look(canvas, view, place), size));
      return beside(at < parts.length - 1 ? [...tiles, mark] : tiles);
    });
  });
}

export function board(canvas: Canvas, view: WheelView, size: TileSize, spaced: boolean): string[] {
  const rows: string[][] = [];
  for (const word of words(canvas, view, { ...size, columns: columnsOf(view, size) })) {
    const row = rows.at(-1);
    const fits = row && widthOf(row[0] ?? '') + size.space + widthOf(word[0] ?? '') <= canvas.width;
    rows.push(fits ? beside([rows.pop() ?? [], word], size.space) : word);
  }
  return rows.flatMap((row) => (spaced ? [...row, ''] : row));
}
