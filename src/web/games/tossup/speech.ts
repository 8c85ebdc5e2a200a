// What a screen reader is told of a board, which others see at a glance.
import type { PracticeView } from '../../../games/tossup/practice.ts';
import type { Tiles } from '../../../games/tossup/tiles.ts';
import type { TossUpView } from '../../../games/tossup/types.ts';
import { type Message, message } from '../../../messages/message.ts';
import { wordsOf } from '../../../words/board.ts';
import { categoryAndClue } from '../common.ts';

export const newWord = (tiles: Tiles): Message[] => [
  ...categoryAndClue(tiles),
  message('stage.tossup.tiles', {
    counts: wordsOf(tiles.board)
      .map((word) => word.length)
      .join(', '),
  }),
];

/** Tiles are counted from 1, without the spaces. */
const turnedTile = ({ board }: Tiles, place: number): Message =>
  message('stage.tossup.turned', { place: wordsOf(board).flat().indexOf(place) + 1, letter: board[place] ?? '' });

export function boardStatus(view: TossUpView | PracticeView): Message[] {
  const { last } = view;
  if (last.type === 'turned') return [turnedTile(view, last.place)];
  return last.type === 'dealt' || last.type === 'started' ? newWord(view) : [];
}
