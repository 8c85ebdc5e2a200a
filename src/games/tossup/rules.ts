// The rules of Toss-up as the room sees it: tiles turn one by one, teams may buzz, and then the word is shown.
import type { Chance } from '../../core/chance.ts';
import { type Company, GAME_OVER, type Played, type Timer } from '../../core/game.ts';
import { NO_SUCH_SEAT } from '../../core/moves.ts';
import type { Members } from '../../core/seats.ts';
import { scores } from '../../core/sheets.ts';
import { type Message, message } from '../../messages/message.ts';
import { spellingOf, TRIES } from '../../words/attempts.ts';
import { characters } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { BEATS } from './options.ts';
import { rescored } from './scores.ts';
import { blankTiles, turnTile } from './tiles.ts';
import type {
  AnswerSheet,
  TossUpEvent,
  TossUpMove,
  TossUpSecret,
  TossUpSetup,
  TossUpState,
  TossUpView,
} from './types.ts';

/** Before the first tile, there are two beats to settle and this long for each character of the clue. */
const READING_MS = 50;
/** After the last tile, there are four beats and this long for each character to be typed. */
const TYPING_MS = 400;

type Progress = Pick<TossUpView, 'language' | 'exactAccents' | 'pace' | 'rounds' | 'teams' | 'leaders'>;

export const sheetOf = ({ sheets }: TossUpSecret) => sheets.at(-1) as AnswerSheet;

export function withSheet(
  secret: TossUpSecret,
  change: Partial<AnswerSheet>,
  round = secret.sheets.length,
): TossUpSecret {
  return { ...secret, sheets: secret.sheets.map((sheet, i) => (i === round - 1 ? { ...sheet, ...change } : sheet)) };
}

export function start(setup: TossUpSetup): TossUpState {
  const { seats, language = 'en', pace = 'normal', exactAccents = false } = setup;
  const puzzles = setup.puzzles.slice(0, setup.rounds);
  const teams = seats.map(() => ({ total: 0, gained: 0, wrong: 0 }));
  return deal(
    { puzzles, sheets: [], totals: new Map() },
    { language, exactAccents, pace, rounds: puzzles.length, teams, leaders: [] },
  );
}

function deal(secret: Omit<TossUpSecret, 'before'>, progress: Progress): TossUpState {
  const { again, ...word } = secret.puzzles[secret.sheets.length] as Puzzle;
  const sheets = [...secret.sheets, { word, attempts: [] }];
  const teams = progress.teams.map((team) => ({ ...team, wrong: 0 }));
  const open = { turn: null, over: false, phase: 'open', buzzed: null, right: null, recap: [] } as const;
  const last: TossUpEvent = again ? { type: 'dealt', again } : { type: 'dealt' };
  return {
    secret: { ...secret, sheets, before: { teams, leaders: progress.leaders } },
    view: { ...progress, ...open, ...blankTiles(word, progress.language), round: sheets.length, teams, last },
  };
}

export function timer({ phase, buzzed, turned, turnable, pace, clue, board }: TossUpView): Timer<TossUpMove> | null {
  if (phase !== 'open' || buzzed !== null) return null;
  const beat = BEATS[pace];
  if (turned === turnable)
    return { move: { type: 'reveal' }, after: 4 * beat + Math.min(board.length, 30) * TYPING_MS };
  return { move: { type: 'turn' }, after: turned === 0 ? 2 * beat + clue.length * READING_MS : beat };
}

export function refusal(view: TossUpView, move: TossUpMove): Message | null {
  const shown = view.phase === 'revealed';
  if (move.type === 'accept') return move.round < view.round + Number(shown) ? null : message('tossup.stillOpen');
  if (view.over) return GAME_OVER;
  if (move.type === 'finish') return null;
  if (move.type === 'next') return shown ? null : message('tossup.stillOpen');
  if (shown) return message('attempt.late');
  if (move.type === 'buzz') return buzzRefusal(view, move.seat);
  if (move.type === 'judge')
    return view.buzzed !== null && (move.seat ?? view.buzzed) === view.buzzed ? null : message('tossup.noBuzz');
  return move.type === 'turn' && view.turned === view.turnable ? message('tossup.noMoreTiles') : null;
}

function buzzRefusal({ teams, buzzed }: TossUpView, seat: number): Message | null {
  const team = teams[seat];
  if (!team) return NO_SUCH_SEAT;
  if (buzzed !== null) return message('tossup.buzzedFirst');
  return team.wrong < TRIES ? null : message('attempt.noneLeft');
}

export function play(state: TossUpState, move: TossUpMove, chance: Chance, { members }: Company): TossUpState {
  const { secret, view } = state;
  switch (move.type) {
    case 'turn': {
      const { place, ...tiles } = turnTile(view, sheetOf(secret).word.text, chance);
      return { secret, view: { ...view, ...tiles, last: { type: 'turned', place } } };
    }
    case 'buzz':
      return { secret, view: { ...view, buzzed: move.seat, last: { type: 'buzzed', seat: move.seat } } };
    case 'judge':
      return judge(state, move.right, members);
    case 'accept':
      return accept(state, move.round, move.text, members);
    case 'reveal':
      return reveal(state, { type: 'revealed' }, members);
    case 'finish':
      return end(reveal(state, { type: 'finished' }, members));
    case 'next':
      return deal(secret, view);
  }
}

/** A right answer wins the word. A wrong one uses a try, and the tiles go on unless no team has one left. */
function judge({ secret, view }: TossUpState, right: boolean, members: Members): TossUpState {
  const seat = view.buzzed as number;
  const won = { seat, points: view.points };
  if (right) return reveal({ secret: withSheet(secret, { won }), view }, { type: 'solved', ...won }, members);
  const teams = view.teams.map((team, i) => (i === seat ? { ...team, wrong: team.wrong + 1 } : team));
  const last = { type: 'wrong', seat } as const;
  const state = { secret, view: { ...view, teams, buzzed: null, last } };
  return teams.every(({ wrong }) => wrong === TRIES) ? reveal(state, last, members) : state;
}

function reveal({ secret, view }: TossUpState, last: TossUpEvent, members: Members): TossUpState {
  const board = characters(sheetOf(secret).word.text);
  const shown = rescored({ secret, view: { ...view, phase: 'revealed', buzzed: null, board, last } }, members);
  return view.round === view.rounds ? end(shown) : shown;
}

function end({ secret, view }: TossUpState): TossUpState {
  const recap = secret.sheets.map(
    ({ word, won }, i): Played => ({ ...word, round: i + 1, winner: won?.seat ?? null, banked: won?.points ?? 0 }),
  );
  return { secret, view: { ...view, over: true, recap } };
}

/** The view says how many it counts for, and never what they typed. While a word is open, the scores wait for it. */
function accept({ secret, view }: TossUpState, round: number, text: string, members: Members): TossUpState {
  const given = (secret.sheets[round - 1] as AnswerSheet).attempts;
  const same = new Set(given.filter((answer) => !scores(answer) && spellingOf(answer.text) === spellingOf(text)));
  const attempts = given.map((answer) => (same.has(answer) ? { ...answer, mark: 'right' as const } : answer));
  const last = { type: 'accepted', count: same.size } as const;
  const accepted = { secret: withSheet(secret, { attempts }, round), view: { ...view, last } };
  return view.phase === 'revealed' ? rescored(accepted, members) : accepted;
}
