// How the Wheel's rounds begin and end, whose turn comes next, and who has won.

import type { Played } from '../../core/game.ts';
import { characters } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { languageOf, lay } from './board.ts';
import type { Player, WheelEvent, WheelSecret, WheelSetup, WheelState, WheelView } from './types.ts';

type Progress = Pick<WheelView, 'edition' | 'language' | 'rounds' | 'typed' | 'wedge' | 'round'> & {
  readonly players: readonly Pick<Player, 'total'>[];
};

/**
 * Starts a game.
 * Pre: the setup is valid. Post: the first puzzle is up, and `first` is to play.
 */
export function start(setup: WheelSetup, first: number, edition: number): WheelState {
  const { seats, rounds, puzzles, language = 'en', typed = false } = setup;
  const progress = {
    edition,
    language,
    rounds,
    typed,
    wedge: null,
    round: 1,
    players: seats.map(() => ({ total: 0 })),
  };
  return deal({ puzzles, played: [], first, sheets: [] }, progress, puzzles[0] as Puzzle);
}

/**
 * Puts a puzzle up.
 * Pre: it hides something. Post: everyone is in, with no round money, and the round starts one seat further on.
 */
function deal(secret: Omit<WheelSecret, 'message'>, progress: Progress, puzzle: Puzzle): WheelState {
  const { edition, language, rounds, typed, wedge, round } = progress;
  const { text, category = '', clue = '' } = puzzle;
  const players = progress.players.map(({ total }) => ({ money: 0, total, wrong: 0, out: false }));
  const turn = (secret.first + round - 1) % players.length;
  const sheets = [...secret.sheets, { word: { text, category, clue }, attempts: [] }];
  const game = { turn, over: false, edition, language, rounds, typed, wedge, round, deal: sheets.length, players };
  const fresh = { replay: false, category, clue, ...lay(text, '', languageOf(progress)), tried: [], recap: [] };
  const again = !typed && (puzzle.again || secret.played.some((played) => played.text === text));
  const last: WheelEvent = again ? { type: 'dealt', again } : { type: 'dealt' };
  return { secret: { ...secret, message: text, sheets }, view: { ...game, ...fresh, phase: 'choose', last } };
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
 * Notes how a puzzle went.
 * Pre: its round is ending. Post: the winner, if any, is down for their money of this round.
 */
function playedOf({ secret, view }: WheelState, winner: number | null, skipped: boolean): Played {
  const { category, clue, round } = view;
  const banked = winner === null ? 0 : (view.players[winner] as Player).money;
  return { text: secret.message, category, clue, round, winner, banked, ...(skipped && { skipped }) };
}

/**
 * Ends the round and shows the answer.
 * Pre: a round is in play. Post: only the winner, if any, has banked; after the last round the game is over.
 */
export function endRound(state: WheelState, winner: number | null, last: WheelEvent): WheelState {
  const { secret, view } = state;
  const replay = last.type === 'dropped';
  const players = view.players.map((player, seat) =>
    seat === winner ? { ...player, total: player.total + player.money } : { ...player, money: 0 },
  );
  const shown = { board: characters(secret.message), consonantsLeft: false, vowelsLeft: false };
  const noted = { secret: { ...secret, played: [...secret.played, playedOf(state, winner, replay)] }, view };
  const ended = withView(noted, { ...shown, turn: null, phase: 'ended', replay, players, last });
  return view.round === view.rounds && !replay ? endGame(ended) : ended;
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
export function withPlayer(state: WheelState, seat: number, change: Partial<Player>): WheelState {
  const players = state.view.players.map((player, i) => (i === seat ? { ...player, ...change } : player));
  return withView(state, { players });
}

/**
 * Changes the view.
 * Pre: none. Post: the secret is as it was.
 */
export function withView({ secret, view }: WheelState, change: Partial<WheelView>): WheelState {
  return { secret, view: { ...view, ...change } };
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
