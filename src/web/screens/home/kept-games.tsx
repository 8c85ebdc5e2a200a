// Every game that this browser keeps, to open or delete.
import './kept-games.css';
import { gameNamed } from '../../../games/index.ts';
import { list, type Message, message } from '../../../messages/message.ts';
import { hasReport } from '../../../words/lesson.ts';
import { useServices } from '../../services.ts';
import { forgetGame, type KeptGame } from '../../storage/games.ts';
import { keptLists } from '../../storage/lists.ts';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';

export const titleOf = ({ game }: KeptGame): Message => gameNamed(game)?.title ?? message('home.unknownGame');

/** A class's word game is kept for its report. */
const isReport = ({ room, game }: KeptGame) => !!room && hasReport(gameNamed(game));

export function KeptGames({ games, onClose }: { games: readonly KeptGame[]; onClose(): void }) {
  const t = useWords();
  const { store } = useServices();
  const dates = new Intl.DateTimeFormat(useWording().locale, { dateStyle: 'medium', timeStyle: 'short' });
  const listNames = new Map(keptLists(store).map(({ id, name }) => [id, name]));
  const details = (game: KeptGame) => [
    listNames.get(game.list ?? ''),
    game.room && t('home.room', { code: game.room }),
    t(list(game.players)),
    dates.format(game.updated),
  ];
  return (
    <Dialog title={t('home.myGames')} onClose={onClose}>
      {games.length === 0 && <p>{t('home.noGames')}</p>}
      <ul class="kept">
        {games.map((game) => (
          <li key={game.id}>
            <a href={`#/${isReport(game) ? 'report' : 'play'}/${game.id}`}>
              <b>{t(titleOf(game))}</b>{' '}
              {t(isReport(game) ? 'report.title' : game.over ? 'home.finished' : 'home.underWay')}
              <span class="aside-note">{details(game).filter(Boolean).join(' · ')}</span>
            </a>
            <Confirm
              label={t('home.delete')}
              question={t('home.deleteGame', { players: list(game.players) })}
              onConfirm={() => forgetGame(store, game.id)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
