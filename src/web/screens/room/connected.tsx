// Inside a room: the lobby, a phone that waits, or the game that is on.
import './room.css';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Message } from '../../../messages/message.ts';
import { connectRoom } from '../../../rooms/client.ts';
import type { Ending, Ticket } from '../../../rooms/protocol.ts';
import { useServices } from '../../services.ts';
import { keepRoom, tokensAtRisk } from '../../storage/rooms.ts';
import { useStored } from '../../storage/use-stored.ts';
import { deadlineOf, remoteState } from '../../tables/remote-table.ts';
import { RoomRecords } from '../../tables/room-records.ts';
import { useFeed } from '../../tables/table.ts';
import { DraftGameContext } from '../../widgets/draft.ts';
import { useWords } from '../../widgets/words.tsx';
import { Banner } from '../play/banner.tsx';
import { Connecting } from './connecting.tsx';
import { Lobby } from './lobby.tsx';
import { PhoneLobby } from './phone.tsx';
import { RoomGame } from './room-game.tsx';
import { useWakeLock } from './wake-lock.ts';

export interface Ended {
  readonly status: Ending;
  readonly why: Message;
}

interface Props {
  ticket: Ticket;
  /** The first part of the address. */
  screen: string;
  onEnd(ended: Ended): void;
}

export function Connected({ ticket, screen, onEnd }: Props) {
  const t = useWords();
  const { store } = useServices();
  const connection = useMemo(() => connectRoom(ticket), []);
  const records = useMemo(() => new RoomRecords(store, connection, ticket), []);
  const { status, state: room, why } = useFeed(connection, connection.feed);
  const deadline = useMemo(() => room && deadlineOf(room), [room?.due]);
  const atRisk = useStored(store, () => !!ticket.token && tokensAtRisk(store, ticket.code));

  useWakeLock();
  // An ordinary effect may never run on a screen that is left at once, and its connection would stay open.
  useLayoutEffect(() => {
    const stop = records.follow();
    return () => void stop().then(() => connection.close());
  }, []);
  useEffect(() => {
    // The host view in a second window is not where its laptop goes back to.
    if (status === 'live' && ticket.token && !window.opener) keepRoom(store, ticket.code, { screen });
    if (why && status !== 'connecting' && status !== 'live' && status !== 'offline') onEnd({ status, why });
  }, [status]);

  const offline = why && (screen === 'join' ? t('lobby.phoneOffline') : `${t(why)} ${t('lobby.retrying')}`);
  const trouble = status === 'offline' ? offline : atRisk && t('lobby.atRisk');
  const banner = trouble && <Banner>{trouble}</Banner>;
  if (!room) return <Connecting code={ticket.code} banner={banner} />;
  const props = { room, connection, ticket, banner };
  const state = remoteState(room, deadline);
  const { you } = room;
  if (state && you.role !== 'applicant') {
    return (
      <DraftGameContext.Provider value={state.number}>
        <RoomGame key={state.number} {...props} state={state} records={records} />
      </DraftGameContext.Provider>
    );
  }
  return 'name' in you ? <PhoneLobby {...props} you={you} /> : <Lobby {...props} />;
}
