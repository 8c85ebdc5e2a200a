// Shows each step in its own time: suspense first, then the result with its sound and its announcement.
import { useEffect, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Snapshot } from '../../../core/snapshot.ts';
import { announce } from '../../widgets/announce.ts';
import { useSound } from '../../widgets/sound.ts';
import { cueOf, speechOf, suspenseOf } from './scene.ts';

export interface Showing {
  readonly shown: Snapshot;
  /** The next snapshot, while the stage builds up to it. */
  readonly coming: Snapshot | null;
  /** The shown step has only just happened, rather than been loaded or gone back to. */
  readonly fresh: boolean;
}

const stillPreferred = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A key or a tap skips whatever is moving. During suspense it does nothing else, so it cannot make a move blind. */
function useSkipping(settle: (() => void) | null): void {
  useLayoutEffect(() => {
    const skip = (event: Event) => {
      const { key = '', ctrlKey, metaKey, altKey, repeat } = event as KeyboardEvent;
      if (!repeat) for (const animation of document.getAnimations()) animation.finish();
      const onStage = !(event.target as Element).closest?.('header, aside, dialog');
      const movesBlind = onStage && !ctrlKey && !metaKey && !altKey && key !== 'Tab' && !/^F\d/.test(key);
      if (movesBlind && (settle || (repeat && key === 'Enter'))) {
        event.preventDefault();
        event.stopPropagation();
      }
      if (!repeat) settle?.();
    };
    for (const type of ['keydown', 'click']) addEventListener(type, skip, true);
    return () => {
      for (const type of ['keydown', 'click']) removeEventListener(type, skip, true);
    };
  });
}

export function useShowing(latest: Snapshot, silent: boolean): Showing {
  const sound = useSound();
  const settled = useRef(latest);
  const loadedAt = useRef(latest.step);
  const [, redraw] = useReducer((n: number) => n + 1, 0);

  const follows = latest.step === settled.current.step + 1 && !latest.notice;
  const suspense = follows && !stillPreferred() ? suspenseOf(latest) : null;
  if (!suspense) settled.current = latest;
  const shown = settled.current;
  const fresh = shown.step !== loadedAt.current && !shown.notice;
  const settle = () => {
    settled.current = latest;
    redraw(undefined);
  };

  useSkipping(suspense && settle);
  useEffect(() => {
    if (!suspense) return;
    if (!silent) sound.play(suspense.cue);
    const timer = setTimeout(settle, suspense.ms);
    return () => clearTimeout(timer);
  }, [!!suspense, latest.step]);
  useEffect(() => {
    const cue = fresh && !silent ? cueOf(shown) : undefined;
    if (cue) sound.play(cue);
    announce(speechOf(shown));
  }, [shown.step]);

  return { shown, coming: suspense ? latest : null, fresh };
}
