// The rules of solving: a typed solution, the host's word on a spoken one, and the host's acceptance of a near miss.
import type { Member } from '../../core/seats.ts';
import { type Attempt, type Mark, scores } from '../../core/sheets.ts';
import { filledIn, markOf } from '../../words/judge.ts';
import { sameSolution } from '../../words/letters.ts';
import { fingerprint, languageOf } from './board.ts';
import { current } from './refusals.ts';
import { endRound, endTurn, withPlayer, withView } from './rounds.ts';
import { withAttempt } from './tries.ts';
import type { Rejected, Solve, WheelState } from './types.ts';

/**
 * Marks a solution.
 * Pre: a round is in play. Post: it is judged as typed; with `blanks`, the missing letters alone will also do.
 */
function marked({ secret, view }: WheelState, { text, blanks }: Solve): { text: string; mark: Mark } {
  const language = languageOf(view);
  const byFirstEdition = (whole: string) => (sameSolution(whole, secret.message, language) ? 'right' : 'wrong');
  const mark = (whole: string) =>
    view.edition === 1 ? byFirstEdition(whole) : markOf(whole, secret.message, language);
  const filled = blanks && mark(text) === 'wrong' && filledIn(view.board, text, view.called, language);
  return { text: filled || text, mark: mark(filled || text) };
}

/**
 * Tries a typed solution.
 * Pre: it is `seat`'s turn. Post: it is judged; the view keeps a fingerprint of a wrong one, and never its text.
 */
export function solve(state: WheelState, seat: number, move: Solve, mover?: Member): WheelState {
  const result = marked(state, move);
  const attempt = mover && { member: mover.id, ...result };
  const noted = attempt ? { ...state, secret: withAttempt(state.secret, attempt) } : state;
  if (scores(result)) return settle(noted, seat, true);
  return settle(withView(noted, { tried: [...state.view.tried, fingerprint(result.text)] }), seat, false, attempt);
}

/**
 * Settles a solution, typed or spoken.
 * Pre: it is `seat`'s turn. Post: a right one wins the round; a wrong one ends the turn, and the last allowed puts the player out.
 */
export function settle(state: WheelState, seat: number, right: boolean, attempt?: Attempt): WheelState {
  if (right) return endRound(state, seat, { type: 'solved', seat });
  const player = current(state.view);
  const wrong = player.wrong + 1;
  const noted = { ...state, secret: { ...state.secret, rejected: { player, board: state.view.board, attempt } } };
  return endTurn(withPlayer(noted, seat, { wrong, out: !state.view.bonus && wrong === state.view.rules.tries }), {
    type: 'wrong',
    seat,
  });
}

/**
 * Accepts the solution that was just rejected.
 * Pre: the last event was `seat`'s wrong solution. Post: it wins the round with the money that it had then.
 */
export function overrule({ secret, view }: WheelState, seat: number): WheelState {
  const { player, board, attempt } = secret.rejected as Rejected;
  const accepted = (one: Attempt): Attempt => (one === attempt ? { ...one, mark: 'right' } : one);
  const sheets = secret.sheets.map(({ word, attempts }) => ({ word, attempts: attempts.map(accepted) }));
  const played = view.phase === 'ended' ? secret.played.slice(0, -1) : secret.played;
  const reopened = { secret: { ...secret, sheets, played }, view: { ...view, board } };
  return endRound(withPlayer(reopened, seat, player), seat, { type: 'solved', seat });
}
