// Shows each step in its own time: suspense first, then the result with its sound and its announcement.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Device, Suspense } from '../../games/module.ts';
import { announce } from '../../widgets/announce.ts';
import { shortcutLetter } from '../../widgets/keys.ts';
import { stillPreferred } from '../../widgets/motion.ts';
import { useSound } from '../../widgets/sound.ts';
import { useWords } from '../../widgets/words.tsx';
import { activeGame, speechOf } from './active-game.ts';

/** A snapshot, with everything that came with it. */
interface Moment {
  readonly device: Device;
  readonly state: { readonly snapshot: Snapshot };
}

interface Showing<T> {
  /** During suspense, all of it is as it was before, so nothing on the screen gives the result away. */
  readonly shown: T;
  /** The next snapshot, while the screen builds up to it. */
  readonly coming: Snapshot | null;
  /** The shown step has only just happened, rather than been loaded or gone back to. */
  readonly fresh: boolean;
}

interface Waiting<T> {
  readonly suspense: Suspense;
  readonly step: number;
  readonly moment: T;
}

/** Whether a press would make a move. Those that work the bar, a dialog, a private try or the browser would not. */
function plays(event: Event): boolean {
  const { key = '', code = '', ctrlKey, metaKey, altKey } = event as KeyboardEvent;
  if ((event.target as Element).closest?.('header, dialog, [data-private]')) return false;
  if (ctrlKey || metaKey) return event instanceof KeyboardEvent && shortcutLetter(event) === 'Z';
  return altKey ? code.startsWith('Key') : !/^(Tab|F\d+)$/.test(key);
}

/** A key or a tap skips whatever is moving. During suspense it does nothing else, so it cannot make a move blind. */
function useSkipping(settle: (() => void) | null): void {
  useLayoutEffect(() => {
    const skip = (event: Event) => {
      const { key = '', repeat } = event as KeyboardEvent;
      // These only begin a shortcut.
      if (/^(Alt|Control|Meta)$/.test(key)) return;
      if (settle && plays(event)) {
        event.preventDefault();
        event.stopPropagation();
      }
      if (repeat) return;
      for (const animation of document.getAnimations()) animation.finish();
      settle?.();
    };
    for (const type of ['keydown', 'click']) addEventListener(type, skip, true);
    return () => {
      for (const type of ['keydown', 'click']) removeEventListener(type, skip, true);
    };
  });
}

/** Holds `latest` back for as long as its game keeps the result in suspense. */
function useSuspense<T extends Moment>(latest: T): [shown: T, waiting: Waiting<T> | null, settle: () => void] {
  const held = useRef<{ shown: T; waiting: Waiting<T> | null }>({ shown: latest, waiting: null }).current;
  const [, redraw] = useState({});
  const release = () => {
    held.shown = held.waiting?.moment ?? held.shown;
    held.waiting = null;
  };

  const { snapshot } = latest.state;
  const { step, notice, view } = snapshot;
  // A new name or a latecomer leaves the wheel turning. A move overtakes it.
  const overtaken = step !== held.waiting?.moment.state.snapshot.step && (!notice || notice.type === 'undo');
  if (overtaken) release();
  // A phone that shows no motion still waits, so that it keeps time with the room's big screen.
  const waits = latest.device === 'phone' || !stillPreferred();
  const isNew = step > held.shown.state.snapshot.step && !notice && waits;
  const suspense = held.waiting?.suspense ?? (isNew ? activeGame(snapshot).module.suspense?.(view) : null);
  if (suspense) held.waiting = { suspense, step: held.waiting?.step ?? step, moment: latest };
  else held.shown = latest;

  const settle = () => {
    release();
    redraw({});
  };
  return [held.shown, held.waiting, settle];
}

export function useShowing<T extends Moment>(latest: T, silent: boolean): Showing<T> {
  const t = useWords();
  const sound = useSound();
  const [shown, waiting, settle] = useSuspense(latest);
  const { snapshot } = shown.state;
  const loadedAt = useRef(snapshot.step);
  const fresh = snapshot.step !== loadedAt.current && !snapshot.notice;

  useSkipping(waiting && settle);
  useEffect(() => {
    if (!waiting) return;
    if (!silent) sound.play(waiting.suspense.cue);
    const timer = setTimeout(settle, waiting.suspense.ms);
    return () => clearTimeout(timer);
  }, [waiting?.step]);
  useEffect(() => {
    const cue = fresh && !silent ? activeGame(snapshot).module.cue(snapshot.view) : undefined;
    if (cue) sound.play(cue);
    if (cue?.[0] === 'win') sound.applaud();
    announce(speechOf(snapshot, t));
  }, [snapshot.step]);
  const tension = silent || snapshot.paused ? null : (activeGame(snapshot).module.tension?.(snapshot.view) ?? null);
  // At each step, since a page that has not been touched yet could not start it.
  useEffect(() => sound.setTension(tension), [tension, snapshot.step]);
  useEffect(() => () => sound.setTension(null), []);

  return { shown, coming: waiting && latest.state.snapshot, fresh };
}
