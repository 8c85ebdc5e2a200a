// Where the host renames players and corrects scores. Each change is a recorded move.
import { useState } from 'preact/hooks';
import { MAX_NAME } from '../../../core/seats.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { MAX_SCORE } from '../../../games/wheel/numbers.ts';
import type { Player } from '../../../games/wheel/types.ts';
import type { AnyMove, Table } from '../../tables/table.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { primary } from '../../widgets/focus.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { sceneOf } from '../play/scene.ts';

/** The Wheel's players, while their scores can be corrected. */
function scoresIn(snapshot: Snapshot): readonly Player[] {
  const { game, view } = sceneOf(snapshot);
  return game === 'wheel' && !view.over ? view.players : [];
}

/** The moves for what was edited. A score that was left alone stays as it is now, even if play has gone on. */
function changes(opened: Snapshot, now: Snapshot, fields: FormData): AnyMove[] {
  return opened.seats.flatMap(({ name }, seat): AnyMove[] => {
    const typed = `${fields.get(`name${seat}`)}`;
    const rename = typed === name ? [] : [{ type: 'rename', seat, name: typed } as const];
    const [before, player] = [scoresIn(opened)[seat], scoresIn(now)[seat]];
    if (!before || !player) return rename;
    const read = (part: 'money' | 'total') => {
      const amount = Number(fields.get(part + seat));
      return amount === before[part] ? player[part] : amount;
    };
    const [money, total] = [read('money'), read('total')];
    return money === player.money && total === player.total
      ? rename
      : [...rename, { type: 'score', seat, money, total }];
  });
}

export function Players({ table, snapshot, onClose }: { table: Table; snapshot: Snapshot; onClose(): void }) {
  const [opened] = useState(snapshot);
  const [problem, setProblem] = useState('');
  const scores = scoresIn(opened);
  const save = async (fields: FormData) => {
    for (const move of changes(opened, snapshot, fields)) {
      const refusal = await table.send(move);
      if (refusal) return setProblem(refusal);
    }
    onClose();
  };
  const amount = (seat: number, part: 'money' | 'total', label: string) => (
    <td>
      <input
        type="number"
        name={part + seat}
        aria-label={`${label}, seat ${seat + 1}`}
        defaultValue={scores[seat]?.[part]}
        min={0}
        max={MAX_SCORE}
        required
      />
    </td>
  );
  return (
    <Dialog title={scores.length > 0 ? 'Names and scores' : 'Names'} onClose={onClose}>
      <form class="players" onSubmit={submitting(save)}>
        <Scroll label="Players">
          <table>
            <thead>
              <tr>
                <th>Name</th>
                {scores.length > 0 && ['This round', 'Bank'].map((heading) => <th key={heading}>{heading}</th>)}
              </tr>
            </thead>
            <tbody>
              {opened.seats.map(({ name }, seat) => (
                <tr key={seat} class={`seat-${seat}`}>
                  <td>
                    <input
                      name={`name${seat}`}
                      aria-label={`Name, seat ${seat + 1}`}
                      defaultValue={name}
                      maxLength={MAX_NAME}
                      required
                      {...primary(seat === 0)}
                    />
                  </td>
                  {scores[seat] && amount(seat, 'money', 'This round')}
                  {scores[seat] && amount(seat, 'total', 'Bank')}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroll>
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button look="gold">Save</Button>
      </form>
    </Dialog>
  );
}
