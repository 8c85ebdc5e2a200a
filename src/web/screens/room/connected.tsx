// Inside a room: the lobby, or the app's own game screens at a remote table.
import { useEffect, useMemo } from 'preact/hooks';
import { connectRoom, type RoomConnection } from '../../../rooms/client.ts';
import type { RoomState, Ticket } from '../../../rooms/protocol.ts';
import { useServices } from '../../services.ts';
import { tokensAtRisk } from '../../storage/rooms.ts';
import { type Table, useFeed } from '../../tables/table.ts';
import { Page } from '../../widgets/page.tsx';
import { Play } from '../play/play.tsx';
import { useWakeLock } from './awake.ts';
import { Lobby, RoomButton } from './lobby.tsx';
import { whereIs } from './teams.tsx';

const AT_RISK = "This browser's storage is full or blocked. Keep this page open, or it loses its place in the room.";

function remoteTable(connection: RoomConnection, code: string): Table {
  return {
    send: (move) => connection.send(move),
    again: () => connection.act({ type: 'start' }),
    setHints: (on) => void connection.act({ type: 'hints', on }),
    saved: () => connection.save(),
    hostView: `backstage/${code}`,
  };
}

function Whereabouts({ room }: { room: RoomState }) {
  const me = room.you.role === 'player' && whereIs(room, room.you.id);
  if (me && room.go === me.member.id)
    return (
      <b class={`badge my-go seat-${me.colour}`} role="alert">
        Your turn, {me.member.name}!
      </b>
    );
  if (me) return <span class={`badge seat-${me.colour}`}>{me.member.name}</span>;
  return room.locked ? null : <span class="badge">Code {room.code}</span>;
}

export function Connected({ ticket, onEnd }: { ticket: Ticket; onEnd(why: string): void }) {
  const { store } = useServices();
  const connection = useMemo(() => connectRoom(ticket), []);
  const table = useMemo(() => remoteTable(connection, ticket.code), []);
  const { status, state: room, why } = useFeed(connection, connection.feed);
  const deadline = useMemo(() => (room?.due?.by === 'clock' ? Date.now() + room.due.ms : null), [room?.due]);
  const myGo = room?.you.role === 'player' && room.go === room.you.id;

  useWakeLock();
  useEffect(() => () => connection.close(), []);
  useEffect(() => {
    if (status === 'removed' || status === 'gone') onEnd(why ?? '');
  }, [status]);
  useEffect(() => {
    if (myGo && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  }, [myGo]);

  const atRisk = ticket.token && tokensAtRisk(store, ticket.code);
  const trouble = status === 'offline' ? `${why} Trying again; nothing is lost.` : atRisk && AT_RISK;
  const banner = trouble && (
    <aside class="banner" aria-label="Trouble">
      <p role="alert">{trouble}</p>
    </aside>
  );
  if (!room) {
    return (
      <Page title={`Room ${ticket.code}`} kind="notice" aside={banner} silent>
        <p>Connecting…</p>
      </Page>
    );
  }
  const controls = { room, connection, ticket };
  if (!room.snapshot) return <Lobby {...controls} banner={banner} />;
  const { snapshot, gameNumber: number, plan, backstage, you, go } = room;
  const host = you.role === 'host';
  return (
    <Play
      key={number}
      table={table}
      state={{ snapshot, number, hints: plan.hints, deadline, backstage }}
      host={host}
      mayMove={host || myGo}
      member={go === null ? undefined : whereIs(room, go)?.member.name}
      silent={you.role === 'player' || !!ticket.backstage}
      banner={banner}
      detail={<Whereabouts room={room} />}
      controls={<RoomButton {...controls} />}
    />
  );
}
