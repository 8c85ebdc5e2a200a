// A game looked back on: each move that still stands beside the coach's, and what was luck and what was skill.
import type { Coach, Verdict } from './coach.ts';
import type { Game, Move, Narration, Setup, View } from './game.ts';
import { Match } from './match.ts';
import { isContestantMove, isTableMove } from './moves.ts';
import type { StoredRecord } from './record.ts';
import { everySeat, nameOf, type Seat } from './seats.ts';
import { count, listed } from './text.ts';

export interface ReviewedStep {
  /** Its number in the record, from 1. Numbers that were undone are missing. */
  readonly step: number;
  /** Who made it; null for the host. */
  readonly seat: number | null;
  readonly narration: Narration;
  /** Null for the host's moves, and where the coach cannot help. */
  readonly verdict: Verdict | null;
}

export interface SeatReview {
  readonly seat: number;
  readonly name: string;
  /** How many of the seat's decisions were of each quality. */
  readonly skill: { readonly best: number; readonly fine: number; readonly mistake: number };
  /** How often chance was kind to it, and unkind. */
  readonly luck: { readonly good: number; readonly bad: number };
  /** Both, in words. */
  readonly summary: string;
}

/** Plain data, which holds only what the contestants have seen. */
export interface Review {
  readonly game: string;
  readonly over: boolean;
  readonly steps: readonly ReviewedStep[];
  readonly seats: readonly SeatReview[];
  /** Why some moves have no verdict, if the coach could not judge them. */
  readonly note: string | null;
}

interface Standing<V, M> {
  readonly step: number;
  readonly before: V;
  readonly move: M;
  readonly after: V;
}

/** Replays a record, and keeps the moves that no undo took back. */
function standing<V extends View, M extends Move>(game: Game<Setup, V, M>, record: StoredRecord) {
  const match = Match.replay(game, { ...record, steps: [] });
  const moves: Standing<V, M>[] = [];
  for (const step of record.steps) {
    const before = match.view;
    match.apply(step);
    const move = match.record.steps.at(-1)?.move as M;
    if (!isTableMove(move)) moves.push({ step: match.step, before, move, after: match.view });
    // An undo returns to the very view that an earlier move was made from.
    else if (move.type === 'undo') moves.length = moves.findLastIndex((made) => made.before === match.view);
  }
  return { match, moves };
}

function skillInWords({ best, fine, mistake }: SeatReview['skill']): string {
  const decisions = best + fine + mistake;
  if (decisions === 0) return 'No decisions to judge.';
  const kinds = [best && `${best} best`, fine && `${fine} fine`, mistake && count(mistake, 'mistake')];
  return `${count(decisions, 'decision')}: ${listed(kinds.filter(Boolean))}.`;
}

function luckInWords({ good, bad }: SeatReview['luck']): string {
  if (good + bad === 0) return 'No good breaks, and no bad.';
  const overall = good === bad ? 'Even luck' : good > bad ? 'Lucky' : 'Unlucky';
  return `${overall}: ${count(good, 'good break')} and ${bad} bad.`;
}

function summarise(steps: readonly ReviewedStep[], seats: readonly Seat[], seat: number): SeatReview {
  const skill = { best: 0, fine: 0, mistake: 0 };
  const luck = { good: 0, bad: 0 };
  const verdicts = steps.flatMap((step) => (step.seat === seat && step.verdict ? [step.verdict] : []));
  for (const verdict of verdicts) {
    if (verdict.skill) skill[verdict.skill]++;
    if (verdict.luck) luck[verdict.luck]++;
  }
  const summary = verdicts.length > 0 ? `${skillInWords(skill)} ${luckInWords(luck)}` : skillInWords(skill);
  return { seat, name: nameOf(seats, seat), skill, luck, summary };
}

/** Reviews a game, finished or not. Throws a SaveError if the record is damaged. */
export function review<V extends View, M extends Move>(
  game: Game<Setup, V, M>,
  record: StoredRecord,
  coach: Coach<V, M>,
): Review {
  const { match, moves } = standing(game, record);
  let note: string | null = null;
  const steps = moves.map(({ step, before, move, after }): ReviewedStep => {
    const seat = isContestantMove(game, move) ? before.turn : null;
    const refusal = seat === null ? null : (game.coachRefusal?.(before) ?? null);
    note ??= refusal;
    const verdict = seat === null || refusal ? null : coach.judge(before, move, after);
    return { step, seat, narration: game.narrate(after, match.seats), verdict };
  });
  const seats = everySeat(match.seats).map((seat) => summarise(steps, match.seats, seat));
  return { game: game.name, over: match.view.over, steps, seats, note };
}
