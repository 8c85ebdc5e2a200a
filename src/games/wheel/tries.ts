// Private tries at the solution, by those who are waiting. A try is not marked to its maker until the round ends,
// so that it cannot help their team. In a toss-up, the first right one wins it, so a wrong one is marked at once.
import type { PrivatePlay } from '../../core/game.ts';
import { moveReader } from '../../core/moves.ts';
import { MAX_STEPS } from '../../core/record.ts';
import type { Member, Members } from '../../core/seats.ts';
import { type Attempt, type Mark, type Sheet, scores } from '../../core/sheets.ts';
import { whole } from '../../core/text.ts';
import { type Message, message } from '../../messages/message.ts';
import { attemptRefusal, type Leader, leadersOf } from '../../words/attempts.ts';
import { markOf, solutionSchema } from '../../words/judge.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { languageOf } from './board.ts';
import { BEAT } from './timing.ts';
import { firstRight } from './toss-up.ts';
import type { WheelSecret, WheelState, WheelView } from './types.ts';

export interface WheelTry {
  readonly type: 'try';
  /** The `deal` of the view that its maker saw. */
  readonly deal: number;
  readonly text: string;
}

export interface WheelOwn {
  /** This round's tries, whose texts and marks are null until it ends, except for wrong ones in a toss-up. */
  readonly tries: readonly { readonly text: string | null; readonly mark: Mark | null }[];
  /** How many of the rounds that have ended they got. */
  readonly score: number;
  /** Once the game is over, the puzzles that they did not get. */
  readonly revise: readonly Puzzle[];
}

export interface WheelTally {
  /** How many members have tried this round's puzzle. */
  readonly tried: number;
  /** How many got it, once the round has ended. */
  readonly right: number | null;
  /** By the rounds that have ended. */
  readonly leaders: readonly Leader[];
}

/**
 * Adds an attempt at the puzzle in play.
 * Pre: a round is in play. Post: nothing but that puzzle's sheet has changed.
 */
export function withAttempt(secret: WheelSecret, attempt: Attempt): WheelSecret {
  const { word, attempts } = secret.sheets.at(-1) as Sheet;
  return { ...secret, sheets: [...secret.sheets.slice(0, -1), { word, attempts: [...attempts, attempt] }] };
}

const endedSheets = ({ secret }: WheelState) => secret.sheets.slice(0, secret.played.length);
const whoGot = ({ attempts }: Sheet) => new Set(attempts.filter(scores).map(({ member }) => member));

/**
 * Finds what one member may see.
 * Pre: none. Post: it holds no mark for a round that is in play, and only wrong ones for a toss-up.
 */
function own(state: WheelState, { id }: Member): WheelOwn {
  const { secret, view } = state;
  const mine = (secret.sheets.at(-1) as Sheet).attempts.filter(({ member }) => member === id);
  const ended = endedSheets(state);
  const missed = ended.filter(({ attempts }) => !attempts.some((attempt) => attempt.member === id && scores(attempt)));
  const told = (mark: Mark) => view.phase === 'ended' || (view.segment === 'tossup' && mark === 'wrong');
  return {
    tries: mine.map(({ text, mark }) => (told(mark) ? { text, mark } : { text: null, mark: null })),
    score: ended.length - missed.length,
    revise: view.over ? missed.map(({ word }) => word) : [],
  };
}

/**
 * Counts the room's tries.
 * Pre: none. Post: it does not depend on what was typed for a round that is in play.
 */
function tally(state: WheelState, members: Members): WheelTally {
  const sheet = state.secret.sheets.at(-1) as Sheet;
  const got = new Map<number, number>();
  for (const id of endedSheets(state).flatMap((ended) => [...whoGot(ended)])) got.set(id, (got.get(id) ?? 0) + 1);
  return {
    tried: new Set(sheet.attempts.map(({ member }) => member)).size,
    right: state.view.phase === 'ended' ? whoGot(sheet).size : null,
    leaders: leadersOf(got, members),
  };
}

/**
 * Says why a try cannot be made.
 * Pre: none. Post: null for a try at the puzzle in play, while the member has one left.
 */
function refusal(view: WheelView, { tries }: WheelOwn, { deal, text }: WheelTry): Message | null {
  return view.phase === 'ended' || deal !== view.deal ? message('attempt.late') : attemptRefusal(tries, text);
}

export const TRYING: PrivatePlay<WheelView, WheelSecret, WheelTry, WheelOwn> = {
  moves: { try: moveReader('try', { deal: whole('rounds.range', 1, MAX_STEPS), text: solutionSchema }) },
  refusal,
  play: ({ secret, view }, { id }, { text }) =>
    withAttempt(secret, { member: id, text, mark: markOf(text, secret.message, languageOf(view)) }),
  own,
  tally,
  whenDone: (state, present) => (state.view.phase === 'buzz' && firstRight(state, present) !== null ? BEAT : null),
};
