// The coach during play: a hint button that gives away more at each press, and the live chance of winning.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Advice } from '../../../core/coach.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { type Message, message } from '../../../messages/message.ts';
import { useServices } from '../../services.ts';
import { missingModel } from '../../tables/coach-client.ts';
import { Button } from '../../widgets/button.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { useKey } from '../../widgets/keys.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { Rich, useWords } from '../../widgets/words.tsx';

interface Props {
  snapshot: Snapshot;
  mayAsk: boolean;
  /** Whether the chance of winning is shown. */
  odds: boolean;
  say(remark: Message | null): void;
}

export function Hints({ snapshot: { game, view, seats, step }, mayAsk, odds, say }: Props) {
  const t = useWords();
  const { coach } = useServices();
  const [latest, setLatest] = useState<(Advice & { seat: number | null }) | null>(null);
  const asked = useRef(0);
  const advice = useMemo(() => coach.ask('advise', game, view).catch(() => null), [step]);
  useEffect(() => {
    asked.current = 0;
    advice.then((given) => setLatest(given && { ...given, seat: view.turn }));
  }, [advice]);

  const hint = async () => {
    const none = missingModel(view.language) ?? message('play.noCoach');
    const hints = mayAsk ? ((await advice)?.hints ?? [none]) : [message('play.hintsInTurn')];
    say(hints[Math.min(asked.current++, hints.length - 1)] ?? null);
  };
  useKey('?', hint);

  return (
    <div class="hints">
      {odds && latest && (
        <p class={`chance ${seatClass(seats, latest.seat)}`}>
          <Rich of={message('play.chance', { chance: latest.chance, goal: latest.goal })} />
        </p>
      )}
      <Button look="quiet" off={!mayAsk} keys="?" onClick={hint}>
        <Icon name="hint" />
        {t('play.hint')}
      </Button>
    </div>
  );
}
