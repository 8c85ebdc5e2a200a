// The report on a room's game, shown without leaving the room.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Message } from '../../../messages/message.ts';
import type { Lesson } from '../../../words/lesson.ts';
import { type RoomRecords, roomGameId } from '../../tables/room-records.ts';
import { Button } from '../../widgets/button.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Loading } from '../../widgets/notice.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWords } from '../../widgets/words.tsx';
import { type RoomProps, useHostActions } from '../room/actions.ts';
import { GameReport } from './game-report.tsx';
import { missedWords } from './play-missed.tsx';

export function RoomReport(props: RoomProps & { records: RoomRecords; onClose(): void }) {
  const t = useWords();
  const { room, connection, ticket, records, onClose } = props;
  const [act, problem] = useHostActions(connection);
  // Out of reach of the server, the latest copy will do.
  const [fetching, setFetching] = useState(connection.feed.status === 'live');
  const [unfetched, setUnfetched] = useState<Message | null>(connection.feed.why);
  useLayoutEffect(() => {
    records.keep().then((why) => {
      setUnfetched(why);
      setFetching(false);
    });
  }, []);

  const playMissed = (lesson: Lesson) => {
    const list = missedWords(lesson);
    const plan = { puzzles: { list }, language: lesson.language, options: { rounds: list.length } };
    const start = () => act({ type: 'start', plan });
    if (list.length === 0) return null;
    return room.snapshot?.view.over ? (
      <Button look="gold" onClick={start}>
        {t('report.playMissed')}
      </Button>
    ) : (
      <Confirm look="plain" label={t('report.playMissed')} question={t('report.endFirst')} onConfirm={start} />
    );
  };
  if (fetching) return <Loading />;
  return (
    <GameReport
      id={roomGameId(ticket, room.gameNumber)}
      playMissed={playMissed}
      notes={(problem ?? unfetched) && <Problem of={problem ?? unfetched} />}
      back={
        <Button look="quiet" main onClick={onClose}>
          {t('report.back')}
        </Button>
      }
    />
  );
}
