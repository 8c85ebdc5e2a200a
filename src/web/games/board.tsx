// The tile board of the word games. It is drawn from a view alone, so a hidden letter is not in the page.
import './board.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { spokenBoard, wordsOf } from '../../words/board.ts';
import type { Tile } from '../../words/letters.ts';
import { usePreference } from '../widgets/preferences.ts';
import { useSize } from '../widgets/size.ts';
import { useWords } from '../widgets/words.tsx';
import { capital } from './capital.ts';
import { fit, LINE_HEIGHT, WORD_GAP } from './layout.ts';

interface TilesProps {
  board: readonly Tile[];
  language: string;
  /** The places that have just turned. */
  turning: readonly number[];
  /** While solving, the letters typed into the blanks so far. */
  filled?: readonly string[] | null;
}

export function Tiles({ board, language, turning, filled }: TilesProps) {
  const t = useWords();
  const capitals = usePreference('capitals');
  const [element, size] = useSize();
  const words = wordsOf(board);
  const layout = useMemo(
    () => size && fit(words, { ...size, smallest: 1.3 * size.rem, largest: 6 * size.rem }),
    [size, words.map((word) => word.length).join()],
  );
  const blanks = board.flatMap((tile, place) => (tile === null ? [place] : []));
  const pause = Math.min(0.22, 0.7 / turning.length);

  const tile = (place: number) => {
    const blank = filled ? blanks.indexOf(place) : -1;
    const letter = board[place] ?? filled?.[blank];
    const turn = turning.indexOf(place);
    const look = turn >= 0 ? 'turning' : blank === filled?.length ? 'cursor' : board[place] === null ? 'blank' : '';
    return (
      <span key={place} class={`tile ${look}`} style={turn >= 0 ? { '--delay': `${turn * pause}s` } : undefined}>
        <span>{capitals && letter ? capital(letter, language) : letter}</span>
      </span>
    );
  };

  return (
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
  );
}

/** The tiles' share of a board's height. With the clue's, it gives a long clue and a long phrase each what they need. */
export const tileShare = (board: readonly Tile[]) => Math.max(3.4, 1.1 * Math.sqrt(board.length));

interface FrameProps {
  category: string | undefined;
  language: string;
  solved: boolean;
  style?: Record<string, number>;
  /** The tiles and the clue. */
  children: ComponentChildren;
}

export function BoardFrame({ category, language, solved, style, children }: FrameProps) {
  const t = useWords();
  return (
    <section class={`board marquee ${solved ? 'solved' : ''}`} style={style} aria-label={t('stage.wheel.puzzle')}>
      {category && (
        <p class="category" lang={language}>
          {category}
        </p>
      )}
      {children}
    </section>
  );
}
