// The studio's sound, and the mute that is remembered. The synthesiser loads with the first sound.
import * as v from 'valibot';
import type { BrowserStore } from '../storage/store.ts';
import type { Cue, Synthesiser } from './synthesiser.ts';

const mutedSchema = v.object({ version: v.literal(1), muted: v.literal(true) });

export class Sound {
  muted: boolean;
  readonly #store: BrowserStore;
  #synthesiser: Promise<Synthesiser> | undefined;

  constructor(store: BrowserStore) {
    this.#store = store;
    this.muted = v.is(mutedSchema, store.get('sound'));
  }

  toggle(): boolean {
    this.muted = !this.muted;
    this.#use((synthesiser) => synthesiser.hush());
    this.#store.set('sound', { version: 1, muted: this.muted });
    return this.muted;
  }

  /** Plays a cue in place of any other. Browsers allow no sound until the page has been touched. */
  play(cue: Cue): void {
    if (this.muted || navigator.userActivation?.hasBeenActive === false) return;
    this.#synthesiser ??= import('./synthesiser.ts').then(({ Synthesiser }) => new Synthesiser());
    this.#use((synthesiser) => synthesiser.play(cue));
  }

  /** If the synthesiser cannot be loaded, the game goes on in silence. */
  #use(use: (synthesiser: Synthesiser) => void): void {
    this.#synthesiser?.then(use, () => {});
  }
}
