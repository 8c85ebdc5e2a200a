// Starts the browser app.
import '@fontsource-variable/sofia-sans/index.css';
import '@fontsource/righteous/400.css';
import './fonts.css';
import './widgets/themes.css';
import './widgets/base.css';
import './widgets/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { IS_ONE_FILE } from './files.ts';
import { openServices, ServicesContext } from './services.ts';
import { deviceWording, keepLanguage } from './storage/language.ts';
import { keepFocus } from './widgets/focus.ts';
import { InputGuard, InputGuardContext } from './widgets/input-guard.ts';
import { Worded } from './widgets/language-switch.tsx';
import { PreferencesContext } from './widgets/preferences.ts';
import { SoundContext } from './widgets/sound.ts';

const root = document.getElementById('app') as HTMLElement;
const guard = new InputGuard(window);

keepFocus(root);
openServices().then(async (services) =>
  render(
    <ServicesContext.Provider value={services}>
      <Worded
        first={await deviceWording(services.store)}
        onChosen={(language) => keepLanguage(services.store, language)}
      >
        <SoundContext.Provider value={services.sound}>
          <InputGuardContext.Provider value={guard}>
            <PreferencesContext.Provider value={services.preferences}>
              <App />
            </PreferencesContext.Provider>
          </InputGuardContext.Provider>
        </SoundContext.Provider>
      </Worded>
    </ServicesContext.Provider>,
    root,
  ),
);

// Only secure addresses have service workers, and some browsers forbid them. The app works without one, while online.
if (!IS_ONE_FILE) addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => {}));
