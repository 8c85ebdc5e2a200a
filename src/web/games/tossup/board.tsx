// Toss-up's board, on which the clue is as large as the tiles.
import './board.css';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Tile } from '../../../words/letters.ts';
import { useSize } from '../../widgets/size.ts';
import { BoardFrame, Tiles } from '../board.tsx';

/** In rems. A picture is held back only by its box. */
const CLUE_SIZES = { least: 0.65, most: 3.8 };

const isPicture = (clue: string) =>
  /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(clue) && !/\p{L}/u.test(clue);

/** Gives a text the largest size at which it fits its box with no word broken. If there is none, it scrolls. */
function fitText(box: HTMLElement, least: number, most: number): void {
  const text = box.firstElementChild as HTMLElement;
  let [fits, tooLarge] = [least, most];
  text.style.overflowWrap = 'normal';
  box.style.overflowY = '';
  while (tooLarge - fits > 0.5) {
    const size = (fits + tooLarge) / 2;
    text.style.fontSize = `${size}px`;
    if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth) fits = size;
    else tooLarge = size;
  }
  Object.assign(text.style, { fontSize: `${fits}px`, overflowWrap: '' });
  box.style.overflowY = text.offsetHeight > box.clientHeight ? 'auto' : '';
}

function Clue({ clue, language }: { clue: string; language: string }) {
  const [element, size] = useSize();
  useLayoutEffect(() => {
    const box = element.current;
    if (!box || !size) return;
    const fit = () =>
      fitText(box, CLUE_SIZES.least * size.rem, isPicture(clue) ? size.height : CLUE_SIZES.most * size.rem);
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    return () => document.fonts.removeEventListener('loadingdone', fit);
  }, [size, clue]);
  return (
    <div ref={element} class="clue-box">
      <p class="clue" lang={language}>
        {clue}
      </p>
    </div>
  );
}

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
  // The height is shared so that a long clue and a long phrase each get what they need.
  const shares = {
    '--clue-share': isPicture(hint) ? 7 : Math.max(2.6, 0.6 * Math.sqrt(hint.length)),
    '--tile-share': Math.max(3.4, 1.1 * Math.sqrt(board.length)),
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
