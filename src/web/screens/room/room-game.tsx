// The game that is on in a room: the app's own game screens, at a remote table.
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { gameNamed } from '../../../games/index.ts';
import { message } from '../../../messages/message.ts';
import { hasReport } from '../../../words/lesson.ts';
import { moduleOf } from '../../games/index.tsx';
import { ownState, remoteTable } from '../../tables/remote-table.ts';
import type { RoomRecords } from '../../tables/room-records.ts';
import type { TableState } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { Rich, useWords } from '../../widgets/words.tsx';
import { Play } from '../play/play.tsx';
import type { RoomProps } from './actions.ts';
import { Applicants } from './applicants.tsx';
import { RoomButton } from './lobby.tsx';
import { PlayerBadge } from './phone.tsx';
import { countPresent, soleSeat } from './roster.ts';
import { waitingMessage } from './waiting.ts';

const RoomReport = lazy(async () => (await import('../report/room-report.tsx')).RoomReport);

interface Props extends RoomProps {
  readonly state: TableState;
  readonly records: RoomRecords;
  readonly banner: ComponentChildren;
}

export function RoomGame({ state, records, banner, ...props }: Props) {
  const t = useWords();
  const { room, connection, ticket } = props;
  const { you, waiting, code } = room;
  const [reporting, setReporting] = useState(false);
  const showReport = hasReport(gameNamed(state.snapshot.game)) ? () => setReporting(true) : undefined;
  const table = useMemo(() => ({ ...remoteTable(connection, room), showReport }), []);
  if (reporting) return <RoomReport {...props} records={records} onClose={() => setReporting(false)} />;

  const host = you.role === 'host';
  const player = you.role === 'player' ? you : null;
  const myTurn = waiting?.for === 'member' && waiting.id === player?.id;
  const waitingFor = waitingMessage(room);

  const detail = player ? (
    <PlayerBadge {...props} you={player} myTurn={myTurn} />
  ) : (
    <>
      {room.admission !== 'locked' && (
        <span class="badge">
          <Rich of={message('lobby.code', { code })} />
        </span>
      )}
      <Applicants {...props} />
    </>
  );
  const own = player && moduleOf(state.snapshot.game).ownGame?.(state.snapshot.view, state.own?.view);
  if (own) {
    const { again } = own;
    const afterwards = again && (
      <Button look="gold" onClick={() => table.send(again)}>
        {t('play.again')}
      </Button>
    );
    return (
      <Play
        key="own"
        {...{ table, banner, detail, afterwards }}
        state={ownState(state, own, { name: player.name, colour: player.team })}
        device="phone"
        host={false}
        seat={0}
        mayMove
      />
    );
  }
  // A host has the team's controls where the others read whom they wait for.
  const advice = host && waiting?.for === 'team' && waitingFor && (
    <aside class="banner advice" aria-label={t('lobby.room')}>
      <p role="status">{t(waitingFor)}</p>
    </aside>
  );
  return (
    <Play
      table={table}
      state={state}
      device={player ? 'phone' : ticket.backstage ? 'backstage' : 'projector'}
      host={host}
      seat={player && soleSeat(room, player.team)}
      mayMove={host || myTurn}
      member={waiting?.for === 'member' ? waiting.name : undefined}
      present={countPresent(room)}
      waiting={waitingFor}
      banner={banner || advice}
      detail={detail}
      controls={<RoomButton {...props} />}
    />
  );
}
