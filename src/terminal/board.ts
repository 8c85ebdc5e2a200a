// A puzzle's heading, and its board of tiles in several sizes.

import { wordsOf } from '../words/board.ts';
import type { Tile } from '../words/letters.ts';
import type { Puzzle } from '../words/puzzle.ts';
import { widthOf, wrap } from './layout.ts';
import { beside, block, inGroups, middle } from './pieces.ts';
import type { Canvas } from './scene.ts';
import type { Fill } from './style.ts';

export interface Tiles {
  readonly board: readonly Tile[];
  readonly solved: boolean;
  /** Whether the tile at a place has just turned. */
  isNew(place: number): boolean;
}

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
function columnsOf({ board }: Tiles, size: TileSize): number {
  const wide = board.some((tile) => tile !== null && widthOf(tile) > 1);
  return size.columns + Number(wide && size.columns <= 3);
}

const tilesAcross = (width: number, columns: number) => Math.floor((width + 1) / (columns + 1));

/** Whether every word fits on one row. */
export function keepsWordsWhole({ width }: Canvas, tiles: Tiles, size: TileSize): boolean {
  return wordsOf(tiles.board).every((word) => word.length <= tilesAcross(width, columnsOf(tiles, size)));
}

/** A tile's face and colour. Those just found light up first, and then turn from the left. */
function look({ progress }: Canvas, tiles: Tiles, place: number): [Tile, Fill] {
  const tile = tiles.board[place] ?? null;
  const reached = progress === 1 || progress > 0.3 + (0.7 * place) / tiles.board.length;
  if (tile === null) return [null, 'onBlue'];
  if (tiles.solved) return [tile, reached ? 'onGold' : 'onWhite'];
  if (tiles.isNew(place)) return [reached ? tile : null, 'onGold'];
  return [tile, 'onWhite'];
}

function tile({ style }: Canvas, [face, colour]: [Tile, Fill], { columns, tall }: TileSize): string[] {
  if (!tall) return [style.paint(middle(face ?? '_', columns), 'bold', colour)];
  return block(style, [face ?? '_'], columns, colour, colour === 'onGold');
}

/** Each word as a picture; one that is too long becomes several. */
function words(canvas: Canvas, tiles: Tiles, size: TileSize): string[][] {
  const across = tilesAcross(canvas.width, size.columns);
  const mark = size.tall ? ['', GOES_ON] : [GOES_ON];
  return wordsOf(tiles.board).flatMap((word) => {
    const most = word.length <= across ? across : Math.max(1, tilesAcross(canvas.width - 2, size.columns));
    return inGroups(word, Math.ceil(word.length / Math.ceil(word.length / most))).map((part, at, parts) => {
      const row = part.map((place) => tile(canvas, look(canvas, tiles, place), size));
      return beside(at < parts.length - 1 ? [...row, mark] : row);
    });
  });
}

export function heading({ style, width }: Canvas, { category, clue }: Omit<Puzzle, 'text'>): string[] {
  const lines = (text = '') => (text ? wrap(text, Math.min(width, 78)) : []);
  return [
    ...lines(category).map((line) => style.paint(line, 'bold', 'gold')),
    ...lines(clue).map((line) => style.paint(line, 'cyan')),
  ];
}

export function board(canvas: Canvas, tiles: Tiles, size: TileSize, spaced: boolean): string[] {
  const rows: string[][] = [];
  for (const word of words(canvas, tiles, { ...size, columns: columnsOf(tiles, size) })) {
    const row = rows.at(-1);
    const fits = row && widthOf(row[0] ?? '') + size.space + widthOf(word[0] ?? '') <= canvas.width;
    rows.push(fits ? beside([rows.pop() ?? [], word], size.space) : word);
  }
  return rows.flatMap((row) => (spaced ? [...row, ''] : row));
}
