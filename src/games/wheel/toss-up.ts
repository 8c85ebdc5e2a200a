// The toss-up that decides who starts: letters turn by themselves until someone buzzes, or types it on a phone.
import { anyOf, type Chance } from '../../core/chance.ts';
import { everySeat, type Level, type Member } from '../../core/seats.ts';
import { type Sheet, scores } from '../../core/sheets.ts';
import { characters, keyOf } from '../../words/letters.ts';
import { languageOf, lay, shareUp } from './board.ts';
import { endRound, withView } from './rounds.ts';
import type { WheelState, WheelView } from './types.ts';

/** Letters stop turning once this share of the tiles is up. */
const LAST_SHARE = 2 / 3;

/** The share of the tiles that must be up before a computer player buzzes. */
const BUZZES_AT: Readonly<Record<Level, number>> = { hard: 0.5, medium: 0.6, easy: LAST_SHARE };

/**
 * Says whether the next beat could turn a letter.
 * Pre: a toss-up is in play. Post: false once two thirds of the tiles are up.
 */
export function lettersToTurn(view: WheelView): boolean {
  return shareUp(view) < LAST_SHARE;
}

/**
 * Finds the seat of the first member to have typed the solution in private.
 * Pre: a toss-up is in play. Post: null if nobody has, among those of `members` whose seats are still in.
 */
export function firstRight({ secret, view }: WheelState, members: readonly Member[]): number | null {
  const seats = (secret.sheets.at(-1) as Sheet).attempts
    .filter(scores)
    .map((attempt) => members.find(({ id, removed }) => id === attempt.member && !removed)?.seat ?? null);
  return seats.find((seat) => seat !== null && view.players[seat]?.out === false) ?? null;
}

/**
 * Gives a seat the floor.
 * Pre: letters are turning, and the seat is not out. Post: it must solve or pass, and the letters wait.
 */
export function buzz(state: WheelState, seat: number): WheelState {
  return withView(state, { turn: seat, phase: 'answer', last: { type: 'buzzed', seat } });
}

/**
 * Finds the computer players that would buzz now.
 * Pre: a toss-up is in play. Post: of those that are in and have seen enough, the quickest.
 */
function readyBots(view: WheelView): number[] {
  const needs = view.bots.map((level, seat) =>
    level && !view.players[seat]?.out ? BUZZES_AT[level] : Number.POSITIVE_INFINITY,
  );
  const least = Math.min(...needs);
  return shareUp(view) < least ? [] : everySeat(needs).filter((seat) => needs[seat] === least);
}

/**
 * Turns the tiles of one hidden letter, which chance picks.
 * Pre: a tile is hidden. Post: the letter counts as called.
 */
function turnLetter(state: WheelState, chance: Chance): WheelState {
  const { secret, view } = state;
  const hidden = characters(secret.message).filter((_, place) => view.board[place] === null);
  const letter = keyOf(anyOf(chance, hidden), languageOf(view)) as string;
  return withView(state, {
    ...lay(secret.message, view.called + letter, languageOf(view)),
    last: { type: 'turned', letter },
  });
}

/**
 * Lets a beat of time go by.
 * Pre: letters are turning. Post: a member has won, a computer player has buzzed, a letter has turned, or time is up.
 */
export function tossUpBeat(state: WheelState, chance: Chance, members: readonly Member[]): WheelState {
  const seat = firstRight(state, members);
  if (seat !== null) return endRound(state, seat, { type: 'solved', seat });
  const bots = readyBots(state.view);
  if (bots.length > 0) return buzz(state, anyOf(chance, bots));
  return lettersToTurn(state.view) ? turnLetter(state, chance) : endRound(state, null, { type: 'timeUp' });
}
