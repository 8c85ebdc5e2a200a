// The rules of a turn at the Wheel: spin and call, buy a vowel, or solve.

import type { Chance } from '../../core/chance.ts';
import type { Company } from '../../core/game.ts';
import { hiddenTiles } from '../../words/board.ts';
import { keyOf } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { languageOf, lay } from './board.ts';
import { beginBonus, bonusBeat, finalistOf, pickLetter } from './bonus.ts';
import { current, overrules } from './refusals.ts';
import { dealNext, endGame, endRound, endTurn, nextSegment, withPlayer, withView } from './rounds.ts';
import { overrule, settle, solve } from './solving.ts';
import { buzz, tossUpBeat } from './toss-up.ts';
import type { WheelHostMove, WheelMove, WheelState } from './types.ts';
import { isHazard, landedOn, spinDie } from './wedges.ts';

/**
 * Makes a move.
 * Pre: it is not refused. Post: the new state; the old one is unchanged.
 */
export function play(state: WheelState, move: WheelMove, chance: Chance, company?: Company): WheelState {
  const seat = state.view.turn as number;
  if (move.type === 'spin') return spin(state, seat, chance);
  if (move.type === 'call') return (state.view.bonus ? pickLetter : callLetter)(state, seat, move.letter);
  if (move.type === 'buy') return buyVowel(state, seat, move.letter);
  if (move.type === 'solve') return solve(state, seat, move, company?.mover);
  if (move.type === 'pass') return endTurn(state, { type: 'passed', seat });
  if (move.type === 'giveUp') return endTurn(withPlayer(state, seat, { out: true }), { type: 'gaveUp', seat });
  if (move.type === 'beat')
    return state.view.bonus ? bonusBeat(state) : tossUpBeat(state, chance, [...(company?.members.values() ?? [])]);
  return host(state, seat, move as WheelHostMove);
}

/**
 * Spins the wheel.
 * Pre: a spin could find something. Post: a hazard ends the turn, and Bankrupt takes the round's winnings too; any other
 * wedge waits for a call.
 */
function spin(state: WheelState, seat: number, chance: Chance): WheelState {
  const last = { type: 'spun', seat, wedge: chance.roll(spinDie(state.view.rules)) } as const;
  const spun = withView(state, { wedge: last.wedge, phase: 'call', last });
  const wedge = landedOn(spun.view);
  if (!isHazard(wedge)) return spun;
  return endTurn(wedge === 'bankrupt' ? withPlayer(spun, seat, { money: 0, prizes: [] }) : spun, last);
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
 * Calls a letter for the spin.
 * Pre: a spin is waiting. Post: each tile found pays the spin, or its prize is held once; if there is none, the turn ends.
 */
function callLetter(state: WheelState, seat: number, letter: string): WheelState {
  const { last, revealed } = reveal(state, 'called', seat, letter);
  if (last.found === 0) return endTurn(revealed, last);
  const { money, prizes } = current(state.view);
  const wedge = landedOn(state.view) as number | { prize: string };
  if (typeof wedge === 'number') return withPlayer(revealed, seat, { money: money + last.found * wedge });
  return withPlayer(revealed, seat, { prizes: [...new Set([...prizes, wedge.prize])] });
}

/**
 * Buys a vowel.
 * Pre: the player has its price this round. Post: it is paid once, and the turn goes on, found or not.
 */
function buyVowel(state: WheelState, seat: number, letter: string): WheelState {
  const { revealed } = reveal(state, 'bought', seat, letter);
  return withPlayer(revealed, seat, { money: current(state.view).money - (state.view.rules.vowelPrice as number) });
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
 * Goes on to the next puzzle.
 * Pre: one has ended and the game has not. Post: the next is in play.
 */
function next(state: WheelState, puzzle?: Puzzle): WheelState {
  const segment = nextSegment(state.view);
  return segment === 'bonus' ? beginBonus(state, finalistOf(state), puzzle) : dealNext(state, segment, puzzle);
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
  if (move.type === 'buzz') return buzz(state, move.seat);
  if (move.type === 'drop') return endRound(state, null, { type: 'dropped' });
  if (move.type !== 'score') return finish(state);
  const corrected = withPlayer(state, move.seat, { money: move.money, total: move.total });
  return withView(corrected, { last: { type: 'scored', seat: move.seat } });
}
