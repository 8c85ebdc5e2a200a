// How the Wheel's rounds begin and end, whose turn comes next, and who has won.
import { everySeat } from '../../core/seats.ts';
import { hiddenTiles } from '../../words/board.ts';
import { characters } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { languageOf, lay } from './board.ts';
import { ruleSetOf } from './rule-sets.ts';
import type {
  Player,
  Segment,
  WheelEvent,
  WheelPlayed,
  WheelSecret,
  WheelSetup,
  WheelState,
  WheelView,
} from './types.ts';

type Terms = Pick<WheelView, 'edition' | 'language' | 'rules' | 'bots' | 'rounds' | 'typed'>;
type Progress = Terms &
  Pick<WheelView, 'wedge' | 'round' | 'segment'> & { readonly players: readonly Pick<Player, 'total' | 'kept'>[] };

const UNTRIED = { money: 0, wrong: 0, out: false, prizes: [] } as const;
const OPEN_TO_ALL = { turn: null, phase: 'buzz' } as const;

/**
 * Starts a game.
 * Pre: the setup is valid. Post: the first puzzle is up, and `first` is to play unless a toss-up decides that.
 */
export function start(setup: WheelSetup, first: number, edition: number): WheelState {
  const { seats, rounds, puzzles, language = 'en', typed = false } = setup;
  const rules = ruleSetOf(setup.rules);
  const terms = { edition, language, rules, bots: seats.map(({ bot }) => bot ?? null), rounds, typed };
  const players = seats.map(() => ({ total: 0, kept: [] }));
  const segment = rules.tossUp && seats.length > 1 ? 'tossup' : 'round';
  return deal(
    { puzzles, played: [], first, sheets: [] },
    { ...terms, wedge: null, round: 1, segment, players },
    puzzles[0] as Puzzle,
  );
}

/**
 * Puts a puzzle up.
 * Pre: it hides something. Post: everyone is in, with no round money, and the round starts one seat further on.
 */
function deal(secret: Omit<WheelSecret, 'message'>, progress: Progress, puzzle: Puzzle): WheelState {
  const { text, category = '', clue = '' } = puzzle;
  const players = progress.players.map(({ total, kept }) => ({ ...UNTRIED, total, kept }));
  const turn = (secret.first + progress.round - 1) % players.length;
  const opening = progress.segment === 'tossup' ? OPEN_TO_ALL : ({ turn, phase: 'choose' } as const);
  const sheets = [...secret.sheets, { word: { text, category, clue }, attempts: [] }];
  const game = { ...progress, ...opening, over: false, deal: sheets.length, players, bonus: null };
  const fresh = { replay: false, category, clue, ...lay(text, '', languageOf(progress)), tried: [], recap: [] };
  const again = !progress.typed && (puzzle.again || secret.played.some((played) => played.text === text));
  const last: WheelEvent = again ? { type: 'dealt', again } : { type: 'dealt' };
  return { secret: { ...secret, message: text, sheets }, view: { ...game, ...fresh, last } };
}

/**
 * Finds the kind of puzzle to come.
 * Pre: one has ended and the game has not. Post: the same kind if the host dropped it.
 */
export function nextSegment({ segment, replay, round, rounds }: WheelView): Segment {
  if (replay) return segment;
  return segment === 'round' && round === rounds ? 'bonus' : 'round';
}

/**
 * Finds the number of the round to come.
 * Pre: a puzzle has ended. Post: it moves on only from a round that was played out, and never past the last.
 */
export function nextRound({ segment, replay, round, rounds }: WheelView): number {
  return Math.min(rounds, round + Number(segment === 'round' && !replay));
}

/**
 * Deals the next puzzle: the one given, or else the next in the setup.
 * Pre: a puzzle has ended. Post: the next is in play.
 */
export function dealNext({ secret, view }: WheelState, segment: Segment, puzzle?: Puzzle): WheelState {
  const queued = secret.puzzles[secret.played.length % secret.puzzles.length] as Puzzle;
  return deal(secret, { ...view, segment, round: nextRound(view) }, puzzle ?? queued);
}

