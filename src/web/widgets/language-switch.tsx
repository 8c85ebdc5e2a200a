// The switch for this device's language: a globe, which opens the browser's own menu of them.
import './language-switch.css';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  loadWording,
  localeFor,
  SCREEN_LANGUAGE_CODES,
  SCREEN_LANGUAGES,
  type ScreenLanguage,
  screenLanguageOf,
} from '../../messages/languages.ts';
import type { Wording } from '../../messages/wording.ts';
import { Icon } from './icon.tsx';
import { useWords, WordingContext } from './words.tsx';

const ChooseContext = createContext<((language: ScreenLanguage) => Promise<void>) | null>(null);

interface Props {
  first: Wording;
  /** Left out where the page has only one language, which then has no switch. */
  onChosen?: ((language: ScreenLanguage) => void) | undefined;
  children: ComponentChildren;
}

/** Gives the screens inside it their words. A change of language keeps them as they stand. */
export function Worded({ first, onChosen, children }: Props) {
  const [wording, setWording] = useState(first);
  useLayoutEffect(() => {
    document.documentElement.lang = wording.locale;
  }, [wording]);
  // The arrow keys choose each language that they pass, and the catalogues may arrive in any order.
  const latest = useRef<ScreenLanguage | null>(null);
  const choose = async (language: ScreenLanguage) => {
    latest.current = language;
    const loaded = await loadWording(localeFor(navigator.languages, language));
    if (latest.current !== language) return;
    setWording(loaded);
    onChosen?.(language);
  };
  return (
    <WordingContext.Provider value={wording}>
      <ChooseContext.Provider value={onChosen ? choose : null}>{children}</ChooseContext.Provider>
    </WordingContext.Provider>
  );
}

/** With `named`, the language's name shows beside the globe. */
export function LanguageSwitch({ named = false }: { named?: boolean }) {
  const t = useWords();
  const choose = useContext(ChooseContext);
  const language = screenLanguageOf(t.locale) ?? 'en';
  if (!choose) return null;
  const change = (menu: HTMLSelectElement) =>
    choose(menu.value as ScreenLanguage).catch(() => {
      menu.value = language;
      menu.setCustomValidity(t('widgets.languageFailed'));
      menu.reportValidity();
      menu.setCustomValidity('');
    });
  return (
    <span class={named ? 'language-switch button quiet' : 'language-switch round'}>
      <Icon name="globe" />
      {named && <span aria-hidden="true">{SCREEN_LANGUAGES[language].name}</span>}
      <select aria-label={t('widgets.language')} value={language} onChange={(event) => change(event.currentTarget)}>
        {SCREEN_LANGUAGE_CODES.map((code) => (
          <option key={code} value={code} lang={code}>
            {SCREEN_LANGUAGES[code].name}
          </option>
        ))}
      </select>
    </span>
  );
}
