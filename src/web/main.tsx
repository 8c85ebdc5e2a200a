// Starts the browser app.
import '@fontsource-variable/sofia-sans/index.css';
import '@fontsource/righteous/latin-400.css';
import './widgets/base.css';
import './widgets/controls.css';
import { render } from 'preact';
import { EN } from '../messages/en/index.ts';
import { Wording } from '../messages/wording.ts';
import { App } from './app.tsx';
import { openServices, ServicesContext } from './services.ts';
import { keepFocus } from './widgets/focus.ts';
import { WordingContext } from './widgets/words.tsx';

const root = document.getElementById('app') as HTMLElement;

keepFocus(root);
openServices().then((services) =>
  render(
    <ServicesContext.Provider value={services}>
      <WordingContext.Provider value={new Wording('en', EN)}>
        <App />
      </WordingContext.Provider>
    </ServicesContext.Provider>,
    root,
  ),
);

// Only secure addresses have service workers, and some browsers forbid them. The app works without one, while online.
addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => {}));
