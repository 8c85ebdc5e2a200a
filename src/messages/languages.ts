// The languages of the screens. Each catalogue but the English one is loaded when it is asked for.
import { EN } from './en/index.ts';
import { type Catalogue, Wording } from './wording.ts';

/** Each by its own name for itself, so that a child can find theirs on a screen that they cannot read. */
export const SCREEN_LANGUAGES = {
  de: { name: 'Deutsch', load: async () => (await import('./translations/de.ts')).de },
  en: { name: 'English', load: async () => EN },
  es: { name: 'Español', load: async () => (await import('./translations/es.ts')).es },
  fr: { name: 'Français', load: async () => (await import('./translations/fr.ts')).fr },
  it: { name: 'Italiano', load: async () => (await import('./translations/it.ts')).it },
  pl: { name: 'Polski', load: async () => (await import('./translations/pl.ts')).pl },
  pt: { name: 'Português', load: async () => (await import('./translations/pt.ts')).pt },
  tr: { name: 'Türkçe', load: async () => (await import('./translations/tr.ts')).tr },
  el: { name: 'Ελληνικά', load: async () => (await import('./translations/el.ts')).el },
  ru: { name: 'Русский', load: async () => (await import('./translations/ru.ts')).ru },
} as const satisfies Record<string, { name: string; load(): Promise<Catalogue> }>;

export type ScreenLanguage = keyof typeof SCREEN_LANGUAGES;

export const SCREEN_LANGUAGE_CODES = Object.keys(SCREEN_LANGUAGES) as ScreenLanguage[];

export const screenLanguageOf = (locale: string): ScreenLanguage | undefined =>
  SCREEN_LANGUAGE_CODES.find((code) => code === locale.toLowerCase().split('-')[0]);

/**
 * The locale for a device: the language that was chosen, or else the first that it prefers and that has a catalogue.
 * It keeps the device's own region for that language, which numbers and dates then follow.
 */
export function localeFor(preferred: readonly string[], chosen?: ScreenLanguage): string {
  const language = chosen ?? preferred.map(screenLanguageOf).find(Boolean) ?? 'en';
  return (
    preferred.find((locale) => screenLanguageOf(locale) === language && /^\w+-[A-Z]{2}$/i.test(locale)) ?? language
  );
}

export async function loadWording(locale: string): Promise<Wording> {
  return new Wording(locale, await SCREEN_LANGUAGES[screenLanguageOf(locale) ?? 'en'].load());
}
