// The seconds that are left, counting down.
import './clock.css';
import { useEffect, useState } from 'preact/hooks';
import { announce } from './announce.ts';
import { useWords } from './words.tsx';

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
