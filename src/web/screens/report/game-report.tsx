// The report on a game that this browser keeps. It follows a game that is still being played.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SaveError } from '../../../core/errors.ts';
import { readSave } from '../../../core/session.ts';
import { gameNamed } from '../../../games/index.ts';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { type Lesson, lessonOf } from '../../../words/lesson.ts';
import { useServices } from '../../services.ts';
import { type KeptGame, keptGame, readGame } from '../../storage/games.ts';
import type { BrowserStore } from '../../storage/store.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Loading, Notice } from '../../widgets/notice.tsx';
import { useWords } from '../../widgets/words.tsx';
import { titleOf } from '../home/kept-games.tsx';
import { PlayMissed } from './play-missed.tsx';
import { ReportPage } from './report-page.tsx';

async function open(store: BrowserStore, id: string): Promise<{ kept: KeptGame; lesson: Lesson }> {
  const kept = await readGame(store, id);
  const record = kept && readSave(kept.text).records.at(-1);
  const game = kept && gameNamed(kept.game);
  if (!record || !game) throw new SaveError(message('report.notKept'));
  return { kept, lesson: lessonOf(game, record) };
}

interface Props {
  readonly id: string;
  /** From within a room: the way back to it, and its own way to play the missed words. */
  readonly back?: ComponentChildren;
  playMissed?(lesson: Lesson): ComponentChildren;
  readonly notes?: ComponentChildren;
}

export function GameReport({ id, back, playMissed, notes }: Props) {
  const t = useWords();
  const { store } = useServices();
  const revision = useStored(store, () => keptGame(store, id)?.revision);
  const [opened, setOpened] = useState<{ kept: KeptGame; lesson: Lesson } | Message | null>(null);
  useLayoutEffect(() => void open(store, id).then(setOpened, (error) => setOpened(reasonOf(error))), [revision]);
  if (!opened) return <Loading />;
  if (!('lesson' in opened)) {
    return (
      <Notice title={t('report.title')} action={back}>
        {t(opened)}
      </Notice>
    );
  }
  const { kept, lesson } = opened;
  const game = titleOf(kept);
  return (
    <ReportPage
      {...{ lesson, notes }}
      subject={kept.room ? t('report.inRoom', { game, code: kept.room }) : t(game)}
      time={kept.updated}
      tools={back}
      actions={playMissed ? playMissed(lesson) : <PlayMissed lesson={lesson} time={kept.updated} />}
    />
  );
}
