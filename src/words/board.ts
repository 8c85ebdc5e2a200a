// A board of tiles: its blanks, its words, and how it reads as text.
import { type Message, message } from '../messages/message.ts';
import type { Tile } from './letters.ts';

export function hiddenTiles(board: readonly Tile[]): number {
  return board.reduce((hidden, tile) => hidden + Number(tile === null), 0);
}

/** The places on the board of each word's tiles. */
export function wordsOf(board: readonly Tile[]): number[][] {
  const words: number[][] = [[]];
  board.forEach((tile, place) => void (tile === ' ' ? words.push([]) : words.at(-1)?.push(place)));
  return words;
}

/** The board in plain text: tiles one space apart, and words three. */
export function plainBoard(board: readonly Tile[]): string {
  return board.map((tile) => tile ?? '_').join(' ');
}

/** The board for a listener, a word at a time, as letters and blanks. */
export function spokenBoard(board: readonly Tile[], word: (message: Message) => string): string {
  const blank = word(message('board.blank'));
  const words = wordsOf(board).map((places, i) =>
    message('board.word', { number: i + 1, tiles: places.map((place) => board[place] ?? blank).join(', ') }),
  );
  return [message('board.words', { count: words.length }), ...words].map((sentence) => word(sentence)).join(' ');
}
