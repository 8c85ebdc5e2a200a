// Keeps the screen on. While a class plays on its phones, nobody touches the laptop that is also their server.
import { useEffect } from 'preact/hooks';

/** A browser drops the lock whenever the page is hidden. It may refuse it, and has none on plain-http addresses. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
