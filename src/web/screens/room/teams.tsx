// The teams and their members. The host can rename, move or remove a member.
import { useState } from 'preact/hooks';
import { MAX_NAME, seatsFor } from '../../../core/seats.ts';
import type { RoomConnection } from '../../../rooms/client.ts';
import type { HostAction, Member, RoomState, Team } from '../../../rooms/protocol.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { primary } from '../../widgets/focus.ts';

/** A team wears the colour of its podium once it has one. */
const colourOf = (team: Team, place: number) => team.seat ?? place;

export function whereIs({ teams }: RoomState, id: number) {
  const found = teams.flatMap((team, place) => {
    return team.members
      .filter((member) => member.id === id)
      .map((member) => ({ member, team, place, colour: colourOf(team, place) }));
  });
  return found[0];
}

interface Props {
  room: RoomState;
  connection: RoomConnection;
}

function MemberDialog({ room, connection, id, onClose }: Props & { id: number; onClose(): void }) {
  const [problem, setProblem] = useState('');
  const found = whereIs(room, id);
  if (!found) return null;
  const run = async (actions: HostAction[]) => {
    for (const action of actions) {
      const refusal = await connection.act(action);
      if (refusal) return setProblem(refusal);
    }
    onClose();
  };
  const save = (fields: FormData) => {
    const [name, team] = [`${fields.get('name')}`, Number(fields.get('team'))];
    run([
      ...(name === found.member.name ? [] : [{ type: 'rename', member: id, name } as const]),
      ...(team === found.place ? [] : [{ type: 'assign', member: id, team } as const]),
    ]);
  };
  return (
    <Dialog title="Player" onClose={onClose}>
      <form class="member-form" onSubmit={submitting(save)}>
        <label class="field">
          Name
          <input name="name" defaultValue={found.member.name} maxLength={MAX_NAME} required {...primary()} />
        </label>
        <label class="field">
          Team
          <select name="team">
            {room.teams.map(({ name }, place) => (
              <option key={place} value={place} selected={place === found.place}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="row">
          <Button look="gold">Save</Button>
          <Button look="quiet" onClick={() => run([{ type: 'remove', member: id }])}>
            Remove from the room
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function Teams({ room, connection }: Props) {
  const [editing, setEditing] = useState<number | null>(null);
  const { teams, plan, you } = room;
  const bots = plan.game === 'strikes' ? [] : seatsFor(0, plan.bots);
  const tag = ({ id, name, present }: Member) => {
    const text = present ? name : `${name} (away)`;
    return (
      <li key={id} class={present ? '' : 'away'}>
        {you.role === 'host' ? (
          <button type="button" onClick={() => setEditing(id)}>
            {text}
          </button>
        ) : (
          <span>{text}</span>
        )}
      </li>
    );
  };
  const crowded = teams.flatMap(({ members }) => members).length > 20 || teams.length > 4;
  return (
    <div class={crowded ? 'teams crowded' : 'teams'}>
      {teams.map((team, place) => (
        <div key={place} class={`team seat-${colourOf(team, place)}`}>
          <h2>{team.name}</h2>
          {team.members.length > 0 ? <ul>{team.members.map(tag)}</ul> : <p>Nobody yet</p>}
        </div>
      ))}
      {bots.length > 0 && <p class="bots">Computer players: {bots.map(({ name }) => name).join(', ')}</p>}
      {editing !== null && (
        <MemberDialog room={room} connection={connection} id={editing} onClose={() => setEditing(null)} />
      )}
    </div>
  );
}
