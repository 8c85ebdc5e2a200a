// What a game is: a declaration of what it needs, and a few pure functions over a secret and one public view.
import type * as v from 'valibot';
import { type Message, message } from '../messages/message.ts';
import type { Chance, Roll } from './chance.ts';
import type { Options, OptionValues } from './options.ts';
import type { Member, Members, Seat } from './seats.ts';
import type { Sheet } from './sheets.ts';
import type { Standing } from './standings.ts';

export interface Setup {
  readonly seats: readonly Seat[];
}

export interface Move {
  readonly type: string;
}

/** All that the contestants know. It is safe to show to anyone. */
export interface View {
  /** The seat that may move; null when the game is over, waits for the host's `next`, or is open to everyone. */
  readonly turn: number | null;
  readonly over: boolean;
  /** What just happened. Screens narrate and animate from it. */
  readonly last: { readonly type: string };
  /** The alphabet of a game that has puzzles. */
  readonly language?: string;
}

export interface State<V extends View = View, Secret = unknown> {
  readonly secret: Secret;
  readonly view: V;
}

export interface Narration<Text = Message> {
  /** What was done, for those who did not do it: `Robo calls T.` */
  readonly action?: Text | undefined;
  /** What came of it: `2 found. Total: $40` */
  readonly lines: readonly Text[];
  /** What a screen says in place of both, where its board and podiums show the rest. Without it, the lines do. */
  readonly caption?: readonly Text[];
}

/** For each type of move, what makes a clean move of an object from outside, or says why it cannot. */
export type MoveReaders<M extends Move> = Readonly<Record<string, (input: unknown) => M | Message>>;

/** The people behind the seats, in a room. Elsewhere there are none. */
export interface Company {
  readonly members: Members;
  /** Whoever is making this move, if it is a member. */
  readonly mover?: Member | undefined;
}

/** A move that time makes, `after` milliseconds from the latest step. */
export interface Timer<M extends Move = Move> {
  readonly move: M;
  readonly after: number;
}

/** A puzzle that has been played. */
export interface Played {
  readonly text: string;
  readonly category?: string;
  readonly clue?: string;
  readonly round: number;
  readonly winner: number | null;
  readonly banked: number;
  /** The host passed over it. */
  readonly skipped?: true;
}

/** What any member may do at any time, unseen. It gives only a new secret, so it cannot change what others see. */
export interface PrivatePlay<V extends View = View, Secret = unknown, P extends Move = Move, Own = unknown> {
  readonly moves: MoveReaders<P>;
  /** It reads only what the member sees. */
  refusal(view: V, own: Own, move: P): Message | null;
  play(state: State<V, Secret>, member: Member, move: P, chance: Chance): Secret;
  /** What one member alone may see. */
  own(state: State<V, Secret>, member: Member): Own;
  /** How the room is getting on, for the projector: counts and leaders, and never what anyone typed. */
  tally(state: State<V, Secret>, members: Members): unknown;
  /** The move that follows at once when these members, who are all that are present, have nothing left to do. */
  whenDone?(state: State<V, Secret>, present: readonly Member[]): Move | null;
}

export interface Game<S extends Setup = Setup, V extends View = View, M extends Move = Move, Secret = unknown> {
  readonly name: string;
  /** The game that this is another way to play. It is offered from that game's set-up, and not by itself. */
  readonly variantOf?: string;
  /** Set where it can be played only in a room, or only on one device. */
  readonly only?: 'room' | 'device';
  readonly title: Message;
  readonly tagline: Message;
  /** How to play, in a few sentences. */
  rules(options: OptionValues): readonly Message[];

  readonly mostSeats: number;
  /** Null unless its setup takes `puzzles` and a `language`. With `typed`, they can be typed in round by round. */
  readonly puzzles: { readonly typed: boolean; needed(options: OptionValues): number } | null;
  /** The rest of its setup. Flags, links, set-up screens, rooms and simulation all work from this. */
  readonly options: Options;
  /** Whether hints start on when people play against each other. */
  readonly hintsInContest: boolean;
  readonly setup: v.GenericSchema<unknown, S>;

  /** The moves of the contestant whose turn it is. */
  readonly moves: MoveReaders<M>;
  /** The moves that only the host, or time, may make. */
  readonly hostMoves: MoveReaders<M>;
  readonly private?: PrivatePlay<V, Secret>;

  /** `edition` is that of the rules to play by; see `EDITION`. */
  start(setup: S, chance: Chance, edition: number): State<V, Secret>;
  /** Why a move cannot be made now, or null. It reads only the view, so it cannot give the secret away. */
  refusal(view: V, move: M): Message | null;
  /** The state after a move that was not refused. */
  play(state: State<V, Secret>, move: M, chance: Chance, company: Company): State<V, Secret>;
  /** What happens next by itself. Time reaches the rules in no other way. */
  timer?(view: V): Timer<M> | null;

  /** Tells of `view.last`. */
  narrate(view: V, seats: readonly Seat[]): Narration;
  /** The answer now in play, for the host's eyes. */
  answer(state: State<V, Secret>): string;
  /** Whether the contestant is halfway through an action, holding a spin or a chip. */
  midTurn(view: V): boolean;
  /** How many milliseconds a screen takes to show `view.last`. Bots and the turn clock wait for it. */
  showTime(view: V): number;
  /** Reads the entries of a rig. Throws a SetupError for an impossible one. */
  readRig(entries: readonly string[]): Roll[];
  /** Why the coach cannot help with this game, if it cannot. */
  coachRefusal?(view: V): Message | null;
  /** What a contestant had to go on, as one line of a review. */
  board?(view: V): string | null;

  /** The scoreboard, best first, of a game that ends on one. */
  standings?(view: V, seats: readonly Seat[]): readonly Standing[];
  /** The puzzles of a game that is over. */
  played?(view: V): readonly Played[];
  /** The texts of the puzzles dealt so far, oldest first. */
  dealt?(state: State<V, Secret>): readonly string[];
  /** What the members typed for each word so far, for the host's eyes. */
  sheets?(state: State<V, Secret>): readonly Sheet[];
  /** Set where each word is put to every member, so that one who types nothing has missed it. */
  readonly asksEveryone?: true;
}

export const GAME_OVER = message('game.over');
