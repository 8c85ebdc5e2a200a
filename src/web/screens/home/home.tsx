// The home screen: every game, and the way back into one that is under way.
import './home.css';
import { useState } from 'preact/hooks';
import { SaveError } from '../../../core/errors.ts';
import { MAX_SAVE_BYTES } from '../../../core/session.ts';
import { GAME_NAMES, GAMES, type GameName, openSave, variantsOf } from '../../../games/index.ts';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { IS_ONE_FILE } from '../../files.ts';
import { moduleOf, Poster } from '../../games/index.tsx';
import { PosterFrame } from '../../games/poster.tsx';
import { misplaced } from '../../own-files.ts';
import { useServices } from '../../services.ts';
import { keptCollections } from '../../storage/collections.ts';
import { keepNew, keptGames } from '../../storage/games.ts';
import { wayBack } from '../../storage/rooms.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Button } from '../../widgets/button.tsx';
import { useDroppedFile } from '../../widgets/dropped-file.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { primary } from '../../widgets/focus.ts';
import { LanguageSwitch } from '../../widgets/language-switch.tsx';
import { useTitle } from '../../widgets/page.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { useWords } from '../../widgets/words.tsx';
import { anyHandIn, openHandIns } from '../homework/bring.ts';
import { Coins } from '../millionaire/coins.tsx';
import { useStorageTrouble } from '../storage-trouble.ts';
import { KeptGames, titleOf } from './kept-games.tsx';
import { useLiveRooms } from './live-rooms.ts';

const isFeatured = (name: GameName) => !!moduleOf(name).featured;

/** Whether every phone in a room can play it at once. */
const isForClass = (name: GameName) => !IS_ONE_FILE && variantsOf(name).some(({ only }) => only === 'room');

function Ticket({ name }: { name: GameName }) {
  const t = useWords();
  return (
    <a class={isFeatured(name) ? 'ticket featured' : 'ticket'} href={`#/${name}`} {...primary(name === GAME_NAMES[0])}>
      <Poster game={name} />
      <h2>{t(GAMES[name].title)}</h2>
      <p>{t(GAMES[name].tagline)}</p>
      {isForClass(name) && <span class="whole-class">{t('home.wholeClass')}</span>}
    </a>
  );
}

/** The featured games come first, and the calculator last. */
function Games() {
  const t = useWords();
  const names = [...GAME_NAMES.filter(isFeatured), ...GAME_NAMES.filter((name) => !isFeatured(name))];
  return (
    <nav class="bill" aria-label={t('home.games')}>
      {names.map((name) => (
        <Ticket key={name} name={name} />
      ))}
      <a class="ticket" href="#/millionaire">
        <PosterFrame name="millionaire">
          <Coins />
        </PosterFrame>
        <h2>{t('millionaire.title')}</h2>
        <p>{t('millionaire.tagline')}</p>
      </a>
    </nav>
  );
}

export function Home() {
  const t = useWords();
  const { store } = useServices();
  const [problem, setProblem] = useState<Message | null>(null);
  const [browsing, setBrowsing] = useState(false);
  const games = useStored(store, keptGames);
  const unfinished = games.find(({ over, room }) => !over && !room);
  const rooms = useLiveRooms(store);
  const trouble = useStorageTrouble();
  useTitle('Primetime');

  const openFile = async (file: File, all: readonly File[]) => {
    if (await anyHandIn(all)) return openHandIns(store, all);
    const way = await misplaced(file, 'game');
    if (way) throw new SaveError(way);
    if (file.size > MAX_SAVE_BYTES) throw new SaveError(message('home.tooLarge'));
    location.hash = `#/play/${await keepNew(store, openSave(await file.text()))}`;
  };
  const bring = (file: File, all: readonly File[]) => openFile(file, all).catch((error) => setProblem(reasonOf(error)));
  useDroppedFile(bring);

  return (
    <main class="home" tabIndex={-1}>
      <h1 class="logo marquee">
        <span>Primetime</span>
      </h1>
      <Games />
      <div class="row">
        {unfinished && (
          <a class="button" href={`#/play/${unfinished.id}`}>
            {t('home.carryOn', { game: titleOf(unfinished) })}
          </a>
        )}
        {rooms.map((room) => (
          <a key={room.code} class="button" href={`#/${wayBack(room)}`}>
            {t('home.backToRoom', { code: room.code })}
          </a>
        ))}
        {!IS_ONE_FILE && (
          <a class="button quiet" href="#/join">
            {t('home.join')}
          </a>
        )}
        <a class="button quiet" href="#/lists">
          {t('lists.title')}
        </a>
        {games.length + keptCollections(store).length > 0 && (
          <Button look="quiet" onClick={() => setBrowsing(true)}>
            {t('home.myGames')}
          </Button>
        )}
        <FileButton label={t('home.open')} several onFile={bring} />
        {!IS_ONE_FILE && (
          <a class="button quiet wide-only" href="./primetime.html" download="primetime.html">
            {t('file.download')}
          </a>
        )}
        <LanguageSwitch named />
        <Problem of={problem ?? trouble} />
      </div>
      {browsing && <KeptGames games={games} onClose={() => setBrowsing(false)} />}
    </main>
  );
}
