// The results follow the end of a game after a pause, or when they are asked for, with the theme and applause.
import { useEffect, useRef, useState } from 'preact/hooks';
import { useSound } from '../../widgets/sound.ts';

/** How long a game's last screen stays up before its results. */
const LAST_LOOK_MS = 6000;

interface Ceremony {
  readonly resultsUp: boolean;
  /** The results have come up in front of the audience, rather than been loaded. */
  readonly celebrating: boolean;
  showResults(): void;
}

export function useCeremony(ended: boolean, silent: boolean): Ceremony {
  const sound = useSound();
  const [up, setUp] = useState(ended);
  const played = useRef(false);
  played.current ||= !ended;
  const resultsUp = ended && up;
  const celebrating = resultsUp && played.current;
  useEffect(() => {
    const timer = setTimeout(setUp, ended ? LAST_LOOK_MS : 0, ended);
    return () => clearTimeout(timer);
  }, [ended]);
  useEffect(() => {
    if (!celebrating || silent) return;
    sound.playTheme();
    sound.applaud();
  }, [celebrating]);
  return { resultsUp, celebrating, showResults: () => setUp(true) };
}
