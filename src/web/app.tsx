// Chooses the screen for the address.
import { type GameName, gameNamed } from '../games/index.ts';
import { IS_ONE_FILE } from './files.ts';
import type { Route } from './route.ts';
import { Home } from './screens/home/home.tsx';
import { LocalGame } from './screens/play/local-game.tsx';
import { Room as AnyRoom } from './screens/room/room.tsx';
import { Linked } from './screens/setup/linked.tsx';
import { Setup } from './screens/setup/setup.tsx';
import { lazy } from './widgets/lazy.tsx';
import { Notice } from './widgets/notice.tsx';
import { useWords } from './widgets/words.tsx';

const Millionaire = lazy(async () => (await import('./screens/millionaire/millionaire.tsx')).Millionaire);
const Lists = lazy(async () => (await import('./screens/lists/lists.tsx')).Lists);
const GameReport = lazy(async () => (await import('./screens/report/game-report.tsx')).GameReport);
const HomeworkReport = lazy(async () => (await import('./screens/report/homework-report.tsx')).HomeworkReport);
const Received = lazy(async () => (await import('./screens/lists/received.tsx')).Received);
const Room = IS_ONE_FILE ? NoRooms : AnyRoom;

function NoRooms() {
  return <Notice title="Primetime">{useWords()('file.noRooms')}</Notice>;
}

function Screen({ route: { screen, id, query } }: { route: Route }) {
  const game = gameNamed(screen);
  if (game && game.only !== 'room' && (query.has('seed') || query.has('rig')))
    return <Linked game={screen} query={query} />;
  if (game) return <Setup game={(game.variantOf ?? screen) as GameName} query={query} />;
  if (screen === 'report') return <GameReport id={id} />;
  if (screen === 'hand-ins') return <HomeworkReport id={id} />;
  if (screen === 'list' || screen === 'homework') return <Received packed={id} homework={screen === 'homework'} />;
  if (screen === 'lists') return <Lists id={id} />;
  if (screen === 'play' || screen === 'host') return <LocalGame id={id} backstage={screen === 'host'} />;
  if (screen === 'join' || screen === 'room' || screen === 'backstage' || screen === 'watch')
    return <Room screen={screen} code={id} query={query} />;
  return screen === 'millionaire' ? <Millionaire /> : <Home />;
}

export function App({ route }: { route: Route }) {
  return <Screen key={route.hash} route={route} />;
}
