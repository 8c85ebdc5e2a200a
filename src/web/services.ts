// What every screen shares: storage, sound, the coach, and a voice for screen readers.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { migrate } from './storage/migrate.ts';
import { BrowserStore } from './storage/store.ts';
import { CoachClient } from './tables/coach-client.ts';
import { Sound } from './widgets/sound.ts';

export interface AppServices {
  readonly store: BrowserStore;
  readonly sound: Sound;
  readonly coach: CoachClient;
  /** Has a screen reader say something. */
  announce(text: string): void;
}

export async function openServices(): Promise<AppServices> {
  const store = await BrowserStore.open();
  await migrate(store);
  const announce = (text: string) => {
    // A new element each time, so that the same words twice running are spoken twice.
    const words = Object.assign(document.createElement('p'), { textContent: text });
    document.getElementById('announcer')?.replaceChildren(words);
  };
  return { store, sound: new Sound(store), coach: new CoachClient(), announce };
}

export const ServicesContext = createContext<AppServices | null>(null);

export const useServices = () => useContext(ServicesContext) as AppServices;
