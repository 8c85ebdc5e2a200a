// The rules of Toss-up alone: there is no clock, and a word that was missed comes back until it has been got.
import type { Chance } from '../../core/chance.ts';
import { GAME_OVER, type Setup, type State, type View } from '../../core/game.ts';
import { type Attempt, type Mark, type Sheet, scores } from '../../core/sheets.ts';
import { type Message, message } from '../../messages/message.ts';
import { attemptRefusal, TRIES } from '../../words/attempts.ts';
import { hiddenTiles } from '../../words/board.ts';
import type { LanguageCode } from '../../words/languages.ts';
import { characters } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import type { PuzzleSetup } from '../../words/setup.ts';
import { blankTiles, markAnswer, type Tiles, turnTile } from './tiles.ts';

/** How many other words come before one that comes back. */
const GAP = 3;

/** Whom the sheets of a practice name, since it has no members. */
const PLAYER = 0;

export interface PracticeSetup extends Setup, PuzzleSetup {
  /** How many of the puzzles are practised, in order; all of them if left out. */
  readonly rounds?: number;
  readonly exactAccents?: boolean;
}

/** A word that has just ended. The next is already on the board. */
export interface WordEnded {
  readonly type: 'ended';
  readonly word: Puzzle;
  readonly mark: Mark;
  /** Only the first go at a word scores. */
  readonly points: number;
  readonly comesBack: boolean;
}

export type PracticeEvent =
  { readonly type: 'started' | 'wrong' | 'quit' } | { readonly type: 'turned'; readonly place: number } | WordEnded;

export interface PracticeView extends View, Tiles {
  readonly language: LanguageCode;
  readonly exactAccents: boolean;
  /** How many words there are, and how many have been got for good. */
  readonly words: number;
  readonly got: number;
  readonly total: number;
  /** How many goes at a word have ended. */
  readonly goes: number;
  /** The word on the board has come back. */
  readonly revision: boolean;
  /** The wrong answers at this go. */
  readonly wrong: readonly string[];
  /** The words that have had to come back, once the game is over. */
  readonly revise: readonly Puzzle[];
  readonly last: PracticeEvent;
}

export interface PracticeSecret {
  /** One for each word, in the setup's order. */
  readonly sheets: readonly Sheet[];
  /** The places in `sheets` of the words still to get, with the one on the board first. */
  readonly queue: readonly number[];
  /** Likewise, those that have had to come back. */
  readonly missed: readonly number[];
}

/** `pass` gives the word up and shows it. */
export type PracticeMove =
  { readonly type: 'answer'; readonly text: string } | { readonly type: 'turn' | 'pass' | 'quit' };
export type PracticeState = State<PracticeView, PracticeSecret>;

export const wordOf = ({ sheets, queue }: PracticeSecret): Puzzle =>
  (sheets[queue[0] ?? sheets.length - 1] as Sheet).word;

export function start({ puzzles, rounds, language = 'en', exactAccents = false }: PracticeSetup): PracticeState {
  const sheets = puzzles.slice(0, rounds).map(({ again: _, ...word }) => ({ word, attempts: [] }));
  const secret = { sheets, queue: sheets.map((_, place) => place), missed: [] };
  const game = { turn: 0, over: false, language, exactAccents, words: sheets.length, got: 0, total: 0, revise: [] };
  const word = { ...blankTiles(wordOf(secret), language), revision: false, wrong: [] };
  return { secret, view: { ...game, ...word, goes: 0, last: { type: 'started' } } };
}

export function refusal(view: PracticeView, move: PracticeMove): Message | null {
  if (view.over) return GAME_OVER;
  if (move.type === 'answer')
    return attemptRefusal(
      view.wrong.map((text) => ({ text })),
      move.text,
    );
  return move.type === 'turn' && view.turned === view.turnable ? message('tossup.noMoreTiles') : null;
}

export function play(state: PracticeState, move: PracticeMove, chance: Chance): PracticeState {
  const { secret, view } = state;
  if (move.type === 'answer') return answer(state, move.text);
  if (move.type === 'pass') return endWord(noted(state, { text: '', mark: 'wrong' }), 'wrong');
  if (move.type === 'quit') return end({ secret, view: { ...view, last: { type: 'quit' } } }, wordOf(secret));
  const { place, ...tiles } = turnTile(view, wordOf(secret).text, chance);
  return { secret, view: { ...view, ...tiles, last: { type: 'turned', place } } };
}

function noted({ secret, view }: PracticeState, given: Pick<Attempt, 'text' | 'mark'>): PracticeState {
  const attempt = { member: PLAYER, ...given, ...(view.revision && { revision: true }) };
  const sheets = secret.sheets.map((sheet, place) =>
    place === secret.queue[0] ? { ...sheet, attempts: [...sheet.attempts, attempt] } : sheet,
  );
  return { secret: { ...secret, sheets }, view };
}

function answer(state: PracticeState, text: string): PracticeState {
  const mark = markAnswer(text, wordOf(state.secret).text, state.view);
  const { secret, view } = noted(state, { text, mark });
  const wrong = [...view.wrong, text];
  if (scores({ mark }) || wrong.length === TRIES) return endWord({ secret, view }, mark);
  return { secret, view: { ...view, wrong, last: { type: 'wrong' } } };
}

/** A word comes back if it was missed, or needed over a third of its tiles. */
function endWord({ secret, view }: PracticeState, mark: Mark): PracticeState {
  const [place, ...rest] = secret.queue as [number, ...number[]];
  const word = wordOf(secret);
  const comesBack = !scores({ mark }) || 3 * view.turned > view.turned + hiddenTiles(view.board);
  const queue = comesBack ? [...rest.slice(0, GAP), place, ...rest.slice(GAP)] : rest;
  const missed = comesBack && !view.revision ? [...secret.missed, place] : secret.missed;
  const points = scores({ mark }) && !view.revision ? view.points : 0;
  const last = { type: 'ended', word, mark, points, comesBack } as const;
  const next = { ...secret, queue, missed };
  const scored = {
    ...view,
    goes: view.goes + 1,
    got: view.words - queue.length,
    total: view.total + points,
    wrong: [],
    last,
  };
  if (queue.length === 0) return end({ secret: next, view: scored }, word);
  const revision = missed.includes(queue[0] as number);
  return { secret: next, view: { ...scored, ...blankTiles(wordOf(next), view.language), revision } };
}

function end({ secret, view }: PracticeState, shown: Puzzle): PracticeState {
  const revise = secret.missed.map((place) => (secret.sheets[place] as Sheet).word);
  return { secret, view: { ...view, turn: null, over: true, board: characters(shown.text), revise } };
}
