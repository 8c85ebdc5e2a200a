// The Wheel's board, with its category and clue.

import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { keyOf } from '../../../words/letters.ts';
import { BoardFrame, Tiles, tileShare } from '../board.tsx';
import { Clue, isPicture } from '../clue.tsx';

interface Props {
  view: WheelView;
  fresh: boolean;
  /** While solving, the letters typed into the blanks so far. */
  filled: readonly string[] | null;
}

/** The places that the latest move turned. */
function turned(view: WheelView): number[] {
  const { board, last, called, phase, bonus } = view;
  const isNew = (key: string) => {
    if (last.type === 'picked') return !!bonus?.picks.includes(key);
    return 'letter' in last
      ? key === last.letter
      : phase === 'ended' && last.type !== 'scored' && !called.includes(key);
  };
  return board.flatMap((tile, place) => {
    const key = tile && keyOf(tile, languageOf(view));
    return key && isNew(key) ? [place] : [];
  });
}

export function Board({ view, fresh, filled }: Props) {
  const { board, category, clue, language } = view;
  const style = {
    '--clue-share': isPicture(clue) ? 6 : Math.max(1.8, 0.45 * Math.sqrt(clue.length)),
    '--tile-share': tileShare(board),
    '--characters': board.length + clue.length / 2,
  };
  return (
    <BoardFrame category={category} language={language} solved={view.last.type === 'solved'} style={style}>
      <Tiles board={board} language={language} turning={fresh ? turned(view) : []} filled={filled} />
      {clue && <Clue clue={clue} language={language} />}
    </BoardFrame>
  );
}
