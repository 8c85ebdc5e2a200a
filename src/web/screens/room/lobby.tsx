// A room on the big screen before its game, and the same from within one.
import './lobby.css';
import './people.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf } from '../../../rooms/plan.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Page } from '../../widgets/page.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWords } from '../../widgets/words.tsx';
import { useBilling } from '../setup/billing.ts';
import { type RoomProps, useHostActions } from './actions.ts';
import { Applicants } from './applicants.tsx';
import { Invitation } from './invitation.tsx';
import { rulesOf } from './plan.ts';
import { Planning } from './planning.tsx';
import { RoomControls } from './room-controls.tsx';
import { countPresent } from './roster.ts';
import { Teams } from './teams.tsx';

function LobbyBody(props: RoomProps) {
  const { room, connection } = props;
  const [act, problem] = useHostActions(connection);
  return (
    <>
      <Invitation {...props} />
      <Teams {...props} />
      {room.you.role === 'host' && (
        <div class="room-controls">
          <Problem of={problem} />
          {!room.snapshot && <Planning plan={room.plan} act={act} problem={problem} />}
          <RoomControls {...props} act={act} />
        </div>
      )}
    </>
  );
}

export function RoomButton(props: RoomProps) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('lobby.room')}</Button>
      {open && (
        <Dialog title={t('lobby.room')} wide onClose={() => setOpen(false)}>
          <div class="lobby">
            <LobbyBody {...props} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Lobby({ banner, ...props }: RoomProps & { banner: ComponentChildren }) {
  const t = useWords();
  const { room } = props;
  const title = useBilling(gameOf(room.plan), room.plan.options);
  const detail = (
    <>
      <span role="status">{t('lobby.phonesHere', { count: countPresent(room) })}</span>
      <Applicants {...props} />
    </>
  );
  return (
    <Page title={title} kind="fitted lobby" rules={rulesOf(room.plan, t)} detail={detail} aside={banner}>
      <LobbyBody {...props} />
    </Page>
  );
}
