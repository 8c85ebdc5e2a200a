// Why phones have no address to come to, and the button that gives them one.
import { useEffect, useState } from 'preact/hooks';
import { type Message, message } from '../../../messages/message.ts';
import type { Health } from '../../../rooms/protocol.ts';
import { Button } from '../../widgets/button.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWords } from '../../widgets/words.tsx';
import type { RoomProps } from './actions.ts';
import { askHealth } from './find-server.ts';

export function NoAddress({ room, ticket: { code, token } }: RoomProps) {
  const t = useWords();
  const [lan, setLan] = useState<Health['lan']>();
  const [problem, setProblem] = useState<Message | null>(null);
  useEffect(() => void askHealth().then((health) => setLan(typeof health === 'object' ? health.lan : 'off')), []);
  const letIn = async () => {
    const body = JSON.stringify({ code, token });
    // Under the page's own policy of no referrer, some browsers would not name it in `Origin`.
    const response = await fetch('./lan', { method: 'POST', body, referrerPolicy: 'same-origin' }).catch(() => null);
    if (response?.ok) setLan('on');
    else setProblem(message(response ? 'lobby.lanFailed' : 'room.unreachable'));
  };

  if (!lan) return null;
  if (lan === 'on') return <p class="no-address">{t('lobby.noNetwork')}</p>;
  if (lan === 'off' || room.you.role !== 'host') return <p class="no-address">{t('lobby.lanOff')}</p>;
  return (
    <>
      <p class="no-address">{t('lobby.lanOffer')}</p>
      <Button look="gold" onClick={letIn}>
        {t('lobby.lanOn')}
      </Button>
      <p>{t('lobby.lanWarning')}</p>
      <Problem of={problem} />
    </>
  );
}
