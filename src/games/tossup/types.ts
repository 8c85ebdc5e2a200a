// What Toss-up is made of: its setup, secret, views, moves and events.
import type { Played, Setup, State, View } from '../../core/game.ts';
import type { Attempt, Mark } from '../../core/sheets.ts';
import type { Leader } from '../../words/attempts.ts';
import type { LanguageCode } from '../../words/languages.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import type { PuzzleSetup } from '../../words/setup.ts';
import type { Pace } from './options.ts';
import type { Tiles } from './tiles.ts';

export interface TossUpSetup extends Setup, PuzzleSetup {
  /** How many of the puzzles are played, in order; all of them if left out. None is played twice. */
  readonly rounds?: number;
  readonly pace?: Pace;
  /** An answer that is right but for its accents does not score. */
  readonly exactAccents?: boolean;
}

export interface TossUpTeam {
  /** Its points at the buzzer, and the average of its members who have played. */
  readonly total: number;
  /** What the latest word that was shown added to that. */
  readonly gained: number;
  /** Its wrong answers at the buzzer, for this word. */
  readonly wrong: number;
}

export type TossUpEvent =
  | { readonly type: 'dealt'; readonly again?: true }
  | { readonly type: 'turned'; readonly place: number }
  | { readonly type: 'buzzed' | 'wrong'; readonly seat: number }
  | { readonly type: 'solved'; readonly seat: number; readonly points: number }
  | { readonly type: 'revealed' | 'finished' }
  | { readonly type: 'accepted'; readonly count: number };

/** A leader, with the place that they had before this word; null if they were not among the leaders. */
export type RisingLeader = Leader & { readonly was: number | null };

export interface TossUpView extends View, Tiles {
  readonly language: LanguageCode;
  readonly exactAccents: boolean;
  readonly pace: Pace;
  /** From 1. */
  readonly round: number;
  readonly rounds: number;
  readonly phase: 'open' | 'revealed';
  /** The seat that has buzzed, whose answer the host is to judge. No tile turns meanwhile. */
  readonly buzzed: number | null;
  readonly teams: readonly TossUpTeam[];
  /** As of the latest word that was shown. */
  readonly leaders: readonly RisingLeader[];
  /** How many members got this word, once it is shown. */
  readonly right: number | null;
  /** Every word played, once the game is over. */
  readonly recap: readonly Played[];
  readonly last: TossUpEvent;
}

export interface Answer extends Attempt {
  /** What it scores if it is right, by the tiles that had turned when it came. */
  readonly points: number;
}

export interface AnswerSheet {
  readonly word: Puzzle;
  readonly attempts: readonly Answer[];
  /** The seat that won it at the buzzer, and for how much. */
  readonly won?: { readonly seat: number; readonly points: number };
}

export interface TossUpSecret {
  readonly puzzles: readonly Puzzle[];
  /** One for each word dealt. */
  readonly sheets: readonly AnswerSheet[];
  /** Each member's points for the words that have been shown, if they have played. */
  readonly totals: ReadonlyMap<number, number>;
  /** The scores as this word was dealt. */
  readonly before: Pick<TossUpView, 'teams' | 'leaders'>;
}

export type TossUpMove =
  /** `turn` turns a tile, and `reveal` ends the word. Time makes both, and so can the host. */
  | { readonly type: 'turn' | 'reveal' | 'next' | 'finish' }
  | { readonly type: 'buzz'; readonly seat: number }
  /** Judges what the seat that buzzed has said. */
  | { readonly type: 'judge'; readonly right: boolean; readonly seat?: number }
  /** Counts an answer to a word that has been shown as right, for everyone who gave it. */
  | { readonly type: 'accept'; readonly round: number; readonly text: string };

/** A member's private answer. It names its word, so it stands however many tiles have turned since. */
export interface TossUpAnswer {
  readonly type: 'answer';
  readonly round: number;
  readonly text: string;
}

export interface TossUpOwn {
  /** This word's answers. The text of one that scores is held back until the word is shown. */
  readonly answers: readonly { readonly text: string | null; readonly mark: Mark }[];
  /** What they scored for this word, or null. */
  readonly points: number | null;
  readonly triesLeft: number;
  /** Their points so far, this word's included. */
  readonly total: number;
  /** Once the game is over, the words that they missed or only nearly got. */
  readonly revise: readonly Puzzle[];
}

export interface TossUpTally {
  /** How many members have answered this word, and how many of those have it. */
  readonly answered: number;
  readonly right: number;
}

export type TossUpState = State<TossUpView, TossUpSecret>;
