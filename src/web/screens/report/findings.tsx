// What a teacher acts on: the hardest words with their commonest mistakes, and who needs help.
import { list, message } from '../../../messages/message.ts';
import type { Lesson } from '../../../words/lesson.ts';
import type { Report } from '../../../words/report.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { Rich, useWords } from '../../widgets/words.tsx';
import { score } from './grid.tsx';

const HARDEST_SHOWN = 10;

export function Hardest({ lesson: { report, language } }: { lesson: Lesson }) {
  const t = useWords();
  return (
    <div class="card hardest">
      <h2>{t('report.hardest')}</h2>
      {report.missed.length === 0 ? (
        <p>{t('report.noneMissed')}</p>
      ) : (
        <Scroll label={t('report.hardest')}>
          <ol>
            {report.missed.slice(0, HARDEST_SHOWN).map((column) => (
              <li key={column.round} style={{ '--got': `${(100 * column.got) / column.asked}%` }}>
                <b lang={language}>{column.word.text}</b>
                <span class="share">{t('report.gotIt', { got: column.got, asked: column.asked })}</span>
                <span class="slips" lang={language}>
                  {column.mistakes.map(({ text, count }) => (
                    <span key={text}>{t('report.mistake', { text, count })}</span>
                  ))}
                </span>
              </li>
            ))}
          </ol>
        </Scroll>
      )}
    </div>
  );
}

export function NeedHelp({ report: { needHelp, silent } }: { report: Report }) {
  const t = useWords();
  return (
    <div class="card need-help">
      <h2>{t('report.needHelp')}</h2>
      <Scroll label={t('report.needHelp')}>
        <p class="aside-note">{t(needHelp.length > 0 ? 'report.underHalf' : 'report.noneUnderHalf')}</p>
        <ul>
          {needHelp.map((pupil) => (
            <li key={pupil.id}>
              <b>{pupil.name}</b> <span>{score(pupil, t)}</span>
            </li>
          ))}
        </ul>
        {silent.length > 0 && (
          <p>
            <Rich of={message('report.silent', { names: list(silent.map(({ name }) => name)) })} />
          </p>
        )}
      </Scroll>
    </div>
  );
}
