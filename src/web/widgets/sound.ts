// The app's sound. The mute silences all of it, and the preferences the music or the effects alone.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Preferences } from './preferences.ts';
import { type Cue, Synthesiser } from './synthesiser.ts';

export class Sound {
  muted: boolean;
  readonly #remember: (muted: boolean) => void;
  readonly #preferences: Preferences;
  #synthesiser: Synthesiser | undefined;
  #tension: number | null = null;

  constructor(muted: boolean, remember: (muted: boolean) => void, preferences: Preferences) {
    this.muted = muted;
    this.#remember = remember;
    this.#preferences = preferences;
    preferences.subscribe(() => this.#restart());
  }

  toggle(): boolean {
    this.muted = !this.muted;
    this.#restart();
    this.#remember(this.muted);
    return this.muted;
  }

  /** Plays a cue in place of any other. */
  play(cue: Cue): void {
    this.#for('effects')?.play(cue);
  }

  applaud(): void {
    this.#for('effects')?.applaud();
  }

  playTheme(): void {
    this.#for('music')?.playTheme();
  }

  /** Keeps up a pulse that quickens as `tension` goes from 0 to 1. Null ends it. */
  setTension(tension: number | null): void {
    this.#tension = tension;
    (tension === null ? this.#synthesiser : this.#for('music'))?.setTension(tension);
  }

  /** Browsers allow no sound until the page has been touched. */
  #for(kind: 'music' | 'effects'): Synthesiser | null {
    if (this.muted || !this.#preferences.choices[kind] || navigator.userActivation?.hasBeenActive === false)
      return null;
    this.#synthesiser ??= new Synthesiser();
    return this.#synthesiser;
  }

  #restart(): void {
    this.#synthesiser?.hush();
    this.setTension(this.#tension);
  }
}

export const SoundContext = createContext<Sound | null>(null);

export const useSound = () => useContext(SoundContext) as Sound;
