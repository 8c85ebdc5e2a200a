// The host's controls, which lie over a corner of the stage. The private host view has them above it, with the answer.
import './host.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../core/game.ts';
import type { TableMove } from '../../../core/moves.ts';
import { nameOf } from '../../../core/seats.ts';
import type { Backstage, Snapshot } from '../../../core/snapshot.ts';
import { hasCoach } from '../../../games/coached.ts';
import { addressOf } from '../../route.ts';
import type { Table, TableState } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import { activeGame } from '../play/active-game.ts';
import { ReportButton } from '../report/button.tsx';
import { actionsFor } from './actions.ts';
import { Players, playersTitle } from './players.tsx';

type Act = (move: Move | TableMove) => void;

interface Props {
  table: Table;
  state: TableState;
  act: Act;
  controls: ComponentChildren;
  /** Whether the names and scores are open. */
  editing: boolean;
  onEditing(on: boolean): void;
}

const CLOCKS = [0, 10, 15, 20, 30, 45, 60, 120];

export function HostViewButton({ path }: { path: string }) {
  const t = useWords();
  return (
    <Button look="quiet" onClick={() => open(addressOf(path), path, 'width=1000,height=800')}>
      {t('host.view')}
    </Button>
  );
}

function Answer({ backstage, snapshot, act }: { backstage: Backstage; snapshot: Snapshot; act: Act }) {
  const t = useWords();
  const { game, module } = activeGame(snapshot);
  const attempt = module.attempt?.(snapshot.view, backstage);
  const name = attempt ? nameOf(snapshot.seats, attempt.seat) : '';
  return (
    <div class="answer">
      <p>
        <span>{t('host.secret')}</span> <b>{backstage.answer}</b>
      </p>
      {attempt && (
        <p class={`attempt ${seatClass(snapshot.seats, attempt.seat)}`}>
          <span>{t('host.tried', { name, text: attempt.text })}</span>
          <Button look="gold" off={!!game.refusal(snapshot.view, attempt.accept)} onClick={() => act(attempt.accept)}>
            {t('host.acceptFor', { name })}
          </Button>
        </p>
      )}
    </div>
  );
}

function TurnClock({ seconds, act }: { seconds: number; act: Act }) {
  const t = useWords();
  return (
    <select
      aria-label={t('host.clock')}
      value={seconds}
      onChange={(event) => act({ type: 'clock', seconds: Number(event.currentTarget.value) })}
    >
      {[...new Set([...CLOCKS, seconds])].map((choice) => (
        <option key={choice} value={choice}>
          {choice ? t('host.clock.seconds', { seconds: choice }) : t('host.clock.off')}
        </option>
      ))}
    </select>
  );
}

export function HostStrip({ table, state: { snapshot, hints, backstage }, act, controls, editing, onEditing }: Props) {
  const t = useWords();
  const { game, module } = activeGame(snapshot);
  const { view, seats } = snapshot;
  const end = module.end(view);
  const [unfolded, setUnfolded] = useState(!!backstage && matchMedia('(min-width: 49.01rem)').matches);
  return (
    <div class={backstage ? 'above-stage' : 'over-stage'}>
      <aside class="host-strip" aria-label={t('host.controls')}>
        {backstage?.answer && <Answer backstage={backstage} snapshot={snapshot} act={act} />}
        {actionsFor(snapshot).map(({ label, seat, letter, move, off }) => (
          <span key={letter} class={seat === undefined ? 'host-action' : 'host-action judging'}>
            <Button off={off} keys={`Alt+${letter}`} onClick={() => act(move)}>
              {t(label)}{' '}
              {typeof seat === 'number' && <span class={`whom ${seatClass(seats, seat)}`}>{nameOf(seats, seat)}</span>}{' '}
              <kbd class="wide-only">Alt {letter}</kbd>
            </Button>
          </span>
        ))}
        {!backstage && <HostViewButton path={table.hostView} />}
        {controls}
        {!view.over && <ReportButton table={table} backstage={!!backstage} />}
        <button type="button" class="button quiet fold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {t('host.more')}
        </button>
        {unfolded && (
          <>
            <Button onClick={() => onEditing(true)}>{t(playersTitle(snapshot))}</Button>
            {'skip' in game.hostMoves && <TurnClock seconds={snapshot.clock} act={act} />}
            {hasCoach(game.name) && (
              <Chip on={hints} onChange={(on) => table.setHints(on)}>
                {t('host.hints')}
              </Chip>
            )}
            <Confirm
              key={end.move.type}
              label={t(end.label)}
              question={t(end.question)}
              off={view.over}
              onConfirm={() => act(end.move)}
            />
          </>
        )}
        {editing && <Players table={table} snapshot={snapshot} onClose={() => onEditing(false)} />}
      </aside>
    </div>
  );
}
