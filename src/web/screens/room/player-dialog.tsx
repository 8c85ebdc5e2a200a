// The host renames one player, moves them to another team, or removes them.
import { useState } from 'preact/hooks';
import { MAX_NAME } from '../../../core/seats.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { primary } from '../../widgets/focus.ts';
import { Problem } from '../../widgets/problem.tsx';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import { type RoomProps, useHostActions } from './actions.ts';
import { type Player, playersIn } from './roster.ts';

function PlayerDialog({ room, connection, player, onClose }: RoomProps & { player: Player; onClose(): void }) {
  const t = useWords();
  const [act, problem] = useHostActions(connection);
  // Held here, since every change in the room draws the form again.
  const [name, setName] = useState(player.name);
  const [team, setTeam] = useState(player.team);
  const member = player.id;
  const save = async () => {
    if (name !== player.name && !(await act({ type: 'rename', member, name }))) return;
    if (team === player.team || (await act({ type: 'assign', member, team }))) onClose();
  };
  return (
    <Dialog title={t('lobby.player')} onClose={onClose}>
      <form class="player-form" onSubmit={submitting(save)}>
        <label class="field">
          {t('lobby.name')}
          <input
            value={name}
            maxLength={MAX_NAME}
            {...UNCORRECTED}
            required
            onInput={(event) => setName(event.currentTarget.value)}
            {...primary()}
          />
        </label>
        <label class="field">
          {t('lobby.team')}
          <select value={team} onChange={(event) => setTeam(Number(event.currentTarget.value))}>
            {room.teams.map(({ name, seat }, place) => (
              <option key={place} value={place} disabled={!!room.snapshot && seat === null}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <Problem of={problem} />
        <div class="row">
          <Button look="gold">{t('lobby.save')}</Button>
          <Confirm
            label={t('lobby.remove')}
            question={t('lobby.removeAsk', { count: 1, name: player.name })}
            onConfirm={() => act({ type: 'remove', members: [member] })}
          />
        </div>
      </form>
    </Dialog>
  );
}

/** Gives the dialog, while it is open, and what opens it for a player's id. */
export function usePlayerDialog(props: RoomProps) {
  const [id, open] = useState<number | null>(null);
  const player = id !== null && playersIn(props.room).find((one) => one.id === id);
  return [player && <PlayerDialog {...props} player={player} onClose={() => open(null)} />, open] as const;
}
