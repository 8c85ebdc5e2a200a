// Joining a room takes a code and a name. A phone that has been in the room before goes back to its seat.
import './join.css';
import { useState } from 'preact/hooks';
import { MAX_NAME } from '../../../core/seats.ts';
import { MessageError, reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { CODE_LENGTH, tidyCode } from '../../../rooms/protocol.ts';
import { moveTo } from '../../route.ts';
import { useServices } from '../../services.ts';
import { keepRoom, keptRoom } from '../../storage/rooms.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { primary } from '../../widgets/focus.ts';
import { Page } from '../../widgets/page.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import { findServer } from './find-server.ts';

/** The form is shown before the code that reaches a room has arrived. */
export const loadClient = () =>
  import('../../../rooms/client.ts').catch(() => Promise.reject(new MessageError(message('widgets.notLoaded'))));

interface Props {
  code: string;
  /** Why this phone is not in the room that it has just tried. */
  note: Message | null;
  /** That room does not know the kept seat, so the phone needs a new one. */
  forgotten: boolean;
  onJoined(token: string): void;
}

export function Join({ code: given, note, forgotten, onJoined }: Props) {
  const t = useWords();
  const { store } = useServices();
  const [typedCode, setCode] = useDraft('code');
  const [name, setName] = useDraft('name');
  // If the answer to a join is lost, the same token makes the next try count once, even after a reload.
  const [unanswered, setUnanswered] = useDraft('token');
  const [problem, setProblem] = useState(note);
  const [busy, setBusy] = useState(false);
  const code = tidyCode(typedCode ?? given);
  const seat = forgotten && code === given ? undefined : keptRoom(store, code)?.seat;

  const takeSeat = async () => {
    const { joinRoom, newToken, RoomError } = await loadClient();
    const token = unanswered ?? newToken();
    setUnanswered(token);
    const server = await findServer();
    if (server !== 'primetime')
      throw new RoomError(message(server === 'other' ? 'join.noRooms' : 'room.joinUnreachable'));
    await joinRoom(code, name ?? '', { token });
    await keepRoom(store, code, { seat: token });
    return token;
  };
  const enter = (token: string) => {
    for (const forget of [setCode, setName, setUnanswered]) forget(null);
    if (code === given) onJoined(token);
    else moveTo(`join/${code}`);
  };
  const join = () => {
    if (busy) return;
    if (seat) return enter(seat);
    setBusy(true);
    setProblem(null);
    takeSeat().then(enter, (error) => {
      setProblem(reasonOf(error));
      setBusy(false);
    });
  };

  return (
    <Page title={t('join.title')} kind="join" silent>
      <form class={busy ? 'marquee busy' : 'marquee'} onSubmit={submitting(join)}>
        <label class="field">
          {t('join.code')}
          <input
            class="code"
            value={typedCode ?? given}
            maxLength={CODE_LENGTH + 4}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            {...UNCORRECTED}
            required
            onInput={(event) => setCode(event.currentTarget.value)}
            {...primary(!given)}
          />
        </label>
        {!seat && (
          <label class="field">
            {t('join.name')}
            <input
              value={name ?? ''}
              maxLength={MAX_NAME}
              autocomplete="off"
              spellcheck={false}
              {...UNCORRECTED}
              enterKeyHint="go"
              required
              onInput={(event) => setName(event.currentTarget.value)}
              {...primary(!!given)}
            />
          </label>
        )}
        <Problem of={problem} />
        <Button look="gold">
          <span aria-live="polite">{t(busy ? 'join.busy' : seat ? 'join.back' : 'join.go')}</span>
        </Button>
      </form>
      {code.length === CODE_LENGTH && (
        <p class="wide-only">
          <a class="button quiet" href={`#/watch/${code}`}>
            {t('join.onlyShow')}
          </a>
        </p>
      )}
    </Page>
  );
}
