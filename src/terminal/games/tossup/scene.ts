// Toss-up practice on the screen: the clue, the board, what the word is worth, and the words got so far.

import { practice } from '../../../games/tossup/index.ts';
import type { PracticeView } from '../../../games/tossup/practice.ts';
import { TRIES } from '../../../words/attempts.ts';
import { board, heading, keepsWordsWhole, TILES, type Tiles } from '../../board.ts';
import { flow } from '../../layout.ts';
import { gauge } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import type { Tone } from '../../terminal.ts';
import { count } from '../../text.ts';
import type { Position } from '../terminal-game.ts';

const WIDEST_BAR = 30;

function stake({ style, width }: Canvas, { revision, points, wrong, over }: PracticeView): string[] {
  const worth = style.paint(revision ? 'Once more' : `Worth ${points}`, 'bold', 'gold');
  const tries =
    style.paint('×'.repeat(wrong.length), 'bold', 'red') + style.paint('○'.repeat(TRIES - wrong.length), 'dim');
  return over ? [] : flow([worth, `Tries ${tries}`], width, '   ');
}

function progress({ style, width }: Canvas, { got, words }: PracticeView): string[] {
  const figures = ` ${got} of ${words}`;
  const room = Math.max(1, Math.min(WIDEST_BAR, width - figures.length - 2));
  return [gauge(style, got / words, room, 'green') + figures];
}

function toneOf({ last }: PracticeView): Tone | undefined {
  if (last.type === 'ended') return last.mark === 'wrong' ? 'bad' : 'good';
  return last.type === 'wrong' ? 'bad' : undefined;
}

export function practiceScene({ view, t }: Position<PracticeView>): Scene {
  const { last } = view;
  const tiles: Tiles = {
    board: view.board,
    solved: view.over,
    isNew: (place) => last.type === 'turned' && last.place === place,
  };
  return {
    title: t(practice.title),
    corner: count(view.total, 'point'),
    tone: toneOf(view),
    draw(canvas) {
      const whole = Object.values(TILES).filter((size) => keepsWordsWhole(canvas, tiles, size));
      const layouts = [...whole, TILES.tiny].map((size) => () => [
        heading(canvas, view),
        board(canvas, tiles, size, false),
        stake(canvas, view),
        progress(canvas, view),
      ]);
      return bestFit(canvas, ...layouts);
    },
  };
}
