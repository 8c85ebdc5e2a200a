// Starts the browser app. A phone waits only for the join form: every other screen is fetched after it.
import './styles.ts';
import { loadWording, localeFor } from '../messages/languages.ts';
import { IS_ONE_FILE } from './files.ts';
import { useRoute } from './route.ts';
import { Room } from './screens/room/room.tsx';
import { start } from './start.tsx';
import { deviceWording, keepLanguage } from './storage/language.ts';
import { lazy } from './widgets/lazy.tsx';

const App = lazy(async () => (await import('./app.tsx')).App);

function Entrance() {
  const route = useRoute();
  if (IS_ONE_FILE || route.screen !== 'join') return <App route={route} />;
  return <Room key={route.hash} screen="join" code={route.id} query={route.query} />;
}

// Most devices keep their browser's language, so its catalogue is fetched while storage opens.
loadWording(localeFor(navigator.languages)).catch(() => {});

start(async ({ store }) => ({
  wording: await deviceWording(store),
  onChosen: (language) => keepLanguage(store, language),
  screen: <Entrance />,
}));

// Only secure addresses have service workers, and some browsers forbid them. The app works without one, while online.
if (!IS_ONE_FILE) addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => {}));
