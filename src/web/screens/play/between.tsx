// What stands in place of a contestant's controls: between rounds, on another's turn, and at the end.
import { nameOf } from '../../../core/seats.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { nextRound } from '../../../games/wheel/rounds.ts';
import type { AnyMove, Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { sceneOf, showIn } from './scene.ts';

const NextMessage = lazy(async () => (await import('../setup/secret-message.tsx')).NextMessage);
const Afterwards = lazy(async () => (await import('../results/afterwards.tsx')).Afterwards);

export interface TableProps {
  readonly table: Table;
  readonly snapshot: Snapshot;
  readonly host: boolean;
  act(move: AnyMove): void;
  /** Shows a refusal, if there is one. */
  report(refusal: string | null): void;
}

export function PlayAgain({ table, report }: TableProps) {
  return (
    <Button look="gold" main onClick={() => table.again().then(report)}>
      Play again
    </Button>
  );
}

function Next({ snapshot, act }: TableProps) {
  const { game, view } = sceneOf(snapshot);
  if (game === 'wheel' && view.typed)
    return <NextMessage round={nextRound(view)} onMessage={(text) => act({ type: 'next', puzzle: { text } })} />;
  const opener = showIn(snapshot)?.act.name === 'opener';
  const label =
    game === 'wheel' && !view.over ? `Start round ${nextRound(view)}` : opener ? 'On to the Wheel' : 'On with the show';
  return (
    <div class="actions">
      <Button look="gold" main onClick={() => act({ type: 'next' })}>
        {label}
      </Button>
    </div>
  );
}

export function Between(props: TableProps & { member: string | undefined; onResults: (() => void) | undefined }) {
  const { table, snapshot, host, member, onResults } = props;
  const { view, seats } = snapshot;
  const name = view.turn === null ? null : nameOf(seats, view.turn);
  if (view.turn === null && !view.over && host) return <Next {...props} />;
  return (
    <div class="actions">
      {view.over && onResults && (
        <Button look="gold" main onClick={onResults}>
          See the results
        </Button>
      )}
      {view.over && !onResults && host && (
        <>
          <PlayAgain {...props} />
          <Afterwards {...props} />
        </>
      )}
      {!name && !host && !(view.over && onResults) && <p class="waiting">Waiting for the host</p>}
      {name && <p class={`waiting seat-${view.turn}`}>{member ?? name} is playing</p>}
      {view.turn !== null && seats[view.turn]?.bot && table.hurry && (
        <Button look="quiet" onClick={() => table.hurry?.()}>
          Hurry up
        </Button>
      )}
    </div>
  );
}
