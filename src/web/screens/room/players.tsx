// The host's list of everyone in the room: find a player, or remove many at once.
import { useState } from 'preact/hooks';
import { Chip } from '../../widgets/chip.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { primary } from '../../widgets/focus.ts';
import { Problem } from '../../widgets/problem.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import { searchKey } from '../search-key.ts';
import { type RoomProps, useHostActions } from './actions.ts';
import { usePlayerDialog } from './player-dialog.tsx';
import { playersIn } from './roster.ts';

export function PlayersDialog({ onClose, ...props }: RoomProps & { onClose(): void }) {
  const t = useWords();
  const { room, connection } = props;
  const [act, problem] = useHostActions(connection);
  const [dialog, edit] = usePlayerDialog(props);
  const [sought, setSought] = useState('');
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const { compare } = new Intl.Collator(t.locale, { numeric: true });
  const players = playersIn(room).sort((a, b) => compare(a.name, b.name));
  const shown = players.filter(({ name }) => searchKey(name).includes(searchKey(sought)));
  const shownIds = shown.map(({ id }) => id);
  const allTicked = shown.length > 0 && shownIds.every((id) => ticked.includes(id));
  const selected = players.filter(({ id }) => ticked.includes(id));
  const tick = (ids: readonly number[], on: boolean) =>
    setTicked([...ticked.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  const count = selected.length;

  return (
    <Dialog title={t('lobby.players')} onClose={onClose}>
      <input
        class="find-player"
        aria-label={t('lobby.find')}
        placeholder={t('lobby.find')}
        value={sought}
        autocomplete="off"
        spellcheck={false}
        {...UNCORRECTED}
        onInput={(event) => setSought(event.currentTarget.value)}
        {...primary()}
      />
      <Scroll label={t('lobby.teams')}>
        <ul class="people roster">
          {shown.map(({ id, name, present, team }) => (
            <li key={id} class={`seat-${team}`}>
              <label>
                <input
                  type="checkbox"
                  checked={ticked.includes(id)}
                  onChange={(event) => tick([id], event.currentTarget.checked)}
                />
                <b>{present ? name : t('lobby.away', { name })}</b>
                <span>{room.teams[team]?.name}</span>
              </label>
              <button type="button" aria-label={t('lobby.changePlayer', { name })} onClick={() => edit(id)}>
                {t('lobby.change')}
              </button>
            </li>
          ))}
          {shown.length === 0 && <li>{t(players.length > 0 ? 'lobby.notFound' : 'lobby.nobodyYet')}</li>}
        </ul>
      </Scroll>
      <Problem of={problem} />
      <div class="row">
        <Chip on={allTicked} onChange={(on) => tick(shownIds, on)}>
          {t('lobby.selectAll')}
        </Chip>
        <Confirm
          look="plain"
          off={count === 0}
          label={t('lobby.removeSelected', { count })}
          question={t('lobby.removeAsk', { count, name: selected[0]?.name ?? '' })}
          onConfirm={() => act({ type: 'remove', members: selected.map(({ id }) => id) })}
        />
      </div>
      {dialog}
    </Dialog>
  );
}
