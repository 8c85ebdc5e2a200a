// The report on a class's homework. More files can be dropped on it.
import { useLayoutEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import { list, type Message, message } from '../../../messages/message.ts';
import { useServices } from '../../services.ts';
import { keptCollection } from '../../storage/collections.ts';
import { useStored } from '../../storage/use-stored.ts';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { Loading, Notice } from '../../widgets/notice.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { Rich, useWords } from '../../widgets/words.tsx';
import { collect, handInsOf } from '../homework/collect.ts';
import { type HomeworkLesson, lessonFrom } from '../homework/collection.ts';
import { PlayMissed } from './play-missed.tsx';
import { ReportPage } from './report-page.tsx';

function FileNotes({ notes }: { notes: readonly Message[] }) {
  const t = useWords();
  const sentences = [...new Set(notes.map((note) => t(note)))];
  return (
    <div class="file-notes" role="status">
      {sentences.length > 0 && (
        <Scroll label={t('homework.files')}>
          {sentences.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </Scroll>
      )}
    </div>
  );
}

export function HomeworkReport({ id }: { id: string }) {
  const t = useWords();
  const { store } = useServices();
  const kept = useStored(store, () => keptCollection(store, id));
  const [lesson, setLesson] = useState<HomeworkLesson | Message | null>(null);
  const [notes, setNotes] = useState<readonly Message[]>(history.state?.notes ?? []);
  useLayoutEffect(() => {
    history.replaceState(null, '');
    handInsOf(store, id)
      .then(lessonFrom)
      .then(setLesson, (error) => setLesson(reasonOf(error)));
  }, [kept?.updated]);
  const add = (_first: File, files: readonly File[]) =>
    collect(store, files, id).then(
      (result) => setNotes(result.notes),
      (error) => setNotes([reasonOf(error)]),
    );
  useDroppedFile(add);

  if (!lesson) return <Loading />;
  if (!('report' in lesson)) return <Notice title={t('report.title')}>{t(lesson)}</Notice>;
  if (!kept) return <Loading />;
  return (
    <ReportPage
      lesson={lesson}
      subject={t('homework.of', { list: kept.name })}
      time={kept.updated}
      actions={
        <>
          <PlayMissed lesson={lesson} time={kept.updated} />
          <FileButton label={t('homework.addFiles')} several onFile={add} />
        </>
      }
      notes={
        <>
          <p class="aside-note">{t('homework.noExam')}</p>
          {lesson.unfinished.length > 0 && (
            <p>
              <Rich of={message('homework.unfinished', { names: list(lesson.unfinished) })} />
            </p>
          )}
          <FileNotes notes={notes} />
        </>
      }
    />
  );
}
