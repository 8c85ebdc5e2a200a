// What the browser needs of a game, beyond its rules. Each game has one such module, listed in index.tsx.
import type { ComponentChildren } from 'preact';
import type { Move, View } from '../../core/game.ts';
import type { TableMove } from '../../core/moves.ts';
import type { Level, Seat } from '../../core/seats.ts';
import type { Backstage, Snapshot } from '../../core/snapshot.ts';
import type { Standing } from '../../core/standings.ts';
import type { Message, Value } from '../../messages/message.ts';
import type { CoachClient } from '../tables/coach-client.ts';
import type { Cue } from '../widgets/synthesiser.ts';
import type { Choices } from './choices.ts';

/** Where a game is shown: a device that everyone plays at, a room's projector or phone, or the host's private view. */
export type Device = 'local' | 'projector' | 'phone' | 'backstage';

/** What every part of a game's screen is told of whoever is looking. */
export interface Viewer {
  readonly device: Device;
  /** Whether the host's moves can be made here. */
  readonly host: boolean;
  /** Where several play at once: this player's private view, and the counts that anyone may see. */
  readonly own: unknown;
  readonly tally: unknown;
  /** In the host's private view alone. */
  readonly backstage: Backstage | null;
}

export interface ScreenProps<V extends View = View, M extends Move = Move> extends Viewer {
  readonly view: V;
  /** The next view, during the suspense before it. */
  readonly coming: V | null;
  /** Whether to animate `view.last`. */
  readonly fresh: boolean;
  readonly seats: readonly Seat[];
  /** In a room, the member whose go it is. */
  readonly member: string | undefined;
  /** In a room, how many players are there now. */
  readonly present: number | undefined;
  readonly paused: boolean;
  /** When the turn clock or the game's own timer runs out, as a time from `Date.now`. */
  readonly deadline: number | null;
  readonly caption: ComponentChildren;
  /** What the caption says in place of the latest step, such as why a move was refused. */
  readonly remark: Message | null;
  /** Shown in place of the contestant's controls whenever it is not this screen's turn. */
  readonly instead: ComponentChildren;
  /** Whether `giveUp` offers anything here. */
  readonly mayQuit: boolean;
  /** What a show's finale is played for, if the host has named it. */
  readonly prize?: string;
  /** For what would take too long on the page's own thread. */
  readonly coach: CoachClient;
  /** Why a move would be refused. The rules answer, so no screen repeats them. */
  refusal(move: M): Message | null;
  /** Makes a move, or says why it cannot be made. */
  act(move: M | TableMove): void;
  /** Puts a remark in the caption, until the next move. */
  say(remark: Message): void;
}

export interface NextProps<V extends View = View, M extends Move = Move> {
  readonly view: V;
  act(move: M): void;
}

export interface ResultsProps<V extends View = View> extends Viewer {
  readonly snapshot: Snapshot<V>;
  /** What is offered after any game, such as Play again. It belongs in the screen's `.actions`. */
  readonly actions: ComponentChildren;
  act(move: Move): void;
  say(remark: Message): void;
}

/** A seat's place on the scoreboard, with the price of the car if it won one. */
export interface ScoreRow extends Standing {
  readonly car?: number | null;
  /** All that it won besides its total. */
  readonly prizes?: readonly Value[];
}

/** A move that the host makes with one press. */
export interface HostAction<M extends Move = Move> {
  readonly label: Message;
  /** The seat that it judges, which the control names. */
  readonly seat?: number | null;
  /** Pressed with Alt. It is not H or U, nor a letter that Alt types on a Polish keyboard. */
  readonly letter: string;
  readonly move: M | TableMove;
}

/** A move that ends something for good, and so asks first. */
export interface Exit<M extends Move = Move> {
  readonly label: Message;
  readonly question: Message;
  readonly move: M;
}

/** A typed answer that the rules turned down, and the move by which the host accepts it all the same. */
export interface Attempt<M extends Move = Move> {
  readonly seat: number;
  readonly text: string;
  readonly accept: M;
}

/** The scores that the host can correct: a column for each kind, and a row for each seat. */
export interface Scores<M extends Move = Move> {
  readonly columns: readonly Message[];
  readonly rows: readonly (readonly number[])[];
  readonly most: number;
  move(seat: number, row: readonly number[]): M;
}

/** A result is held back for `ms`, while the wheel turns or the bag shakes. */
export interface Suspense {
  readonly ms: number;
  readonly cue: Cue;
}

/** What stands around a game's screen. */
export interface Frame {
  /** The class of the page's `main`, by which the game's style sheet lays it out. */
  readonly layout: string;
  readonly title: Message;
  readonly rules: readonly Message[];
  /** How far the game has got, beside its title. */
  readonly progress?: Message;
  /** The host's own name for the show, and their colours. */
  readonly ownTitle?: string;
  readonly theme?: string;
  /** Nothing is known yet, so there are no odds worth showing. */
  readonly blank?: boolean;
}

/** Announces a part of a game. */
export interface TitleCard {
  readonly title: Message;
  readonly note?: Message | undefined;
  /** It is the game's first, and introduces the contestants. */
  readonly opening: boolean;
}

/** A way to play, which is a button on a game's set-up screen. */
export interface Way {
  /** The game, or one of its variants. */
  readonly game: string;
  /** In a room with phones, rather than on this device. */
  readonly room: boolean;
  readonly label: Message;
  readonly note?: Message;
}

/** A game that one player has to themselves, within the room's. */
interface OwnGame {
  readonly game: string;
  readonly view: View;
  /** The move that starts another once it is over, if there can be another. */
  readonly again: Move | null;
}

export interface GameModule<V extends View = View, M extends Move = Move> {
  /** The drawings that stand for the game. */
  Poster(): ComponentChildren;
  /** Who set-up seats at first; one person if left out. */
  readonly lineUp?: readonly (Level | 'person')[];
  readonly choices?: Choices;
  /** It has a large ticket at the top of the home screen. */
  readonly featured?: boolean;
  /** In place of the usual ones. The first is the game itself, on this device. */
  readonly ways?: readonly Way[];
  Screen(props: ScreenProps<V, M>): ComponentChildren;
  /** The host's way on, when it is nobody's turn and the game is not over. */
  Next?(props: NextProps<V, M>): ComponentChildren;
  /** Follows the last move. Without it, a game ends on its own screen. */
  Results?(props: ResultsProps<V>): ComponentChildren;
  frame(view: V): Frame;
  /** Takes the place of `Screen` on a player's phone, where its own game's module shows it. */
  ownGame?(view: V, own: unknown): OwnGame | null;

  suspense?(view: V): Suspense | null;
  /** The card for a part that `view.last` has begun. */
  titleCard?(view: V, seats: readonly Seat[]): TitleCard | null;
  /** From 0 to 1, while music should keep up the tension. */
  tension?(view: V): number | null;
  /** The sound of `view.last`. A `win` brings applause and confetti too. */
  cue(view: V): Cue | undefined;
  /** What a screen reader hears after each move, which others see at a glance. */
  status(view: V, seats: readonly Seat[]): readonly Message[];

  hostActions(view: V): readonly HostAction<M>[];
  attempt?(view: V, backstage: Backstage): Attempt<M> | null;
  scores?(view: V): Scores<M> | null;
  /** How whoever is playing gives up, if they may at this screen. */
  giveUp?(view: V, seats: readonly Seat[], host: boolean): Exit<M> | null;
  /** How the host ends the game early. */
  end(view: V): Exit<M>;
}
