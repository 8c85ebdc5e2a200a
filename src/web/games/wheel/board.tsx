// The tile board, with its category and clue. It is drawn from the view alone, so a hidden letter is not in the page.
import './board.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { spokenBoard, wordsOf } from '../../../words/board.ts';
import { keyOf } from '../../../words/letters.ts';
import { useWords } from '../../widgets/words.tsx';
import { type Box, fit, LINE_HEIGHT, WORD_GAP } from './layout.ts';

interface Props {
  view: WheelView;
  fresh: boolean;
  /** While solving, the letters typed into the blanks so far. */
  filled: readonly string[] | null;
}

function useBox() {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box | null>(null);
  useLayoutEffect(() => {
    const target = element.current as HTMLDivElement;
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setBox({ width: target.clientWidth, height: target.clientHeight, smallest: 1.3 * rem, largest: 6 * rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, box] as const;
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
  const t = useWords();
  const { board, category, clue, language } = view;
  const [element, box] = useBox();
  const words = wordsOf(board);
  const layout = useMemo(() => box && fit(words, box), [box, words.map((word) => word.length).join()]);
  const turning = fresh ? turned(view) : [];
  const blanks = board.flatMap((tile, place) => (tile === null ? [place] : []));
  const pause = Math.min(0.22, 0.7 / turning.length);

  const tile = (place: number) => {
    const blank = filled ? blanks.indexOf(place) : -1;
    const turn = turning.indexOf(place);
    const look = turn >= 0 ? 'turning' : blank === filled?.length ? 'cursor' : board[place] === null ? 'blank' : '';
    return (
      <span key={place} class={`tile ${look}`} style={turn >= 0 ? { '--delay': `${turn * pause}s` } : undefined}>
        <span>{board[place] ?? filled?.[blank]}</span>
      </span>
    );
  };

  return (
    <section
      class={`board marquee ${view.last.type === 'solved' ? 'solved' : ''}`}
      aria-label={t('stage.wheel.puzzle')}
      style={{ '--tiles': board.length }}
    >
      {category && (
        <p class="category" lang={language}>
          {category}
        </p>
      )}
      <div ref={element} class="tiles" role="img" aria-label={spokenBoard(board, t)}>
        <div lang={language} style={{ fontSize: `${layout?.tile ?? 0}px`, '--line': LINE_HEIGHT, '--gap': WORD_GAP }}>
          {layout?.lines.map((line, row) => (
            <div key={row} class="line">
              {line.map(({ places, broken }) => (
                <span key={places[0]} class={broken ? 'word broken' : 'word'}>
                  {places.map(tile)}
                </span>
              ))}
            </div>
          ))}
        </div>
      </div>
      {clue && (
        <p class={clue.length > 110 ? 'clue long' : 'clue'} lang={language}>
          {clue}
        </p>
      )}
    </section>
  );
}
