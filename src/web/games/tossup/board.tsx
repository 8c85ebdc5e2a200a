// Toss-up's board, on which the clue is as large as the tiles.
import './board.css';
import { useMemo, useRef } from 'preact/hooks';
import type { Tile } from '../../../words/letters.ts';
import { BoardFrame, Tiles, tileShare } from '../board.tsx';
import { Clue, isPicture } from '../clue.tsx';

/** The places that were hidden when the board last looked different. */
function useTurning(board: readonly Tile[]): number[] {
  const before = useRef(board);
  return useMemo(() => {
    const was = before.current;
    before.current = board;
    return board.flatMap((tile, place) => (tile !== null && was[place] === null ? [place] : []));
  }, [JSON.stringify(board)]);
}

interface Props {
  readonly board: readonly Tile[];
  readonly category?: string | undefined;
  readonly clue?: string | undefined;
  readonly language: string;
  readonly solved: boolean;
}

/** Give each word its own `key`. Where there is no clue, the category stands in for it. */
export function Board({ board, category, clue, language, solved }: Props) {
  const turning = useTurning(board);
  const hint = clue || category || '';
  const shares = {
    '--clue-share': isPicture(hint) ? 7 : Math.max(2.6, 0.6 * Math.sqrt(hint.length)),
    '--tile-share': tileShare(board),
  };
  return (
    <div class="tossup-board" style={shares}>
      <BoardFrame category={clue && category} language={language} solved={solved}>
        {hint && <Clue clue={hint} language={language} />}
        <Tiles board={board} language={language} turning={turning} />
      </BoardFrame>
    </div>
  );
}
