// Every game and report that this browser keeps, to open or delete.
import './kept-games.css';
import { gameNamed } from '../../../games/index.ts';
import { list, type Message, message } from '../../../messages/message.ts';
import { hasReport } from '../../../words/lesson.ts';
import { useServices } from '../../services.ts';
import { forgetCollection, keptCollections } from '../../storage/collections.ts';
import { forgetGame, type KeptGame } from '../../storage/games.ts';
import { keptLists } from '../../storage/lists.ts';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useWords } from '../../widgets/words.tsx';

export const titleOf = ({ game }: KeptGame): Message => gameNamed(game)?.title ?? message('home.unknownGame');

/** A class's word game is kept for its report. */
const isReport = ({ room, game }: KeptGame) => !!room && hasReport(gameNamed(game));

export function KeptGames({ games, onClose }: { games: readonly KeptGame[]; onClose(): void }) {
  const t = useWords();
  const { store } = useServices();
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
  const listNames = new Map(keptLists(store).map(({ id, name }) => [id, name]));
  const played = games.map((game) => ({
    path: `${isReport(game) ? 'report' : 'play'}/${game.id}`,
    title: t(titleOf(game)),
    state: t(isReport(game) ? 'report.title' : game.over ? 'home.finished' : 'home.underWay'),
    details: [listNames.get(game.list ?? ''), game.room && t('home.room', { code: game.room }), t(list(game.players))],
    updated: game.updated,
    question: t('home.deleteGame', { players: list(game.players) }),
    forget: () => forgetGame(store, game.id),
  }));
  const handedIn = keptCollections(store).map(({ id, name, pupils, updated }) => ({
    path: `hand-ins/${id}`,
    title: t('homework.title'),
    state: t('report.title'),
    details: [name, t('homework.pupils', { count: pupils })],
    updated,
    question: t('homework.delete', { list: name }),
    forget: () => forgetCollection(store, id),
  }));
  const entries = [...played, ...handedIn].sort((a, b) => b.updated - a.updated);
  return (
    <Dialog title={t('home.myGames')} onClose={onClose}>
      {entries.length === 0 && <p>{t('home.noGames')}</p>}
      <ul class="kept">
        {entries.map(({ path, title, state, details, updated, question, forget }) => (
          <li key={path}>
            <a href={`#/${path}`}>
              <b>{title}</b> {state}
              <span class="aside-note">{[...details, dates.format(updated)].filter(Boolean).join(' · ')}</span>
            </a>
            <Confirm label={t('home.delete')} question={question} onConfirm={forget} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
