// The turn clock, counting down or waiting.
import './clock.css';
import { useEffect, useState } from 'preact/hooks';
import { announce } from '../../widgets/announce.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';

const WARNING_SECONDS = 5;

export function Clock({ deadline, seconds }: { deadline: number; seconds: number }) {
  const t = useWords();
  const [, setNow] = useState(0);
  const left = Math.max(0, Math.min(seconds, Math.ceil((deadline - Date.now()) / 1000)));
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 200);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (left === WARNING_SECONDS && seconds > left) announce(t('play.clock.warning', { seconds: left }));
  }, [left]);
  return (
    <span class={left <= WARNING_SECONDS ? 'clock late' : 'clock'} role="timer" aria-label={t('play.clock')}>
      {left}
    </span>
  );
}

/** A host can always start it again, even if the window that stopped it has gone. */
export function Paused({ onResume }: { onResume: (() => void) | undefined }) {
  const t = useWords();
  return (
    <span class="paused">
      {t('play.paused')}
      {onResume && (
        <Button look="quiet" onClick={onResume}>
          {t('play.resume')}
        </Button>
      )}
    </span>
  );
}
