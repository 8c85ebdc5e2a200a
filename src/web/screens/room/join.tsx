// Joining a room takes a code and a name. A phone that has been in the room before goes back to its seat.
import { useState } from 'preact/hooks';
import { MAX_NAME } from '../../../core/seats.ts';
import { joinRoom } from '../../../rooms/client.ts';
import { CODE_LENGTH, tidyCode } from '../../../rooms/protocol.ts';
import { moveTo } from '../../route.ts';
import { useServices } from '../../services.ts';
import { keepRoom, keptRoom } from '../../storage/rooms.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { Page } from '../../widgets/page.tsx';
import { needServer } from './open.ts';

export function Join({ code: given, note, onJoined }: { code: string; note: string; onJoined(): void }) {
  const { store } = useServices();
  const [typed, setTyped] = useState(given);
  const [problem, setProblem] = useState(note);
  const [busy, setBusy] = useState(false);
  const code = tidyCode(typed);
  const returning = !!keptRoom(store, code)?.seat;

  const enter = async (name: string) => {
    if (!returning) {
      await needServer();
      await keepRoom(store, code, { seat: (await joinRoom(code, name)).token });
    }
    if (code === given) onJoined();
    else moveTo(`join/${code}`);
  };
  const join = (fields: FormData) => {
    if (busy) return;
    setBusy(true);
    enter(`${fields.get('name')}`).catch((error: Error) => {
      setProblem(error.message);
      setBusy(false);
    });
  };

  return (
    <Page title="Join a room" kind="join" silent>
      <form class="marquee" onSubmit={submitting(join)}>
        <label class="field">
          Room code
          <input
            class="code"
            value={typed}
            maxLength={CODE_LENGTH + 4}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            required
            onInput={(event) => setTyped(event.currentTarget.value)}
            {...primary(!given)}
          />
        </label>
        {!returning && (
          <label class="field">
            Your name
            <input name="name" maxLength={MAX_NAME} autocomplete="off" required {...primary(!!given)} />
          </label>
        )}
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button look="gold">{returning ? 'Back to my seat' : 'Join'}</Button>
      </form>
      {code.length === CODE_LENGTH && (
        <p class="wide-only">
          <a class="button quiet" href={`#/room/${code}`}>
            Only show the game on this screen
          </a>
        </p>
      )}
    </Page>
  );
}
