// For the host's eyes: the wrong answers to a word, commonest first, each of which can be accepted once it is shown.
import './mistakes.css';
import type { Sheet } from '../../../core/sheets.ts';
import type { TossUpView } from '../../../games/tossup/types.ts';
import { mistakesIn } from '../../../words/report.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { TossUpProps } from './props.ts';

export function Mistakes({ view, sheet, act }: { view: TossUpView; sheet: Sheet; act: TossUpProps['act'] }) {
  const t = useWords();
  const mistakes = mistakesIn(sheet.attempts);
  return (
    <div class="wrong-answers card">
      <h2>{t('stage.tossup.mistakes')}</h2>
      <Scroll label={t('stage.tossup.mistakes')}>
        {mistakes.length === 0 && <p class="aside-note">{t('stage.tossup.noMistakes')}</p>}
        <ul>
          {mistakes.map(({ text, count }) => (
            <li key={text}>
              <b lang={view.language}>{text}</b>
              <span>{t('stage.tossup.times', { count })}</span>
              {view.phase === 'revealed' && (
                <button
                  type="button"
                  class="button quiet"
                  aria-label={t('stage.tossup.acceptText', { text })}
                  onClick={() => act({ type: 'accept', round: view.round, text })}
                >
                  {t('stage.tossup.accept')}
                </button>
              )}
            </li>
          ))}
        </ul>
      </Scroll>
    </div>
  );
}
