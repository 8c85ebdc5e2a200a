// The ways into a room: a phone's, the host's, the host's private one, and a screen that only shows.
import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { type Ticket, tidyCode } from '../../../rooms/protocol.ts';
import { moveTo } from '../../route.ts';
import { useServices } from '../../services.ts';
import { keepRoom, keptRoom } from '../../storage/rooms.ts';
import { Button } from '../../widgets/button.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { Notice } from '../../widgets/notice.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { Ended } from './connected.tsx';
import { Connecting } from './connecting.tsx';
import { Join, loadClient } from './join.tsx';

const loadInside = async () => (await import('./connected.tsx')).Connected;
const Connected = lazy(loadInside);

/** After any other ending the room may still exist, on the server's usual data folder, so the token is kept. */
const spendsToken = ({ status }: Ended) => status === 'closed' || status === 'removed' || status === 'left';

function Refused({ code, why, retry }: { code: string; why: readonly Message[]; retry?: (() => void) | undefined }) {
  const t = useWords();
  const action = retry && (
    <Button look="gold" main onClick={retry}>
      {t('lobby.tryAgain')}
    </Button>
  );
  return (
    <Notice title={t('lobby.roomTitle', { code })} action={action}>
      {why.map((sentence) => t(sentence)).join(' ')}
    </Notice>
  );
}

/** Takes the host's token out of the address, and so out of sight. It replaces a kept one only if it works. */
function HostLink({ code, token }: { code: string; token: string }) {
  const { store } = useServices();
  const [why, setWhy] = useState<Message | null>(null);
  const enter = async () => {
    const { checkRooms } = await loadClient();
    const [check] = await checkRooms([{ code, token }]);
    if (check?.status === 'live' && check.you.role === 'host') await keepRoom(store, code, { host: token });
    if (keptRoom(store, code)?.host) moveTo(`backstage/${code}`);
    else setWhy(message('lobby.badHostLink'));
  };
  useEffect(() => {
    if (!why) enter().catch((error) => setWhy(reasonOf(error)));
  }, [why]);
  return why ? <Refused code={code} why={[why]} retry={() => setWhy(null)} /> : <Connecting code={code} />;
}

function PhoneScreen({ code }: { code: string }) {
  const { store } = useServices();
  const [ended, setEnded] = useState<Ended | null>(null);
  const [token, setToken] = useState(() => keptRoom(store, code)?.seat);
  const end = (ending: Ended) => {
    if (spendsToken(ending)) keepRoom(store, code, { seat: undefined });
    setEnded(ending);
    setToken(undefined);
  };
  // The lobby and every game's screen arrive while the name is typed.
  useEffect(() => void loadInside().catch(() => {}), []);
  if (token) return <Connected ticket={{ code, token }} screen="join" onEnd={end} />;
  const forgotten = ended?.status === 'unrecognised';
  return <Join code={code} note={ended?.why ?? null} forgotten={forgotten} onJoined={setToken} />;
}

/** The host's screens, and that of anyone who watches. */
function BigScreen({ code, screen }: { code: string; screen: 'room' | 'backstage' | 'watch' }) {
  const { store } = useServices();
  const [ended, setEnded] = useState<Ended | null>(null);
  const [token] = useState(() => (screen === 'watch' ? undefined : keptRoom(store, code)?.host));
  const ticket: Ticket = { code, token, backstage: screen === 'backstage' };
  const end = (ending: Ended) => {
    if (token && spendsToken(ending)) keepRoom(store, code, { host: undefined, seat: undefined });
    setEnded(ending);
  };
  if (ticket.backstage && !token) return <Refused code={code} why={[message('lobby.notHost')]} />;
  if (!ended) return <Connected ticket={ticket} screen={screen} onEnd={end} />;
  if (spendsToken(ended)) return <Refused code={code} why={[ended.why]} />;
  const why = token ? [ended.why, message('lobby.stillHost')] : [ended.why];
  return <Refused code={code} why={why} retry={() => setEnded(null)} />;
}

interface Props {
  screen: 'join' | 'room' | 'backstage' | 'watch';
  code: string;
  query: URLSearchParams;
}

export function Room({ screen, code: typed, query }: Props) {
  const code = tidyCode(typed);
  const key = query.get('key');
  if (screen === 'backstage' && key) return <HostLink code={code} token={key} />;
  return screen === 'join' ? <PhoneScreen code={code} /> : <BigScreen code={code} screen={screen} />;
}
