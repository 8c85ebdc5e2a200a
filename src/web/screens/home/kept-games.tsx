// Every game that this browser keeps, to open or delete.
import './kept-games.css';
import { useState } from 'preact/hooks';
import { gameNamed } from '../../../games/index.ts';
import { useServices } from '../../services.ts';
import { forgetGame, keptGames } from '../../storage/games.ts';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';

export function KeptGames({ onClose }: { onClose(): void }) {
  const { store } = useServices();
  const [games, setGames] = useState(() => keptGames(store));
  const forget = (id: string) => {
    forgetGame(store, id);
    setGames(keptGames(store));
  };
  return (
    <Dialog title="My games" onClose={onClose}>
      {games.length === 0 && <p>No games are kept in this browser.</p>}
      <ul class="kept">
        {games.map(({ id, game, players, updated, over }) => (
          <li key={id}>
            <a href={`#/play/${id}`}>
              <b>{gameNamed(game)?.title}</b> {over ? 'finished' : 'under way'}
              <span class="aside-note">
                {players.join(', ')} ·{' '}
                {new Date(updated).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </a>
            <Confirm label="Delete" question={`Delete this game with ${players}?`} onConfirm={() => forget(id)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
