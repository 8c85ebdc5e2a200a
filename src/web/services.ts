// What every screen shares: storage, sound and the coach.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import { earlierEntries } from './storage/earlier.ts';
import { BrowserStore } from './storage/store.ts';
import { CoachClient } from './tables/coach-client.ts';
import { Preferences } from './widgets/preferences.ts';
import { Sound } from './widgets/sound.ts';

export interface AppServices {
  readonly store: BrowserStore;
  readonly preferences: Preferences;
  readonly sound: Sound;
  readonly coach: CoachClient;
}

const mutedSchema = v.object({ version: v.literal(1), muted: v.literal(true) });
const choicesSchema = v.object({ music: v.boolean(), effects: v.boolean(), capitals: v.boolean() });

function keptPreferences(store: BrowserStore): Preferences {
  const kept = v.safeParse(choicesSchema, store.get('preferences'));
  const preferences = new Preferences(kept.success ? kept.output : {});
  preferences.subscribe(() => store.set('preferences', { version: 1, ...preferences.choices }));
  return preferences;
}

export async function openServices(): Promise<AppServices> {
  const store = await BrowserStore.open();
  // Moving old games needs the rules, which most visits can start without.
  if (earlierEntries().length > 0) await (await import('./storage/migrate.ts')).migrate(store);
  const remember = (muted: boolean) => store.set('sound', { version: 1, muted });
  const preferences = keptPreferences(store);
  const sound = new Sound(v.is(mutedSchema, store.get('sound')), remember, preferences);
  return { store, preferences, sound, coach: new CoachClient() };
}

export const ServicesContext = createContext<AppServices | null>(null);

export const useServices = () => useContext(ServicesContext) as AppServices;
