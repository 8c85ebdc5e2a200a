// The teacher's report on a class, whether from a room or from homework.
import './report.css';
import './grid.css';
import './print.css';
import type { ComponentChildren } from 'preact';
import type { Lesson } from '../../../words/lesson.ts';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { Page } from '../../widgets/page.tsx';
import { useWords } from '../../widgets/words.tsx';
import { useStorageTrouble } from '../storage-trouble.ts';
import { Hardest, NeedHelp } from './findings.tsx';
import { Grid } from './grid.tsx';
import { reportCsv } from './marks.ts';

interface Props {
  readonly lesson: Lesson;
  /** What was played, and when. */
  readonly subject: string;
  readonly time: number;
  /** What stands before Print: the ways on from here. */
  readonly actions: ComponentChildren;
  readonly notes?: ComponentChildren;
  readonly tools?: ComponentChildren;
}

export function ReportPage({ lesson, subject, time, actions, notes, tools }: Props) {
  const t = useWords();
  const { report } = lesson;
  const trouble = useStorageTrouble();
  const date = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' }).format(time);
  const empty = report.silent.length === report.pupils.length;
  return (
    <Page title={t('report.title')} kind="class-report" tools={tools} silent>
      <div class="report-head">
        <div>
          <h2>{subject}</h2>
          <p class="aside-note">
            {t('report.about', { date, pupils: report.pupils.length, words: report.words.length })}
          </p>
        </div>
        <div class="row">
          {actions}
          <Button look="quiet" onClick={() => print()}>
            {t('report.print')}
          </Button>
          <Button look="quiet" onClick={() => download('report', 'csv', reportCsv(report, t))}>
            {t('report.csv')}
          </Button>
        </div>
      </div>
      {trouble && <p class="problem">{t(trouble)}</p>}
      {notes}
      {empty ? (
        <p class="card">{t('report.empty')}</p>
      ) : (
        <div class="report-body">
          <Hardest lesson={lesson} />
          <NeedHelp report={report} />
          <Grid lesson={lesson} />
        </div>
      )}
    </Page>
  );
}
