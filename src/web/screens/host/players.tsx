// Where the host renames players and corrects scores, while the clock waits. Each change is a recorded move.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Move } from '../../../core/game.ts';
import { isMove, readMove, type TableMove } from '../../../core/moves.ts';
import { MAX_NAME } from '../../../core/seats.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { Scores } from '../../games/module.ts';
import type { Table } from '../../tables/table.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { primary } from '../../widgets/focus.ts';
import { Problem } from '../../widgets/problem.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { seatClass } from '../../widgets/seat-colour.ts';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import { activeGame } from '../play/active-game.ts';

/** The game's scores, while its rules let them be corrected. */
function scoresIn(snapshot: Snapshot): Scores | null {
  const { game, module } = activeGame(snapshot);
  const scores = module.scores?.(snapshot.view);
  return scores && !game.refusal(snapshot.view, scores.move(0, scores.rows[0] ?? [])) ? scores : null;
}

export const playersTitle = (snapshot: Snapshot) => message(scoresIn(snapshot) ? 'host.namesAndScores' : 'host.names');

/** The moves for what was edited. A score that was left alone stays as it is now, even if play has gone on. */
function changes(opened: Snapshot, now: Snapshot, fields: FormData): (Move | TableMove)[] {
  const before = scoresIn(opened);
  const current = scoresIn(now) ?? before;
  return opened.seats.flatMap(({ name }, seat) => {
    const typed = `${fields.get(`name${seat}`)}`;
    const rename: TableMove[] =
      typed === name || typed === now.seats[seat]?.name ? [] : [{ type: 'rename', seat, name: typed }];
    const standing = current?.rows[seat] ?? [];
    const row = standing.map((score, column) => {
      const amount = Number(fields.get(`score${seat}.${column}`));
      return amount === before?.rows[seat]?.[column] ? score : amount;
    });
    return before && row.some((score, column) => score !== standing[column])
      ? [...rename, before.move(seat, row)]
      : rename;
  });
}

/** Why a move would be refused, found without making it. */
function faultIn(snapshot: Snapshot, input: Move): Message | null {
  const { game } = activeGame(snapshot);
  const move = readMove(game, input);
  if (!isMove(move)) return move;
  return move.type === 'rename' ? null : game.refusal(snapshot.view, move);
}

export function Players({ table, snapshot, onClose }: { table: Table; snapshot: Snapshot; onClose(): void }) {
  const t = useWords();
  const [opened] = useState(snapshot);
  const [problem, setProblem] = useState<Message | null>(null);
  const [saving, setSaving] = useState(false);
  const scores = scoresIn(opened);

  const timed = !opened.view.over && (opened.clock > 0 || !!activeGame(opened).game.timer?.(opened.view));
  // A game that the host had paused stays paused. A reload finds it paused either way, so a draft says which it was.
  const [pausedHere, setPausedHere] = useDraft('players-paused');
  const pause = (on: boolean) => {
    setPausedHere(on ? '' : null);
    table.send({ type: 'pause', on });
  };
  useLayoutEffect(() => {
    if (timed && !opened.paused) pause(true);
  }, []);
  const close = () => {
    if (pausedHere !== null) pause(false);
    onClose();
  };

  const save = async (fields: FormData) => {
    if (saving) return;
    const moves = changes(opened, snapshot, fields);
    // Every change is checked before the first is made, so a fault in one leaves all unsaved.
    let refusal = moves.map((move) => faultIn(snapshot, move)).find(Boolean) ?? null;
    setSaving(true);
    let saved = 0;
    for (const move of moves) {
      refusal ??= await table.send(move);
      if (!refusal) saved++;
    }
    setSaving(false);
    if (refusal) setProblem(saved ? message('host.partSaved', { why: refusal, saved, count: moves.length }) : refusal);
    else close();
  };

  return (
    <Dialog title={t(playersTitle(opened))} onClose={close}>
      <form class="players" onSubmit={submitting(save)}>
        <Scroll label={t('stage.players')}>
          <table>
            <thead>
              <tr>
                <th>{t('host.name')}</th>
                {scores?.columns.map((column) => (
                  <th key={column.id}>{t(column)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {opened.seats.map(({ name }, seat) => (
                <tr key={seat} class={seatClass(opened.seats, seat)}>
                  <td>
                    <input
                      name={`name${seat}`}
                      aria-label={t('host.field', { column: message('host.name'), number: seat + 1 })}
                      defaultValue={name}
                      maxLength={MAX_NAME}
                      {...UNCORRECTED}
                      required
                      {...primary(seat === 0)}
                    />
                  </td>
                  {scores?.columns.map((column, i) => (
                    <td key={column.id}>
                      <input
                        type="number"
                        name={`score${seat}.${i}`}
                        aria-label={t('host.field', { column, number: seat + 1 })}
                        defaultValue={scores.rows[seat]?.[i]}
                        min={0}
                        max={scores.most}
                        required
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroll>
        <Problem of={problem} />
        <Button look="gold">{t('host.save')}</Button>
      </form>
    </Dialog>
  );
}
