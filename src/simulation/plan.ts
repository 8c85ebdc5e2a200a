// What a simulation is asked to do, checked and completed with its defaults.
import { below, secureChance } from '../core/chance.ts';
import { SetupError } from '../core/errors.ts';
import type { Setup } from '../core/game.ts';
import { readSetup } from '../core/moves.ts';
import { LEVELS, type Level, seatsFor } from '../core/seats.ts';
import { grouped, listed } from '../core/text.ts';
import { GAME_NAMES, GAMES, type GameName } from '../games/index.ts';
import type { StrikesOdds } from '../games/strikes/odds.ts';
import { MAX_PUZZLES } from '../games/wheel/numbers.ts';
import { DEFAULT_PACK, loadPack } from '../packs/catalogue.ts';
import type { Puzzle } from '../words/puzzle.ts';
import type { Bot } from './bot.ts';

export const MAX_GAMES = 1_000_000_000;

/** The ways to play Three Strikes that `strikesOdds` has figures for. */
export type Policy = keyof StrikesOdds;

/** The level that plays each policy. None can play `knowsPrice`, which takes the secret. */
export const POLICY_LEVELS = { best: 'hard', consistent: 'medium', memoryless: 'easy' } as const;

/** Who takes a seat: a computer player of some level, a policy of Three Strikes, or a bot of your own. */
export type Entrant = Level | Policy | Bot;

export interface SimulationOptions {
  readonly game: GameName;
  /** 100 of the Wheel or the show, and 10,000 of the others, unless given. */
  readonly games?: number | undefined;
  /** The same seed gives the same result. Without one, one is drawn and reported. */
  readonly seed?: string | undefined;
  /** They move one seat on with each game. Unless given: every level for the Wheel or the show, else `hard` alone. */
  readonly players?: readonly Entrant[] | undefined;
  /** The rounds of the Wheel; 3 unless given. */
  readonly rounds?: number | undefined;
  /** English puzzles for the Wheel; the default pack unless given. */
  readonly puzzles?: readonly Puzzle[] | undefined;
  readonly oneStrike?: boolean | undefined;
}

export type Plan = { readonly [K in keyof SimulationOptions]-?: Exclude<SimulationOptions[K], undefined> };

export const hasWheel = (game: string) => game === 'wheel' || game === 'show';

function checkEntrant(game: GameName, entrant: Entrant): void {
  const names = [...LEVELS, ...(game === 'strikes' ? [...Object.keys(POLICY_LEVELS), 'knowsPrice'] : [])];
  if (typeof entrant === 'function' || names.includes(entrant)) return;
  throw new SetupError(`"${entrant}" cannot play ${GAMES[game].title}; choose ${listed(names, 'or')}.`);
}

/** Rejects with a SetupError for a simulation that cannot be run. */
export async function planOf(options: SimulationOptions): Promise<Plan> {
  const { game, games = hasWheel(game) ? 100 : 10_000, rounds = 3, oneStrike = false } = options;
  if (!GAME_NAMES.includes(game)) throw new SetupError(`The game is one of ${listed(GAME_NAMES, 'or')}.`);
  if (!Number.isInteger(games) || games < 1 || games > MAX_GAMES) {
    throw new SetupError(`The number of games must be a whole number from 1 to ${grouped(MAX_GAMES)}.`);
  }
  const { players = hasWheel(game) ? LEVELS.toReversed() : ['hard'] } = options;
  for (const entrant of players) checkEntrant(game, entrant);
  const puzzles = hasWheel(game) ? (options.puzzles ?? (await loadPack(DEFAULT_PACK))) : [];
  const setup = { seats: seatsFor(0, players.length), rounds, oneStrike, puzzles: puzzles.slice(0, MAX_PUZZLES) };
  readSetup<Setup>(GAMES[game], setup);
  const seed = options.seed ?? String(below(secureChance(), 1e9));
  return { game, games, seed, players, rounds, puzzles, oneStrike };
}
