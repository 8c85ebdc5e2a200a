// A room's plan: its defaults, whether it can be played, and the game that it deals.
import { randomInt } from 'node:crypto';
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { MAX_SEATS, type Seat, seatsFor } from '../../core/seats.ts';
import { GAMES } from '../../games/index.ts';
import { ENGLISH_ONLY } from '../../games/wheel/wording.ts';
import { DEFAULT_PACK, loadPack } from '../../packs/catalogue.ts';
import { dealPuzzles } from '../../packs/deal.ts';
import { SPARES } from '../../packs/queue.ts';
import type { Plan, PublicPlan } from '../../rooms/protocol.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { type Puzzle, puzzleRefusal } from '../../words/puzzle.ts';
import { Refusal } from '../errors.ts';
import type { Facts } from './room.ts';

export const DEFAULT_PLAN: Plan = {
  game: 'show',
  teams: ['Team 1', 'Team 2', 'Team 3'],
  bots: 0,
  level: 'medium',
  rounds: 3,
  language: 'en',
  oneStrike: false,
  hints: false,
  puzzles: { pack: DEFAULT_PACK },
};

const needsPuzzles = ({ game }: Plan) => game === 'wheel' || game === 'show';

async function listOf(plan: Plan): Promise<readonly Puzzle[]> {
  if (!needsPuzzles(plan)) return [];
  return 'pack' in plan.puzzles ? loadPack(plan.puzzles.pack) : plan.puzzles.list;
}

/** A plan with changes, and with no puzzle twice. Rejects with a Refusal if it cannot be played. */
export async function amend(old: Plan, changes: Partial<Plan> = {}): Promise<Plan> {
  const plan = { ...old, ...changes };
  const language = LANGUAGES[plan.language];
  if (plan.game !== 'strikes' && plan.teams.length + plan.bots > MAX_SEATS) {
    throw new Refusal(`Teams and computer players can take at most ${MAX_SEATS} seats together.`);
  }
  if (needsPuzzles(plan) && plan.bots > 0 && plan.language !== 'en') throw new Refusal(ENGLISH_ONLY);
  // The puzzle is named by its place, since the host's screen may be on the projector.
  const unplayable = (await listOf(plan)).findIndex(({ text }) => puzzleRefusal(text, language));
  if (unplayable >= 0) {
    const which = 'pack' in plan.puzzles ? 'The built-in packs have' : `Puzzle ${unplayable + 1} of the list has`;
    throw new Refusal(`${which} no ${language.name} letters to hide.`);
  }
  if ('pack' in plan.puzzles) return plan;
  const list = [...new Map(plan.puzzles.list.map((puzzle) => [puzzle.text, puzzle])).values()];
  return { ...plan, puzzles: { ...plan.puzzles, list } };
}

export function publicPlan(plan: Plan): PublicPlan {
  const { puzzles } = plan;
  return { ...plan, puzzles: 'pack' in puzzles ? puzzles : { size: puzzles.list.length, inOrder: !!puzzles.inOrder } };
}

/** The game's seats, and each team's place among them. A team with nobody in it sits out, unless all are empty. */
function seating({ plan, members }: Facts): { seats: Seat[]; places: (number | null)[] } {
  if (plan.game === 'strikes') return { seats: [{ name: 'The room' }], places: plan.teams.map(() => 0) };
  const seats: Seat[] = [];
  const places = plan.teams.map((name, team) =>
    members.length === 0 || members.some((member) => member.team === team) ? seats.push({ name }) - 1 : null,
  );
  return { seats: [...seats, ...seatsFor(0, plan.bots, plan.level)], places };
}

/** Starts a game, on cryptographic chance and with puzzles that the room has not played. */
export async function deal(facts: Facts): Promise<{ match: Match; places: (number | null)[] }> {
  const { plan, played } = facts;
  const { rounds, language, oneStrike } = plan;
  const { seats, places } = seating(facts);
  const inOrder = 'list' in plan.puzzles && !!plan.puzzles.inOrder;
  const below = (n: number) => randomInt(n);
  const puzzles = dealPuzzles(await listOf(plan), { count: rounds + SPARES, played, inOrder, below });
  // Each game's own schema keeps the fields that it uses.
  const setup = { seats, rounds, language, oneStrike, puzzles };
  return { match: new Match(GAMES[plan.game] as Game, setup), places };
}
