// Starts a page: any polyfills, and what all its screens share.
import { type ComponentChildren, render } from 'preact';
import type { ScreenLanguage } from '../messages/languages.ts';
import type { Wording } from '../messages/wording.ts';
import { addPolyfills } from './polyfills/needed.ts';
import { type AppServices, openServices, ServicesContext } from './services.ts';
import { ErrorBoundary } from './widgets/failure.tsx';
import { keepFocus } from './widgets/focus.ts';
import { InputGuard, InputGuardContext } from './widgets/input-guard.ts';
import { Worded } from './widgets/language-switch.tsx';
import { PreferencesContext } from './widgets/preferences.ts';
import { SoundContext } from './widgets/sound.ts';

interface Contents {
  readonly wording: Wording;
  /** Left out where the page has only one language. */
  readonly onChosen?: (language: ScreenLanguage) => void;
  readonly screen: ComponentChildren;
}

/** If this rejects, or the browser is too old, public/boot.js says so. */
export async function start(prepare: (services: AppServices) => Contents | Promise<Contents>): Promise<void> {
  if (document.documentElement.classList.contains('too-old')) return;
  await addPolyfills();
  const services = await openServices();
  const { wording, onChosen, screen } = await prepare(services);
  const root = document.getElementById('app') as HTMLElement;
  document.documentElement.classList.add('started');
  root.replaceChildren();
  keepFocus(root);
  render(
    <ServicesContext.Provider value={services}>
      <Worded first={wording} onChosen={onChosen}>
        <SoundContext.Provider value={services.sound}>
          <InputGuardContext.Provider value={new InputGuard(window)}>
            <PreferencesContext.Provider value={services.preferences}>
              <ErrorBoundary>{screen}</ErrorBoundary>
            </PreferencesContext.Provider>
          </InputGuardContext.Provider>
        </SoundContext.Provider>
      </Worded>
    </ServicesContext.Provider>,
    root,
  );
}
