// Starts the browser app.
import '@fontsource-variable/sofia-sans/index.css';
import '@fontsource/righteous/latin-400.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { openStudio, StudioContext } from './studio.ts';
import { keepFocus } from './ui/focus.ts';

const root = document.getElementById('app') as HTMLElement;

keepFocus(root);
render(
  <StudioContext.Provider value={openStudio()}>
    <App />
  </StudioContext.Provider>,
  root,
);

// Only secure addresses have service workers, and some browsers forbid them. The app works without one, while online.
addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => {}));
