// Those who ask to join. Their names stay off the projector until the host opens the list.
import { useRef, useState } from 'preact/hooks';
import type { Member } from '../../../rooms/protocol.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { useWords } from '../../widgets/words.tsx';
import { type RoomProps, useHostActions } from './actions.ts';
import { playersIn } from './roster.ts';

function ApplicantList({ room, connection, onClose }: RoomProps & { onClose(): void }) {
  const t = useWords();
  const [act, problem] = useHostActions(connection);
  // A row stays once it is settled, so that the next one never slides under the host's finger.
  const listed = useRef(new Map<number, Member>()).current;
  for (const applicant of room.applicants) listed.set(applicant.id, applicant);
  const waiting = room.applicants.map(({ id }) => id);
  const admitted = new Set(playersIn(room).map(({ id }) => id));
  const admitAll = () => act({ type: 'admit', members: waiting }).then((done) => done && onClose());
  return (
    <Dialog title={t('lobby.applicantsTitle')} onClose={onClose}>
      <Scroll label={t('lobby.players')}>
        <ul class="people applicant-list">
          {[...listed.values()].map(({ id, name }) => (
            <li key={id}>
              <b>{name}</b>
              {waiting.includes(id) ? (
                <>
                  <Button onClick={() => act({ type: 'admit', members: [id] })}>{t('lobby.admit')}</Button>
                  <Button look="quiet" onClick={() => act({ type: 'remove', members: [id] })}>
                    {t('lobby.turnAway')}
                  </Button>
                </>
              ) : (
                <span class="aside-note">{t(admitted.has(id) ? 'lobby.admitted' : 'lobby.notAdmitted')}</span>
              )}
            </li>
          ))}
        </ul>
      </Scroll>
      <Problem of={problem} />
      <div class="row">
        <Button look="quiet" off={waiting.length === 0} onClick={() => waiting.length > 0 && admitAll()}>
          {t('lobby.admitAll')}
        </Button>
      </div>
    </Dialog>
  );
}

export function Applicants(props: RoomProps) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const count = props.room.applicants.length;
  return (
    <>
      {count > 0 && (
        <button type="button" class="badge applicants" aria-live="polite" onClick={() => setOpen(true)}>
          {t('lobby.applicants', { count })}
        </button>
      )}
      {open && <ApplicantList {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
