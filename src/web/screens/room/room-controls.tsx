// The host's controls for the room itself. Those that few lessons need are folded away under More.
import { useState } from 'preact/hooks';
import type { Admission } from '../../../rooms/protocol.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWords } from '../../widgets/words.tsx';
import { HostViewButton } from '../host/strip.tsx';
import { type Act, type RoomProps, useHostActions } from './actions.ts';
import { HostPhone } from './invitation.tsx';
import { PlayersDialog } from './players.tsx';
import { countAway, countPresent } from './roster.ts';

const ADMISSIONS = [
  ['open', 'lobby.admissionOpen'],
  ['ask', 'lobby.admissionAsk'],
  ['locked', 'lobby.admissionLocked'],
] as const satisfies readonly [Admission, string][];

function MoreDialog({ onClose, ...props }: RoomProps & { onClose(): void }) {
  const t = useWords();
  const { room, connection, ticket } = props;
  const [act, problem] = useHostActions(connection);
  return (
    <Dialog title={t('lobby.roomTitle', { code: room.code })} onClose={onClose}>
      <fieldset class="admission">
        <legend>{t('lobby.admission')}</legend>
        <div class="row">
          {ADMISSIONS.map(([admission, label]) => (
            <Chip
              key={admission}
              group="admission"
              on={room.admission === admission}
              onChange={() => act({ type: 'admission', admission })}
            >
              {t(label)}
            </Chip>
          ))}
        </div>
      </fieldset>
      <Problem of={problem} />
      <div class="row">
        {!ticket.backstage && <HostViewButton path={`backstage/${room.code}`} />}
        <HostPhone {...props} />
        <Confirm label={t('lobby.close')} question={t('lobby.closeAsk')} onConfirm={() => act({ type: 'close' })} />
      </div>
    </Dialog>
  );
}

export function RoomControls({ act, ...props }: RoomProps & { act: Act }) {
  const t = useWords();
  const { room } = props;
  const [open, setOpen] = useState<'players' | 'more' | null>(null);
  const away = countAway(room);
  const anyone = away + countPresent(room) > 0;
  return (
    <div class="row lesser">
      {room.snapshot && (
        <Confirm
          look="plain"
          label={t('lobby.toLobby')}
          question={t('lobby.toLobbyAsk')}
          onConfirm={() => act({ type: 'lobby' })}
        />
      )}
      <Button look="quiet" onClick={() => setOpen('players')}>
        {t('lobby.players')}
      </Button>
      <Confirm
        off={!anyone && room.gameNumber === 0}
        label={t('lobby.newClass')}
        question={t('lobby.newClassAsk')}
        onConfirm={() => act({ type: 'newClass' })}
      />
      <Button look="quiet" onClick={() => setOpen('more')}>
        {t('lobby.more')}
      </Button>
      {away > 0 && (
        <Confirm
          label={t('lobby.clearAway', { count: away })}
          question={t('lobby.clearAwayAsk')}
          onConfirm={() => act({ type: 'clearAway' })}
        />
      )}
      {open === 'players' && <PlayersDialog {...props} onClose={() => setOpen(null)} />}
      {open === 'more' && <MoreDialog {...props} onClose={() => setOpen(null)} />}
    </div>
  );
}
