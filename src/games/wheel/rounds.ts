// How the Wheel's rounds begin and end, whose turn comes next, and who has won.

import { characters } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { languageOf, lay } from './board.ts';
import type { Played, Player, WheelEvent, WheelSecret, WheelSetup, WheelState, WheelView } from './types.ts';

type Standing = Pick<WheelView, 'language' | 'rounds' | 'typed' | 'wedge' | 'round'> & {
  readonly players: readonly Pick<Player, 'total'>[];
};

/**
 * Starts a game.
 * Pre: the setup is valid. Post: the first puzzle is up, and `first` is to play.
 */
export function start(setup: WheelSetup, first: number): WheelState {
  const { seats, rounds, puzzles, language = 'en', typed = false } = setup;
  const standing = { language, rounds, typed, wedge: null, round: 1, players: seats.map(() => ({ total: 0 })) };
  return deal({ puzzles, played: [], first }, standing, puzzles[0] as Puzzle);
}

/**
 * Puts a puzzle up.
 * Pre: it hides something. Post: everyone is in, with no round money, and the round starts one seat further on.
 */
function deal(secret: Omit<WheelSecret, 'message'>, standing: Standing, puzzle: Puzzle): WheelState {
  const { language, rounds, typed, wedge, round } = standing;
  const { text, category = '', clue = '' } = puzzle;
  const players = standing.players.map(({ total }) => ({ money: 0, total, wrong: 0, out: false }));
  const turn = (secret.first + round - 1) % players.length;
  const game = { turn, over: false, language, rounds, typed, wedge, round, players, recap: [] };
  const fresh = { replay: false, category, clue, ...lay(text, '', languageOf(standing)), tried: [] };
  return {
    secret: { ...secret, message: text },
    view: { ...game, ...fresh, phase: 'choose', last: { type: 'dealt' } },
  };
}

/**
 * Finds the number of the round to come.
 * Pre: a round has ended. Post: the same round if the host dropped its puzzle.
 */
export function nextRound(view: WheelView): number {
  return view.round + Number(!view.replay);
}

/**
 * Deals the next puzzle: the one given, or else the next in the setup.
 * Pre: a round has ended and the game has not. Post: the next round is in play.
 */
export function next({ secret, view }: WheelState, puzzle?: Puzzle): WheelState {
  const queued = secret.puzzles[secret.played.length % secret.puzzles.length] as Puzzle;
  return deal(secret, { ...view, round: nextRound(view) }, puzzle ?? queued);
}

/**
 * Ends the round and shows the answer.
 * Pre: a round is in play. Post: only the winner, if any, has banked; after the last round the game is over.
 */
export function endRound({ secret, view }: WheelState, winner: number | null, last: WheelEvent): WheelState {
  const { category, clue, round } = view;
  const banked = winner === null ? 0 : (view.players[winner] as Player).money;
  const played: Played[] = [...secret.played, { text: secret.message, category, clue, round, winner, banked }];
  const players = view.players.map((player, seat) =>
    seat === winner ? { ...player, total: player.total + banked } : { ...player, money: 0 },
  );
  const shown = { board: characters(secret.message), consonantsLeft: false, vowelsLeft: false };
  const replay = last.type === 'dropped';
  const ended = {
    secret: { ...secret, played },
    view: { ...view, ...shown, turn: null, phase: 'ended', replay, players, last },
  } as const;
  return round === view.rounds && !replay ? endGame(ended) : ended;
}

/**
 * Ends the game.
 * Pre: the round has ended. Post: the view lists every puzzle played.
 */
export function endGame({ secret, view }: WheelState): WheelState {
  return { secret, view: { ...view, over: true, recap: secret.played } };
}

/**
 * Ends a turn.
 * Pre: it is `last.seat`'s turn. Post: the next player who is still in plays; if all are out, nobody banks.
 */
export function endTurn(state: WheelState, last: WheelEvent & { seat: number }): WheelState {
  const { players } = state.view;
  for (let ahead = 1; ahead <= players.length; ahead++) {
    const turn = (last.seat + ahead) % players.length;
    if (!players[turn]?.out) return { secret: state.secret, view: { ...state.view, turn, phase: 'choose', last } };
  }
  return endRound(state, null, last);
}

/**
 * Changes one player.
 * Pre: `seat` is a seat. Post: nothing else has changed.
 */
export function withPlayer({ secret, view }: WheelState, seat: number, change: Partial<Player>): WheelState {
  return {
    secret,
    view: { ...view, players: view.players.with(seat, { ...(view.players[seat] as Player), ...change }) },
  };
}

/**
 * Finds the leaders among some seats, or among all.
 * Pre: none. Post: every one of them that has the highest total.
 */
export function leaders(view: WheelView, among = view.players.map((_, seat) => seat)): number[] {
  const total = (seat: number) => view.players[seat]?.total ?? 0;
  const best = Math.max(...among.map(total));
  return among.filter((seat) => total(seat) === best);
}
