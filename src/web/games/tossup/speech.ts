// What a screen reader is told of a board, which others see at a glance.
import type { Tiles } from '../../../games/tossup/tiles.ts';
import { type Message, message } from '../../../messages/message.ts';
import { wordsOf } from '../../../words/board.ts';

export const newWord = ({ category, clue, board }: Tiles): Message[] => [
  ...(category ? [message('stage.wheel.category', { category })] : []),
  ...(clue ? [message('stage.wheel.clue', { clue })] : []),
  message('stage.tossup.tiles', {
    counts: wordsOf(board)
      .map((word) => word.length)
      .join(', '),
  }),
];

/** Tiles are counted from 1, without the spaces. */
export const turnedTile = ({ board }: Tiles, place: number): Message =>
  message('stage.tossup.turned', { place: wordsOf(board).flat().indexOf(place) + 1, letter: board[place] ?? '' });
