// The host's controls, in a strip above the stage. In the private host view it also shows the answer.
import './host.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Backstage, Snapshot } from '../../../core/snapshot.ts';
import { addressOf } from '../../route.ts';
import type { AnyMove, Table, TableState } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { gameIn, sceneOf } from '../play/scene.ts';
import { Sharing } from '../results/sharing.tsx';
import { actionsFor } from './actions.ts';
import { Players } from './players.tsx';

interface Props {
  table: Table;
  state: TableState;
  act(move: AnyMove): void;
  controls: ComponentChildren;
}

const CLOCKS = [0, 10, 15, 20, 30, 45, 60, 120];

export function HostViewButton({ path }: { path: string }) {
  return (
    <Button look="quiet" onClick={() => open(addressOf(path), path, 'width=1000,height=800')}>
      Host view
    </Button>
  );
}

function Answer({ backstage: { answer, move }, snapshot }: { backstage: Backstage; snapshot: Snapshot }) {
  const tried = move && 'text' in move && snapshot.view.last.type === 'wrong' ? `${move.text}` : null;
  return (
    <p class="answer">
      <span>For your eyes only</span> <b>{answer}</b> {tried && <span>They tried “{tried}”</span>}
    </p>
  );
}

function TurnClock({ seconds, act }: { seconds: number; act: Props['act'] }) {
  return (
    <select
      aria-label="Turn clock"
      value={seconds}
      onChange={(event) => act({ type: 'clock', seconds: Number(event.currentTarget.value) })}
    >
      {[...new Set([...CLOCKS, seconds])].map((choice) => (
        <option key={choice} value={choice}>
          {choice ? `Clock: ${choice} s` : 'Clock: off'}
        </option>
      ))}
    </select>
  );
}

export function HostStrip({ table, state: { snapshot, hints, backstage }, act, controls }: Props) {
  const [editing, setEditing] = useState(false);
  const game = gameIn(snapshot);
  const scene = sceneOf(snapshot);
  const refused = (move: AnyMove) => (move.type === 'undo' ? !snapshot.canUndo : !!game.refusal(snapshot.view, move));
  const end: AnyMove = { type: scene.game === 'wheel' && !scene.view.over ? 'finish' : 'quit' };
  return (
    <aside class="host-strip" aria-label="Host controls">
      {backstage && <Answer backstage={backstage} snapshot={snapshot} />}
      {actionsFor(snapshot).map(({ label, letter, move }) => (
        <Button key={label} off={refused(move)} keys={`Alt+${letter}`} onClick={() => act(move)}>
          {label} <kbd class="wide-only">Alt {letter}</kbd>
        </Button>
      ))}
      <Button onClick={() => setEditing(true)}>{scene.game === 'wheel' ? 'Names and scores' : 'Names'}</Button>
      {'skip' in game.hostMoves && <TurnClock seconds={snapshot.clock} act={act} />}
      <Chip on={hints} onChange={(on) => table.setHints(on)}>
        Hints
      </Chip>
      {!backstage && <HostViewButton path={table.hostView} />}
      {controls}
      <Sharing table={table} />
      <Button look="quiet" off={snapshot.view.over} onClick={() => act(end)}>
        {snapshot.game === 'show' && end.type === 'finish' ? 'End the Wheel' : 'End game'}
      </Button>
      {editing && <Players table={table} snapshot={snapshot} onClose={() => setEditing(false)} />}
    </aside>
  );
}
