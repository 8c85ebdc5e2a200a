// The Wheel's board, with its category and clue.
import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { keyOf } from '../../../words/letters.ts';
import { BoardFrame, Tiles } from '../board.tsx';

interface Props {
  view: WheelView;
  fresh: boolean;
  /** While solving, the letters typed into the blanks so far. */
  filled: readonly string[] | null;
}

/** The places that the latest move turned. */
function turned(view: WheelView): number[] {
  const { board, last, called, phase } = view;
  return board.flatMap((tile, place) => {
    const key = tile && keyOf(tile, languageOf(view));
    const now =
      key &&
      ('letter' in last ? key === last.letter : phase === 'ended' && last.type !== 'scored' && !called.includes(key));
    return now ? [place] : [];
  });
}

export function Board({ view, fresh, filled }: Props) {
  const { board, category, clue, language } = view;
  return (
    <BoardFrame category={category} language={language} solved={view.last.type === 'solved'}>
      <Tiles board={board} language={language} turning={fresh ? turned(view) : []} filled={filled} />
      {clue && (
        <p class={clue.length > 110 ? 'clue long' : 'clue'} lang={language}>
          {clue}
        </p>
      )}
    </BoardFrame>
  );
}