/**
 * Finds what a seat would bank by solving now.
 * Pre: a puzzle is in play. Post: its money and the bonus for hidden tiles, or the least win; only a round banks.
 */
export function winnings({ rules, segment, board, players }: WheelView, seat: number): number {
  if (segment !== 'round') return 0;
  return Math.max(rules.leastWin, (players[seat] as Player).money + rules.tileBonus * hiddenTiles(board));
}

/**
 * Notes how a puzzle went.
 * Pre: it is ending. Post: the winner, if any, is down for what they bank.
 */
function playedOf({ secret, view }: WheelState, winner: number | null, skipped: boolean): WheelPlayed {
  const { category, clue, round, segment } = view;
  const banked = winner === null ? 0 : winnings(view, winner);
  return {
    text: secret.message,
    category,
    clue,
    round,
    winner,
    banked,
    ...(skipped && { skipped }),
    ...(segment !== 'round' && { segment }),
  };
}

/**
 * Settles what a puzzle was played for.
 * Pre: it is ending. Post: only the winner, if any, banks and keeps prizes, or starts after a toss-up, or has the bonus.
 */
function award({ secret, view }: WheelState, played: WheelPlayed): WheelState {
  const { winner, banked: money } = played;
  const players = view.players.map((player, seat) =>
    seat === winner
      ? { ...player, money, total: player.total + money, kept: [...player.kept, ...player.prizes] }
      : { ...player, money: 0, prizes: [] },
  );
  const first = view.segment === 'tossup' ? (winner ?? secret.first) : secret.first;
  const bonus = view.bonus && { ...view.bonus, won: winner !== null };
  return { secret: { ...secret, first, played: [...secret.played, played] }, view: { ...view, players, bonus } };
}

/**
 * Ends a puzzle and shows the answer.
 * Pre: it is in play. Post: it is settled; after the last round, or the bonus round if there is one, the game is over.
 */
export function endRound(state: WheelState, winner: number | null, last: WheelEvent): WheelState {
  const { segment, round, rounds, rules } = state.view;
  const replay = last.type === 'dropped';
  const shown = { board: characters(state.secret.message), consonantsLeft: false, vowelsLeft: false };
  const ended = withView(award(state, playedOf(state, winner, replay)), {
    ...shown,
    turn: null,
    phase: 'ended',
    replay,
    last,
  });
  const final = segment === 'bonus' || (segment === 'round' && round === rounds && !rules.bonusRound);
  return final && !replay ? endGame(ended) : ended;
}

/**
 * Ends the game.
 * Pre: the round has ended. Post: the view lists every puzzle played.
 */
export function endGame({ secret, view }: WheelState): WheelState {
  return { secret, view: { ...view, over: true, recap: secret.played } };
}

/**
 * Ends a try in a toss-up or the bonus round.
 * Pre: it is `last.seat`'s turn. Post: a toss-up goes on without them; the bonus round goes on only after a wrong solution.
 */
function endTry(state: WheelState, last: WheelEvent & { seat: number }): WheelState {
  if (state.view.bonus) return last.type === 'wrong' ? withView(state, { last }) : endRound(state, null, last);
  const tried = withPlayer(state, last.seat, { out: true });
  if (tried.view.players.every(({ out }) => out)) return endRound(tried, null, last);
  return withView(tried, { ...OPEN_TO_ALL, last });
}

/**
 * Ends a turn.
 * Pre: it is `last.seat`'s turn. Post: in a round the next player who is still in plays; if all are out, nobody banks.
 */
export function endTurn(state: WheelState, last: WheelEvent & { seat: number }): WheelState {
  if (state.view.segment !== 'round') return endTry(state, last);
  const { players } = state.view;
  for (let ahead = 1; ahead <= players.length; ahead++) {
    const turn = (last.seat + ahead) % players.length;
    if (!players[turn]?.out) return withView(state, { turn, phase: 'choose', last });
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
export function leaders(view: WheelView, among = everySeat(view.players)): number[] {
  const total = (seat: number) => view.players[seat]?.total ?? 0;
  const best = Math.max(...among.map(total));
  return among.filter((seat) => total(seat) === best);
}
