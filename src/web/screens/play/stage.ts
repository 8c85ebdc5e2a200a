// What each game's stage is given.
import type { ComponentChildren } from 'preact';
import type { View } from '../../../core/game.ts';
import type { Seat } from '../../../core/seats.ts';
import type { AnyMove } from '../../tables/table.ts';

export interface StageProps<V extends View> {
  readonly view: V;
  /** The next view, while the wheel turns or the bag shakes toward it. */
  readonly coming: V | null;
  /** Whether to animate `view.last`. */
  readonly fresh: boolean;
  readonly seats: readonly Seat[];
  /** In a room, the member whose go it is. */
  readonly member: string | undefined;
  readonly caption: ComponentChildren;
  /** Shown in place of the contestant's controls whenever this screen cannot move. */
  readonly instead: ComponentChildren;
  /** Whether this screen may end the game. */
  readonly mayQuit: boolean;
  /** Why a move would be refused. The rules answer, so no screen repeats them. */
  refusal(move: AnyMove): string | null;
  /** Makes a move, or says why it cannot be made. */
  act(move: AnyMove): void;
  /** Puts a remark in the caption, until the next move. */
  say(remark: string): void;
}
