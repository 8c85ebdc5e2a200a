// What a phone shows of its own place in a room: while it waits, and in the bar during a game.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { list, type Message } from '../../../messages/message.ts';
import { gameOf } from '../../../rooms/plan.ts';
import type { RoomState, You } from '../../../rooms/protocol.ts';
import { Poster } from '../../games/index.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Page } from '../../widgets/page.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWords } from '../../widgets/words.tsx';
import { useBilling } from '../setup/billing.ts';
import type { RoomProps } from './actions.ts';
import { familyOf, rulesOf } from './plan.ts';

type Holder = Extract<You, { name: string }>;
type Player = Extract<You, { role: 'player' }>;

const VIBRATION_MS = 150;

function Leave({ connection }: RoomProps) {
  const t = useWords();
  const [problem, setProblem] = useState<Message | null>(null);
  return (
    <div class="leave">
      <Problem of={problem} />
      <Confirm
        label={t('lobby.leave')}
        question={t('lobby.leaveAsk')}
        onConfirm={() => connection.leave().then(setProblem)}
      />
    </div>
  );
}

/** The host may rename a team in the course of a game. */
function teamName({ teams, snapshot }: RoomState, { team }: Player): string {
  const { name = '', seat = null } = teams[team] ?? {};
  const shared = teams.some((other, place) => place !== team && other.seat === seat);
  return (seat !== null && !shared && snapshot?.seats[seat]?.name) || name;
}

function Welcome({ room, you }: { room: RoomState; you: Player }) {
  const t = useWords();
  const others = room.teams[you.team]?.members.filter(({ id, present }) => present && id !== you.id) ?? [];
  return (
    <div class={`welcome seat-${you.team}`}>
      <div role="status">
        <p>{t('lobby.welcome', { name: you.name })}</p>
        <h2>{teamName(room, you)}</h2>
      </div>
      {others.length > 0 && <small>{t('lobby.teammates', { names: list(others.map(({ name }) => name)) })}</small>}
    </div>
  );
}

export function PhoneLobby({ you, banner, ...props }: RoomProps & { you: Holder; banner: ComponentChildren }) {
  const t = useWords();
  const { room } = props;
  const { plan } = room;
  const title = useBilling(gameOf(plan), plan.options);
  return (
    <Page title={title} kind="seated" rules={rulesOf(plan, t)} aside={banner} silent>
      <Poster game={familyOf(plan)} />
      {you.role === 'player' ? (
        <Welcome room={room} you={you} />
      ) : (
        <h2 class="marquee busy">{t('lobby.applied', { name: you.name })}</h2>
      )}
      <p class="next" role="status">
        {t(you.role === 'player' ? 'lobby.waitStart' : 'lobby.waitAdmission')}
      </p>
      <Leave {...props} />
    </Page>
  );
}

/** It is drawn with the step on screen, so it says nothing, and the phone stays still, until the wheel has stopped. */
export function PlayerBadge({ you, myTurn, ...props }: RoomProps & { you: Player; myTurn: boolean }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (myTurn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(VIBRATION_MS);
  }, [myTurn]);
  return (
    <>
      <button
        type="button"
        class={`badge me seat-${you.team} ${myTurn ? 'my-turn' : ''}`}
        onClick={() => setOpen(true)}
      >
        <b aria-live="assertive">{myTurn ? t('lobby.yourTurn', { name: you.name }) : you.name}</b>{' '}
        <span>{teamName(props.room, you)}</span>
      </button>
      {open && (
        <Dialog title={t('lobby.roomTitle', { code: props.room.code })} onClose={() => setOpen(false)}>
          <Welcome room={props.room} you={you} />
          <Leave {...props} />
        </Dialog>
      )}
    </>
  );
}
