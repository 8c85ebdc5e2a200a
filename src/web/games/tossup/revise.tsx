// How one player's game ends: on their own words to revise.
import '../scoreboard.css';
import './results.css';
import type { ComponentChildren } from 'preact';
import type { PracticeView } from '../../../games/tossup/practice.ts';
import type { Puzzle } from '../../../words/puzzle.ts';
import { primary } from '../../widgets/focus.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords } from '../../widgets/words.tsx';

export function Revise({ words, language }: { words: readonly Puzzle[]; language: string }) {
  const t = useWords();
  return (
    <div class="recap card">
      <h3>{t('stage.tossup.revise')}</h3>
      {words.length === 0 ? (
        <p>{t('stage.tossup.nothingToRevise')}</p>
      ) : (
        <Scroll label={t('stage.tossup.revise')}>
          <ul lang={language}>
            {words.map(({ text, clue, category }, i) => (
              <li key={i}>
                <b>{text}</b>
                <span>{clue || category}</span>
              </li>
            ))}
          </ul>
        </Scroll>
      )}
    </div>
  );
}

/** An empty list is praised only when every word was got, and not when the practice was cut short. */
export function ReviseAfterPractice({ words, view }: { words: readonly Puzzle[]; view: PracticeView }) {
  return view.got === view.words || words.length > 0 ? <Revise words={words} language={view.language} /> : null;
}

/** A results screen in one column, under a headline in lights. */
export function Finish({ headline, children }: { headline: string; children: ComponentChildren }) {
  return (
    <div class="tossup-finish">
      <h2 class={headline.length > 34 ? 'winners long marquee' : 'winners marquee'} tabIndex={-1} {...primary()}>
        {headline}
      </h2>
      {children}
    </div>
  );
}
