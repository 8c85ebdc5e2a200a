// What a simulation is asked to do, checked and completed with its defaults.
import { below, secureChance } from '../core/chance.ts';
import { SetupError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { readSetup } from '../core/moves.ts';
import { type OptionValues, optionsOf, readOptions } from '../core/options.ts';
import { LEVELS, type Level, seatsFor } from '../core/seats.ts';
import { isWhole } from '../core/text.ts';
import { GAMES } from '../games/index.ts';
import { list, message } from '../messages/message.ts';
import { defaultPack, loadPack } from '../packs/catalogue.ts';
import type { LanguageCode } from '../words/languages.ts';
import type { Puzzle } from '../words/puzzle.ts';
import { MAX_PUZZLES } from '../words/setup.ts';
import type { Bot } from './bot.ts';
import { SIMULATED, SIMULATED_NAMES, type SimulatedName } from './games/index.ts';
import type { SimulatedGame } from './games/simulated-game.ts';
import type { POLICIES } from './games/strikes.ts';

const MAX_GAMES = 1_000_000_000;

/** The ways to play Three Strikes that `strikesOdds` has figures for. */
export type Policy = keyof typeof POLICIES;

/** Who takes a seat: a computer player of some level, a policy of Three Strikes, or a bot of your own. */
export type Entrant = Level | Policy | Bot;

export interface SimulationOptions {
  readonly game: SimulatedName;
  /** 100 of the Wheel or the show, and 10,000 of the others, unless given. */
  readonly games?: number | undefined;
  /** The same seed gives the same result. Without one, one is drawn and reported. */
  readonly seed?: string | undefined;
  /** They move one seat on with each game. Unless given: every level for the Wheel or the show, else `hard` alone. */
  readonly players?: readonly Entrant[] | undefined;
  /** For a word game; the language's usual pack unless given. */
  readonly puzzles?: readonly Puzzle[] | undefined;
  readonly language?: LanguageCode | undefined;
  /** The game's own options, as in its setup: `rounds`, which is 3 unless given, `oneStrike` and so on. */
  readonly [option: string]: unknown;
}

export interface Plan {
  readonly game: SimulatedName;
  readonly games: number;
  readonly seed: string;
  readonly players: readonly Entrant[];
  readonly puzzles: readonly Puzzle[];
  readonly language: LanguageCode;
  readonly options: OptionValues;
}

function checkEntrant(game: SimulatedName, entrant: Entrant): void {
  const names = [...LEVELS, ...Object.keys(SIMULATED[game].policies ?? {})];
  if (typeof entrant === 'function' || names.includes(entrant)) return;
  throw new SetupError(
    message('simulation.entrant', { entrant: String(entrant), game: GAMES[game].title, choices: list(names, 'or') }),
  );
}

/** Rejects with a SetupError for a simulation that cannot be run. */
export async function planOf(asked: SimulationOptions): Promise<Plan> {
  if (!SIMULATED_NAMES.includes(asked.game))
    throw new SetupError(message('simulation.game', { choices: list(SIMULATED_NAMES, 'or') }));
  const [game, usual]: [Game, SimulatedGame] = [GAMES[asked.game], SIMULATED[asked.game]];
  const { games = usual.usualGames, players = usual.usualPlayers, language = 'en' } = asked;
  if (!isWhole(games, 1, MAX_GAMES)) throw new SetupError(message('simulation.games', { most: MAX_GAMES }));
  for (const entrant of players) checkEntrant(asked.game, entrant);
  const options = readOptions(game, { ...usual.options, ...optionsOf(game, asked) });
  const puzzles = game.puzzles ? (asked.puzzles ?? (await loadPack(defaultPack(language)))) : [];
  readSetup(game, { ...options, seats: seatsFor(0, players.length), language, puzzles: puzzles.slice(0, MAX_PUZZLES) });
  const seed = asked.seed ?? String(below(secureChance(), 1e9));
  return { game: asked.game, games, seed, players, puzzles, language, options };
}
