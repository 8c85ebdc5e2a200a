// The language of this device's screens: the one that was chosen here, or else its browser's.
import * as v from 'valibot';
import { loadWording, localeFor, SCREEN_LANGUAGE_CODES, type ScreenLanguage } from '../../messages/languages.ts';
import type { Wording } from '../../messages/wording.ts';
import type { BrowserStore } from './store.ts';

const keptSchema = v.object({ version: v.literal(1), language: v.picklist(SCREEN_LANGUAGE_CODES) });

/** If its catalogue cannot be fetched, the screens are in English. */
export function deviceWording(store: BrowserStore): Promise<Wording> {
  const kept = store.get('language');
  const locale = localeFor(navigator.languages, v.is(keptSchema, kept) ? kept.language : undefined);
  return loadWording(locale).catch(() => loadWording('en'));
}

export const keepLanguage = (store: BrowserStore, language: ScreenLanguage) =>
  store.set('language', { version: 1, language });
