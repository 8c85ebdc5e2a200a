// The rules of a turn at the Wheel: spin and call, buy a vowel, or solve.

import type { Chance } from '../../core/chance.ts';
import type { Company } from '../../core/game.ts';
import { hiddenTiles } from '../../words/board.ts';
import { keyOf } from '../../words/letters.ts';
import { languageOf, lay } from './board.ts';
import { BANKRUPT, LOSE_A_TURN, VOWEL_PRICE, WEDGES } from './numbers.ts';
import { current, overrules } from './refusals.ts';
import { endGame, endRound, endTurn, next, withPlayer, withView } from './rounds.ts';
import { overrule, settle, solve } from './solving.ts';
import type { WheelHostMove, WheelMove, WheelState } from './types.ts';

/**
 * Makes a move.
 * Pre: it is not refused. Post: the new state; the old one is unchanged.
 */
export function play(state: WheelState, move: WheelMove, chance: Chance, company?: Company): WheelState {
  const seat = state.view.turn as number;
  if (move.type === 'spin') return spin(state, seat, chance);
  if (move.type === 'call') return callConsonant(state, seat, move.letter);
  if (move.type === 'buy') return buyVowel(state, seat, move.letter);
  if (move.type === 'solve') return solve(state, seat, move, company?.mover);
  if (move.type === 'pass') return endTurn(state, { type: 'passed', seat });
  if (move.type === 'giveUp') return endTurn(withPlayer(state, seat, { out: true }), { type: 'gaveUp', seat });
  return host(state, seat, move as WheelHostMove);
}

/**
 * Spins the wheel.
 * Pre: a consonant is hidden. Post: 0 takes the round's money and the turn, 21 the turn; any other waits for a call.
 */
function spin(state: WheelState, seat: number, chance: Chance): WheelState {
  const wedge = chance.roll(WEDGES);
  const last = { type: 'spun', seat, wedge } as const;
  if (wedge === BANKRUPT) return endTurn(withPlayer(withView(state, { wedge }), seat, { money: 0 }), last);
  if (wedge === LOSE_A_TURN) return endTurn(withView(state, { wedge }), last);
  return withView(state, { wedge, phase: 'call', last });
}

/**
 * Turns the tiles of a letter.
 * Pre: the letter has an uncalled key. Post: the key is called, and `last` says how many tiles it turned.
 */
function reveal(state: WheelState, type: 'called' | 'bought', seat: number, typed: string) {
  const { secret, view } = state;
  const letter = keyOf(typed, languageOf(view)) as string;
  const laid = lay(secret.message, view.called + letter, languageOf(view));
  const last = { type, seat, letter, found: hiddenTiles(view.board) - hiddenTiles(laid.board) };
  return { last, revealed: withView(state, { ...laid, phase: 'choose', last }) };
}

/**
 * Calls a consonant for the spin.
 * Pre: a spin is waiting. Post: each tile found pays the spin; if there is none, the turn ends.
 */
function callConsonant(state: WheelState, seat: number, letter: string): WheelState {
  const { last, revealed } = reveal(state, 'called', seat, letter);
  if (last.found === 0) return endTurn(revealed, last);
  return withPlayer(revealed, seat, { money: current(state.view).money + last.found * (state.view.wedge as number) });
}

/**
 * Buys a vowel.
 * Pre: the player has $10 this round. Post: it is paid once, and the turn goes on, found or not.
 */
function buyVowel(state: WheelState, seat: number, letter: string): WheelState {
  const { revealed } = reveal(state, 'bought', seat, letter);
  return withPlayer(revealed, seat, { money: current(state.view).money - VOWEL_PRICE });
}

/**
 * Ends the game early.
 * Pre: it is not over. Post: the totals stand; nobody banks a round that was in play.
 */
function finish(state: WheelState): WheelState {
  const last = { type: 'finished' } as const;
  return endGame(state.view.phase === 'ended' ? withView(state, { last }) : endRound(state, null, last));
}

/**
 * Makes one of the host's moves.
 * Pre: it is not refused. Post: the new state.
 */
function host(state: WheelState, seat: number, move: WheelHostMove): WheelState {
  if (move.type === 'next') return next(state, move.puzzle);
  if (move.type === 'judge' && overrules(state.view, move)) return overrule(state, move.seat as number);
  if (move.type === 'judge') return settle(state, seat, move.right);
  if (move.type === 'skip') return endTurn(state, { type: 'skipped', seat, late: !!move.late });
  if (move.type === 'drop') return endRound(state, null, { type: 'dropped' });
  if (move.type !== 'score') return finish(state);
  const corrected = withPlayer(state, move.seat, { money: move.money, total: move.total });
  return withView(corrected, { last: { type: 'scored', seat: move.seat } });
}
