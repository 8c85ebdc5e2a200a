// The app's sound, and its mute.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Cue, Synthesiser } from './synthesiser.ts';

export class Sound {
  muted: boolean;
  readonly #remember: (muted: boolean) => void;
  #synthesiser: Synthesiser | undefined;

  constructor(muted: boolean, remember: (muted: boolean) => void) {
    this.muted = muted;
    this.#remember = remember;
  }

  toggle(): boolean {
    this.muted = !this.muted;
    this.#synthesiser?.hush();
    this.#remember(this.muted);
    return this.muted;
  }

  /** Plays a cue in place of any other. Browsers allow no sound until the page has been touched. */
  play(cue: Cue): void {
    if (this.muted || navigator.userActivation?.hasBeenActive === false) return;
    this.#synthesiser ??= new Synthesiser();
    this.#synthesiser.play(cue);
  }
}

export const SoundContext = createContext<Sound | null>(null);

export const useSound = () => useContext(SoundContext) as Sound;
