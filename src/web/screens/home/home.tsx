// The home screen: every game, and the way back into one that is under way.
import './home.css';
import { useState } from 'preact/hooks';
import { SaveError } from '../../../core/errors.ts';
import { MAX_SAVE_BYTES } from '../../../core/session.ts';
import { GAMES, gameNamed, openSave } from '../../../games/index.ts';
import { Poster } from '../../games/poster.tsx';
import { useServices } from '../../services.ts';
import { keepNew, keptGames } from '../../storage/games.ts';
import { keptRooms } from '../../storage/rooms.ts';
import { Button } from '../../widgets/button.tsx';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { primary } from '../../widgets/focus.ts';
import { lazy } from '../../widgets/lazy.tsx';
import { useTitle } from '../../widgets/page.tsx';

const KeptGames = lazy(async () => (await import('./kept-games.tsx')).KeptGames);

const BILL = [
  ['show', GAMES.show.title, 'All three games, one winner, one car'],
  ['wheel', GAMES.wheel.title, 'Spin, call letters, solve'],
  ['strikes', GAMES.strikes.title, 'Name the price, win the car'],
  ['hilo', GAMES.hilo.title, 'Find the number in seven'],
  ['millionaire', 'Millionaire', 'How many years to a million?'],
] as const;

export function Home() {
  const { store } = useServices();
  const [problem, setProblem] = useState('');
  const [browsing, setBrowsing] = useState(false);
  const games = keptGames(store);
  const unfinished = games.find(({ over }) => !over);
  const [room] = keptRooms(store);
  useTitle('Primetime');

  const openFile = async (file: File) => {
    if (file.size > MAX_SAVE_BYTES) throw new SaveError('This file is too large to be a saved Primetime game.');
    location.hash = `#/play/${await keepNew(store, openSave(await file.text()))}`;
  };
  const bring = (file: File) => openFile(file).catch((error: Error) => setProblem(error.message));
  useDroppedFile(bring);

  return (
    <main class="home" tabIndex={-1}>
      <h1 class="logo marquee">
        <span>Primetime</span>
      </h1>
      <nav class="bill" aria-label="Games">
        {BILL.map(([game, title, line]) => (
          <a key={game} class={`ticket ${game}`} href={`#/${game}`} {...primary(game === 'show')}>
            <Poster game={game} />
            <h2>{title}</h2>
            <p>{line}</p>
          </a>
        ))}
      </nav>
      <div class="row">
        {unfinished && (
          <a class="button" href={`#/play/${unfinished.id}`}>
            Carry on: {gameNamed(unfinished.game)?.title}
          </a>
        )}
        {room && (
          <a class="button" href={`#/${room.host ? 'room' : 'join'}/${room.code}`}>
            Back to room {room.code}
          </a>
        )}
        <a class="button quiet" href="#/join">
          Join a room
        </a>
        {games.length > 0 && (
          <Button look="quiet" onClick={() => setBrowsing(true)}>
            My games
          </Button>
        )}
        <FileButton label="Open a saved game" onFile={bring} />
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
      {browsing && <KeptGames onClose={() => setBrowsing(false)} />}
    </main>
  );
}
