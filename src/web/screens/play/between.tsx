// What stands in place of a contestant's controls: between rounds, on another's turn, and at the end.
import type { ComponentChildren } from 'preact';
import type { Move } from '../../../core/game.ts';
import { nameOf } from '../../../core/seats.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import { activeGame } from './active-game.ts';

interface Props {
  readonly table: Table;
  readonly snapshot: Snapshot;
  readonly host: boolean;
  readonly member: string | undefined;
  readonly waiting: Message | null | undefined;
  /** What the host can do once the game is over. */
  readonly afterwards: ComponentChildren;
  act(move: Move): void;
  /** Null in the host's private view, which waits for the results as long as the big screen does. */
  readonly onResults: (() => void) | null;
}

export function Between({ table, snapshot, host, member, waiting, afterwards, act, onResults }: Props) {
  const t = useWords();
  const { view, seats } = snapshot;
  const { turn, over } = view;
  const { Next, Results } = activeGame(snapshot).module;
  if (turn === null && !over && host && Next) return <Next view={view} act={act} />;
  if (over && Results) {
    if (!onResults) return <p class="actions waiting">{t('play.resultsNext')}</p>;
    return (
      <div class="actions">
        <Button look="gold" main onClick={onResults}>
          {t('play.seeResults')}
        </Button>
      </div>
    );
  }
  if (over && afterwards) return <div class="actions">{afterwards}</div>;
  const usual =
    turn === null ? message('play.waitingForHost') : message('play.playing', { name: member ?? nameOf(seats, turn) });
  return (
    <div class="actions">
      <p class={`waiting ${seatClass(seats, turn)}`}>{t(waiting ?? usual)}</p>
      {turn !== null && seats[turn]?.bot && table.hurry && (
        <Button look="quiet" onClick={() => table.hurry?.()}>
          {t('play.hurry')}
        </Button>
      )}
    </div>
  );
}
