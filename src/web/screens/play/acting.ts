// Makes a screen's moves, says why one was refused, and keeps input for one turn out of the next.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../core/game.ts';
import type { TableMove } from '../../../core/moves.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Message } from '../../../messages/message.ts';
import type { Table, TableState } from '../../tables/table.ts';
import { announce } from '../../widgets/announce.ts';
import { isTextField } from '../../widgets/focus.ts';
import { useInputGuard } from '../../widgets/input-guard.ts';
import { useWords } from '../../widgets/words.tsx';
import { activeGame } from './active-game.ts';

interface Acting {
  /** Stands in the caption until the next step. */
  readonly remark: Message | null;
  /** Makes a remark, if there is one to make. */
  say(remark: Message | null): void;
  /** Makes a move in the state that is shown. */
  act(move: Move | TableMove): void;
}

/** Tells the guard when a turn that this screen could play is over. Gives a flag to raise for a move made here. */
function useTurnGuard({ view, step }: Snapshot, moving: boolean) {
  const guard = useInputGuard();
  const movedHere = useRef(false);
  const before = useRef({ turn: view.turn, moving });
  // Read before the page changes, which may take the field away.
  const field = isTextField(document.activeElement) ? (document.activeElement as HTMLInputElement) : null;
  const begun = !!field?.value;
  useLayoutEffect(() => {
    if (before.current.moving && before.current.turn !== view.turn) {
      if (movedHere.current) guard.turnEnded();
      else guard.turnTaken(begun || field?.isConnected === false);
    }
    before.current = { turn: view.turn, moving };
    movedHere.current = false;
  }, [step]);
  return movedHere;
}

export function useActing(table: Table, { snapshot: shown, own }: TableState, moving: boolean): Acting {
  const t = useWords();
  const movedHere = useTurnGuard(shown, moving);
  const [latest, setLatest] = useState<{ remark: Message } | null>(null);
  // A refusal may come together with the step that caused it, so a remark belongs to the step that it is drawn at.
  const now = `${shown.step}:${own?.step}`;
  const madeAt = useMemo(() => now, [latest]);

  const say = (remark: Message | null) => {
    if (!remark) return;
    setLatest({ remark });
    announce(t(remark));
  };
  const act = async (move: Move | TableMove) => {
    movedHere.current = true;
    // While time moves a game on by itself, a buzz or a pause is not lost to the tile that turned just before it.
    const timed = !!activeGame(shown).game.timer?.(shown.view);
    const refusal = await table.send(move, timed ? undefined : shown.step);
    if (refusal) movedHere.current = false;
    say(refusal);
  };
  return { remark: latest && madeAt === now ? latest.remark : null, say, act };
}
