// Toss-up's board: which tiles can turn, and what an answer is worth as they do.
import { anyOf, type Chance } from '../../core/chance.ts';
import type { Mark } from '../../core/sheets.ts';
import { hiddenTiles } from '../../words/board.ts';
import { markOf } from '../../words/judge.ts';
import { LANGUAGES, type LanguageCode } from '../../words/languages.ts';
import { characters, keyOf, type Tile } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';

export const MOST_POINTS = 100;
export const LEAST_POINTS = 20;

export interface Tiles {
  readonly category: string;
  readonly clue: string;
  readonly board: readonly Tile[];
  /** How many tiles have turned, and how many can. A third of the hidden ones never do. */
  readonly turned: number;
  readonly turnable: number;
  /** What a right answer scores now. */
  readonly points: number;
}

export interface Judging {
  readonly language: LanguageCode;
  readonly exactAccents: boolean;
}

export function blankTiles({ text, category = '', clue = '' }: Puzzle, language: LanguageCode): Tiles {
  const board = characters(text).map((character) => (keyOf(character, LANGUAGES[language]) ? null : character));
  const turnable = Math.floor((hiddenTiles(board) * 2) / 3);
  return { category, clue, board, turned: 0, turnable, points: MOST_POINTS };
}

/** Turns one hidden tile, chosen by chance. There must be one that can still turn. */
export function turnTile(
  tiles: Tiles,
  text: string,
  chance: Chance,
): Pick<Tiles, 'board' | 'turned' | 'points'> & { place: number } {
  const place = anyOf(
    chance,
    tiles.board.flatMap((tile, at) => (tile === null ? [at] : [])),
  );
  const board = tiles.board.map((tile, at) => (at === place ? (characters(text)[at] as string) : tile));
  const turned = tiles.turned + 1;
  return {
    place,
    board,
    turned,
    points: Math.round(MOST_POINTS - ((MOST_POINTS - LEAST_POINTS) * turned) / tiles.turnable),
  };
}

export function markAnswer(attempt: string, answer: string, { language, exactAccents }: Judging): Mark {
  const mark = markOf(attempt, answer, LANGUAGES[language]);
  return mark === 'nearly' && exactAccents ? 'wrong' : mark;
}
