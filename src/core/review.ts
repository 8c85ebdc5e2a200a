// A game looked back on: each move that still stands beside the coach's, and what was luck and what was skill.

import { list, type Message, message } from '../messages/message.ts';
import type { Coach, Verdict } from './coach.ts';
import type { Game, Move, Narration, Setup, View } from './game.ts';
import { Match } from './match.ts';
import { isContestantMove, isPrivateMove, isTableMove } from './moves.ts';
import type { StoredRecord } from './record.ts';
import { everySeat, nameOf, type Seat } from './seats.ts';
import { worded } from './snapshot.ts';

export interface ReviewedStep<Text = Message> {
  /** Its number in the record, from 1. Numbers that were undone are missing. */
  readonly step: number;
  /** Who made it; null for the host. */
  readonly seat: number | null;
  /** What the contestant had to go on, in a game that has a board. */
  readonly board?: string;
  readonly narration: Narration<Text>;
  /** Null for the host's moves, and where the coach cannot help. */
  readonly verdict: Verdict<Text> | null;
}

export interface SeatReview<Text = Message> {
  readonly seat: number;
  readonly name: string;
  /** How many of the seat's decisions were of each quality. */
  readonly skill: { readonly best: number; readonly fine: number; readonly mistake: number };
  /** How often chance was kind to it, and unkind. */
  readonly luck: { readonly good: number; readonly bad: number };
  /** Both, in words. */
  readonly summary: Text;
}

/** Plain data, which holds only what the contestants have seen. */
export interface Review<Text = Message> {
  readonly game: string;
  readonly over: boolean;
  readonly steps: readonly ReviewedStep<Text>[];
  readonly seats: readonly SeatReview<Text>[];
  /** Why some moves have no verdict, if the coach could not judge them. */
  readonly note: Text | null;
}

interface StandingMove<V, M> {
  readonly step: number;
  readonly before: V;
  readonly move: M;
  readonly after: V;
}

/** Replays a record, and keeps the public moves that no undo took back. */
function standingMoves<V extends View, M extends Move>(game: Game<Setup, V, M>, record: StoredRecord) {
  const match = Match.replay(game, { ...record, steps: [] });
  const moves: StandingMove<V, M>[] = [];
  for (const step of record.steps) {
    const before = match.view;
    match.apply(step);
    const { steps } = match.record;
    const move = steps.at(-1)?.move as M;
    if (!isTableMove(move) && !isPrivateMove(game, move))
      moves.push({ step: steps.length, before, move, after: match.view });
    // An undo returns to the very view that an earlier move was made from.
    else if (match.view !== before) moves.length = moves.map((made) => made.before).lastIndexOf(match.view);
  }
  return { match, moves };
}

function skillOf({ best, fine, mistake }: SeatReview['skill']): Message {
  const kinds = [
    best > 0 && message('review.best', { count: best }),
    fine > 0 && message('review.fine', { count: fine }),
    mistake > 0 && message('review.mistakes', { count: mistake }),
  ];
  return message('review.decisions', { count: best + fine + mistake, kinds: list(kinds.filter((kind) => !!kind)) });
}

function luckOf({ good, bad }: SeatReview['luck']): Message {
  if (good + bad === 0) return message('review.noLuck');
  return message('review.luck', { overall: good === bad ? 'even' : good > bad ? 'lucky' : 'unlucky', good, bad });
}

function summarise(verdicts: readonly Verdict<unknown>[]): Omit<SeatReview, 'seat' | 'name'> {
  const skill = { best: 0, fine: 0, mistake: 0 };
  const luck = { good: 0, bad: 0 };
  for (const verdict of verdicts) {
    if (verdict.skill) skill[verdict.skill]++;
    if (verdict.luck) luck[verdict.luck]++;
  }
  const both = message('review.summary', { skill: skillOf(skill), luck: luckOf(luck) });
  return { skill, luck, summary: verdicts.length > 0 ? both : skillOf(skill) };
}

/**
 * Reviews a game, finished or not, in the words of its coach; `word` puts the rest into the same.
 * Throws a SaveError if the record is damaged.
 */
export function reviewIn<V extends View, M extends Move, Text>(
  game: Game<Setup, V, M>,
  record: StoredRecord,
  coach: Pick<Coach<V, M, Text>, 'judge'>,
  word: (message: Message, seats: readonly Seat[]) => Text,
): Review<Text> {
  const { match, moves } = standingMoves(game, record);
  const say = (what: Message) => word(what, match.seats);
  // A clock's ticks have nothing to say.
  const told = ({ move, after }: StandingMove<V, M>) =>
    isContestantMove(game, move) || game.narrate(after, match.seats).lines.length > 0;
  let note: Message | null = null;
  const steps = moves.filter(told).map(({ step, before, move, after }): ReviewedStep<Text> => {
    const seat = isContestantMove(game, move) ? before.turn : null;
    const refusal = seat === null ? null : (game.coachRefusal?.(before) ?? null);
    note ??= refusal;
    const verdict = seat === null || refusal ? null : coach.judge(before, move, after);
    const board = seat !== null && game.board?.(before);
    return { step, seat, ...(board && { board }), narration: worded(game.narrate(after, match.seats), say), verdict };
  });
  const seats = everySeat(match.seats).map((seat) => {
    const { summary, ...counts } = summarise(steps.flatMap((step) => (step.seat === seat && step.verdict) || []));
    return { seat, name: nameOf(match.seats, seat), ...counts, summary: say(summary) };
  });
  return { game: game.name, over: match.view.over, steps, seats, note: note && say(note) };
}

/** Reviews a game as messages, for a screen to word. */
export function reviewGame<V extends View, M extends Move>(
  game: Game<Setup, V, M>,
  record: StoredRecord,
  coach: Coach<V, M>,
): Review {
  return reviewIn(game, record, coach, (what) => what);
}
