// What the Wheel is made of: its setup, secret, view, moves and events.

import type { Played, Setup, State, View } from '../../core/game.ts';
import type { Skip } from '../../core/moves.ts';
import type { Level } from '../../core/seats.ts';
import type { Attempt, Sheet } from '../../core/sheets.ts';
import type { LanguageCode } from '../../words/languages.ts';
import type { Tile } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import type { PuzzleSetup } from '../../words/setup.ts';
import type { RuleSet, RuleSetInput } from './rule-sets.ts';

export interface WheelSetup extends Setup, PuzzleSetup {
  readonly rounds: number;
  /** `classic` if left out. A record holds it spelt out. */
  readonly rules?: RuleSetInput;
  /** Dealt in order, and from the top again if they run out. Bring a few spares for the host to skip. */
  readonly puzzles: readonly Puzzle[];
  /** Each puzzle after the first is typed in between rounds, and comes with the `next` move. */
  readonly typed?: boolean;
}

export interface Player {
  /** This round's money, which only solving keeps. */
  readonly money: number;
  /** The money banked in the game. */
  readonly total: number;
  /** This round's wrong solutions. */
  readonly wrong: number;
  /** Out of this round. */
  readonly out: boolean;
  /** This round's prizes, which only solving keeps, and those kept in the game. */
  readonly prizes: readonly string[];
  readonly kept: readonly string[];
}

/** What a puzzle is played as: the toss-up for who starts, a round of spinning, or the bonus round. */
export type Segment = 'tossup' | 'round' | 'bonus';

export interface WheelPlayed extends Played {
  /** Left out for a round. */
  readonly segment?: Exclude<Segment, 'round'>;
}

export interface Bonus {
  readonly seat: number;
  /** The letters picked, which turn together once there are four. */
  readonly picks: string;
  /** What the clock has left. It runs down at each `beat`. */
  readonly seconds: number;
  readonly won: boolean;
}

export type WheelEvent =
  /** `again` when the puzzle has been played before. */
  | { readonly type: 'dealt'; readonly again?: true }
  | { readonly type: 'dropped' | 'finished' | 'ticked' | 'timeUp' }
  /** A toss-up has turned a letter by itself. */
  | { readonly type: 'turned'; readonly letter: string }
  | { readonly type: 'picked'; readonly seat: number; readonly letter: string }
  | { readonly type: 'spun'; readonly seat: number; readonly wedge: number }
  | { readonly type: 'called' | 'bought'; readonly seat: number; readonly letter: string; readonly found: number }
  | { readonly type: 'solved' | 'wrong' | 'passed' | 'gaveUp' | 'scored' | 'buzzed'; readonly seat: number }
  | { readonly type: 'skipped'; readonly seat: number; readonly late: boolean };

export interface WheelView extends View {
  readonly edition: number;
  readonly language: LanguageCode;
  readonly rules: RuleSet;
  /** The level of each seat that is a computer player's. */
  readonly bots: readonly (Level | null)[];
  readonly rounds: number;
  readonly typed: boolean;
  readonly segment: Segment;
  /** From 1. A toss-up counts with the first round, and the bonus round with the last. */
  readonly round: number;
  /** How many puzzles have been dealt, this one included. */
  readonly deal: number;
  /**
   * In a round, `choose` a spin, vowel or solution, or `call` a letter for the spin. In a toss-up, anyone may `buzz`
   * and must then `answer`. In the bonus round, `pick` letters and then `answer`. Or the puzzle has `ended`.
   */
  readonly phase: 'choose' | 'call' | 'buzz' | 'pick' | 'answer' | 'ended';
  /** Set from the start of the bonus round. */
  readonly bonus: Bonus | null;
  /** The host dropped the puzzle, so the next one is for the same round. */
  readonly replay: boolean;
  readonly category: string;
  readonly clue: string;
  readonly board: readonly Tile[];
  /** The keys called this round, in order. */
  readonly called: string;
  readonly consonantsLeft: boolean;
  readonly vowelsLeft: boolean;
  /** The place in `rules.wedges` where the wheel last came to rest, or null before the first spin. */
  readonly wedge: number | null;
  readonly players: readonly Player[];
  /** The `fingerprint` of each wrong solution this round. Their text is for the host alone. */
  readonly tried: readonly number[];
  /** Every puzzle played, once the game is over. */
  readonly recap: readonly WheelPlayed[];
  readonly last: WheelEvent;
}

export interface WheelSecret {
  /** With `view.called`, the whole state of the puzzle. */
  readonly message: string;
  readonly puzzles: readonly Puzzle[];
  /** The puzzles before this one, and this one too once its round has ended. */
  readonly played: readonly WheelPlayed[];
  /** The seat that starts the first round. */
  readonly first: number;
  /** What the members typed for each puzzle dealt. */
  readonly sheets: readonly Sheet[];
  /** Whoever last gave a wrong solution, as they stood before it, in case the host accepts it after all. */
  readonly rejected?: Rejected;
}

export interface Rejected {
  readonly player: Player;
  readonly board: readonly Tile[];
  readonly attempt?: Attempt | undefined;
}

export interface Solve {
  readonly type: 'solve';
  readonly text: string;
  /** The missing letters alone, in order, will also do. */
  readonly blanks?: boolean;
}

export type WheelPlay =
  { readonly type: 'spin' | 'pass' | 'giveUp' } | { readonly type: 'call' | 'buy'; readonly letter: string } | Solve;

export type WheelHostMove =
  | Skip
  /** Time's move, in a toss-up or the bonus round. */
  | { readonly type: 'beat' }
  /** Gives a seat the floor in a toss-up. A phone types a private try instead. */
  | { readonly type: 'buzz'; readonly seat: number }
  /** Deals the next puzzle: the one given, or the next of the setup's. */
  | { readonly type: 'next'; readonly puzzle?: Puzzle }
  /** Judges the spoken solution of the seat whose turn it is, or accepts that of a `seat` which was just rejected. */
  | { readonly type: 'judge'; readonly right: boolean; readonly seat?: number }
  /** `drop` abandons this puzzle, and the round is played again; `finish` ends the game as the totals stand. */
  | { readonly type: 'drop' | 'finish' }
  | { readonly type: 'score'; readonly seat: number; readonly money: number; readonly total: number };

export type WheelMove = WheelPlay | WheelHostMove;
export type WheelState = State<WheelView, WheelSecret>;
