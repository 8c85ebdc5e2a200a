// A room before its game, and the same controls from within one.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/text.ts';
import { GAMES } from '../../../games/index.ts';
import type { RoomConnection } from '../../../rooms/client.ts';
import type { HostAction, RoomState, Ticket } from '../../../rooms/protocol.ts';
import { Poster } from '../../games/index.tsx';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Page } from '../../widgets/page.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { HostViewButton } from '../host/strip.tsx';
import { HostPhone, Invitation } from './invitation.tsx';
import { Planning } from './planning.tsx';
import { Teams, whereIs } from './teams.tsx';

interface Props {
  room: RoomState;
  connection: RoomConnection;
  ticket: Ticket;
}

function Controls({ room, connection, ticket }: Props) {
  const [problem, setProblem] = useState('');
  const act = (action: HostAction) => void connection.act(action).then((refusal) => setProblem(refusal ?? ''));
  return (
    <div class="room-controls">
      <p class="problem" role="alert">
        {problem}
      </p>
      {!room.snapshot && <Planning plan={room.plan} act={act} />}
      <div class="row lesser">
        <Chip on={room.locked} onChange={(on) => act({ type: 'lock', on })}>
          Lock the room
        </Chip>
        {!room.snapshot && !ticket.backstage && <HostViewButton path={`backstage/${room.code}`} />}
        <HostPhone room={room} token={ticket.token ?? ''} />
        {room.snapshot && (
          <Confirm
            label="Change game or teams"
            question="End this game and go back to the lobby?"
            onConfirm={() => act({ type: 'lobby' })}
          />
        )}
        <Confirm
          label="Close the room"
          question="Close the room for everyone, and delete it?"
          onConfirm={() => act({ type: 'close' })}
        />
      </div>
    </div>
  );
}

function Gathering(props: Props) {
  return (
    <>
      <Invitation room={props.room} />
      <Scroll label="Teams">
        <Teams {...props} />
      </Scroll>
      {props.room.you.role === 'host' && <Controls {...props} />}
    </>
  );
}

export function RoomButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Room</Button>
      {open && (
        <Dialog title="Room" wide onClose={() => setOpen(false)}>
          <div class="lobby">
            <Gathering {...props} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Lobby({ banner, ...props }: Props & { banner: ComponentChildren }) {
  const { plan, you, teams } = props.room;
  const { title, rules } = GAMES[plan.game];
  const me = you.role === 'player' && whereIs(props.room, you.id);
  if (!me) {
    const detail = <span role="status">{count(teams.flatMap(({ members }) => members).length, 'phone')} here</span>;
    return (
      <Page title={title} kind="fitted lobby" rules={rules} detail={detail} aside={banner}>
        <Gathering {...props} />
      </Page>
    );
  }
  return (
    <Page title={title} kind="seated" rules={rules} aside={banner} silent>
      <Poster game={plan.game} />
      <div class={`welcome seat-${me.colour}`} role="status">
        <p>You are in, {me.member.name}</p>
        <h2>{me.team.name}</h2>
      </div>
      <p class="waiting">Waiting for the host to start</p>
    </Page>
  );
}
