// The three doors into a room: a phone's, the projector's, and the host's private one.
import './room.css';
import './lobby.css';
import { useEffect, useState } from 'preact/hooks';
import { type Ticket, tidyCode } from '../../../rooms/protocol.ts';
import { moveTo } from '../../route.ts';
import { useServices } from '../../services.ts';
import { keepRoom, keptRoom } from '../../storage/rooms.ts';
import { Notice } from '../../widgets/notice.tsx';
import { Connected } from './connected.tsx';
import { Join } from './join.tsx';

interface Props {
  door: 'join' | 'room' | 'backstage';
  code: string;
  query: URLSearchParams;
}

/** Takes the host's token out of the address, and so out of sight. */
function HandOver({ code, token }: { code: string; token: string }) {
  const { store } = useServices();
  useEffect(() => {
    keepRoom(store, code, { host: token });
    moveTo(`backstage/${code}`);
  }, []);
  return null;
}

export function Room({ door, code: typed, query }: Props) {
  const { store } = useServices();
  const code = tidyCode(typed);
  const [kept, setKept] = useState(() => keptRoom(store, code));
  const [farewell, setFarewell] = useState('');
  const key = query.get('key');
  if (door === 'backstage' && key) return <HandOver code={code} token={key} />;
  if (door === 'join' && !kept?.seat)
    return <Join code={code} note={farewell} onJoined={() => setKept(keptRoom(store, code))} />;
  if (farewell && door !== 'join') return <Notice title={`Room ${code}`}>{farewell}</Notice>;
  if (door === 'backstage' && !kept?.host)
    return <Notice title="Host view">This browser is not the host of that room.</Notice>;

  const ticket: Ticket = { code, token: door === 'join' ? kept?.seat : kept?.host, backstage: door === 'backstage' };
  const leave = (why: string) => {
    keepRoom(store, code, door === 'join' ? { seat: undefined } : { host: undefined });
    setKept(keptRoom(store, code));
    setFarewell(why);
  };
  return <Connected ticket={ticket} onEnd={leave} />;
}
