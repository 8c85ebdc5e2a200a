// The coach on stage: a hint button that gives away more at each press, and the live chance of winning.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Advice } from '../../../core/coach.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { percent } from '../../../core/text.ts';
import { useServices } from '../../services.ts';
import { Button } from '../../widgets/button.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { useKeys } from '../../widgets/keys.ts';

interface Props {
  snapshot: Snapshot;
  mayAsk: boolean;
  say(remark: string): void;
}

const NO_COACH = 'The coach could not be loaded. Check the connection.';

export function Hints({ snapshot: { game, view, step }, mayAsk, say }: Props) {
  const { coach } = useServices();
  const [latest, setLatest] = useState<(Advice & { seat: number | null }) | null>(null);
  const asked = useRef(0);
  const advice = useMemo(() => coach.ask('advise', game, view).catch(() => null), [step]);
  useEffect(() => {
    asked.current = 0;
    advice.then((given) => setLatest(given && { ...given, seat: view.turn }));
  }, [advice]);

  const hint = async () => {
    const hints = mayAsk ? ((await advice)?.hints ?? [NO_COACH]) : ['Hints are for the player whose turn it is.'];
    say(hints[Math.min(asked.current++, hints.length - 1)] ?? '');
  };
  useKeys(({ key }) => {
    if (key === '?') hint();
    return key === '?';
  });

  return (
    <div class="hints">
      {latest && (
        <p class={`chance seat-${latest.seat}`}>
          <b>{percent(latest.chance, 0)}</b> <span>chance of {latest.goal}</span>
        </p>
      )}
      <Button look="quiet" off={!mayAsk} keys="?" onClick={hint}>
        <Icon name="hint" />
        Hint
      </Button>
    </div>
  );
}
