// A room's plan: its defaults, whether it can be played, and the game that it deals.

import { Match } from '../../core/match.ts';
import { initialOptions, readOptions } from '../../core/options.ts';
import { MAX_SEATS, type Seat, seatsFor } from '../../core/seats.ts';
import { hasCoach } from '../../games/coached.ts';
import { GAME_NAMES } from '../../games/index.ts';
import { message } from '../../messages/message.ts';
import { english } from '../../messages/wording.ts';
import { DEFAULT_PACK, findPack, loadPack } from '../../packs/catalogue.ts';
import { freshPuzzles, SPARES } from '../../packs/queue.ts';
import { gameOf, sharesOneSeat } from '../../rooms/plan.ts';
import type { Plan, PublicPlan } from '../../rooms/protocol.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { type Puzzle, puzzleRefusal } from '../../words/puzzle.ts';
import { refusal } from '../errors.ts';
import type { Facts } from './entries.ts';

/** A screen sends names in its own language, so these are for a client that sends none. */
export const defaultPlan = (): Plan => ({
  game: GAME_NAMES[0] as string,
  options: {},
  teams: [1, 2, 3].map((number) => english(message('room.defaultTeam', { number }))),
  sharedSeat: english(message('room.sharedSeat')),
  bots: 0,
  level: 'medium',
  hints: false,
  language: 'en',
  puzzles: { pack: DEFAULT_PACK },
});

const botsIn = (plan: Plan) => (hasCoach(plan.game) ? plan.bots : 0);

export const inOrder = ({ puzzles }: Plan) => 'list' in puzzles && !!puzzles.inOrder;

export async function listOf(plan: Plan): Promise<readonly Puzzle[]> {
  if (!gameOf(plan).puzzles) return [];
  return 'pack' in plan.puzzles ? loadPack(plan.puzzles.pack) : plan.puzzles.list;
}

/** A plan with changes, and with no puzzle twice. Throws a Refusal or a SetupError if it cannot be played. */
export function amend(old: Plan, changes: Partial<Plan> = {}): Plan {
  const changed = { ...old, ...changes };
  const game = gameOf(changed);
  const given = { ...(changed.game === old.game && old.options), ...changes.options };
  const plan = { ...changed, options: { ...initialOptions(game), ...readOptions(game, given) } };
  if (!sharesOneSeat(plan) && plan.teams.length + botsIn(plan) > MAX_SEATS)
    throw refusal('room.seatCount', { most: MAX_SEATS });
  if ('pack' in plan.puzzles) return { ...plan, language: findPack(plan.puzzles.pack)?.language ?? plan.language };
  // The puzzle is named by its place, since the host's screen may be on the projector.
  const unplayable = plan.puzzles.list.findIndex(({ text }) => puzzleRefusal(text, LANGUAGES[plan.language]));
  if (game.puzzles && unplayable >= 0) throw refusal('room.nothingToHide', { number: unplayable + 1 });
  const list = [...new Map(plan.puzzles.list.map((puzzle) => [puzzle.text, puzzle])).values()];
  return { ...plan, puzzles: { ...plan.puzzles, list } };
}

export function publicPlan({ plan, spareTeams }: Facts): PublicPlan {
  const puzzles = 'pack' in plan.puzzles ? plan.puzzles : { size: plan.puzzles.list.length, inOrder: inOrder(plan) };
  return { ...plan, puzzles, spareTeams };
}

/** The game's seats, and each team's place among them. A team with nobody in it sits out, unless all are empty. */
function seating({ plan, members }: Facts): { seats: Seat[]; places: (number | null)[] } {
  if (sharesOneSeat(plan)) return { seats: [{ name: plan.sharedSeat }], places: plan.teams.map(() => 0) };
  const filled = new Set(members.flatMap(({ team }) => team ?? []));
  const seats: Seat[] = [];
  const places = plan.teams.map((name, colour) =>
    filled.size === 0 || filled.has(colour) ? seats.push({ name, colour }) - 1 : null,
  );
  const bots = seatsFor(0, botsIn(plan), plan.level).map((bot, i) => ({ ...bot, colour: plan.teams.length + i }));
  return { seats: [...seats, ...bots], places };
}

/** Starts a game, on cryptographic chance and with puzzles that the room has not played. */
export async function deal(facts: Facts): Promise<{ match: Match; places: (number | null)[] }> {
  const { plan, played } = facts;
  const game = gameOf(plan);
  const { seats, places } = seating(facts);
  const options = { ...initialOptions(game), ...plan.options };
  const words = game.puzzles && {
    language: plan.language,
    puzzles: freshPuzzles(await listOf(plan), game.puzzles.needed(options) + SPARES, played, inOrder(plan)),
  };
  return { match: new Match(game, { ...options, ...words, seats }), places };
}
