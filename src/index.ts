// The library: everything that `import … from 'primetime'` gives, in Node and in a bundler.
import type * as coaching from './core/coach.ts';
import { type EnglishCoach, englishCoach } from './core/english.ts';
import type * as games from './core/game.ts';
import type * as reviews from './core/review.ts';
import * as coaches from './games/coaches.ts';
import type { List, ListOptions } from './packs/list.ts';
import type { Solver } from './solver/index.ts';
import type { LanguageCode } from './words/languages.ts';

export { type Chance, type Die, type Outcome, secureChance, seededChance } from './core/chance.ts';
export { describe, review } from './core/english.ts';
export { SaveError, SetupError } from './core/errors.ts';
export type { Game, Move, Setup, State, View } from './core/game.ts';
export { type Decision, Match } from './core/match.ts';
export type { Skip, TableMove } from './core/moves.ts';
export type { GameRecord, Sender, Step, StoredRecord } from './core/record.ts';
export { LEVELS, type Level, MAX_SEATS, type Member, type Seat, seatsFor } from './core/seats.ts';
export { readSave, type SavedGame, Session, type SessionOptions } from './core/session.ts';
export type { Backstage, OwnView, Snapshot } from './core/snapshot.ts';
export { hilo } from './games/hilo/index.ts';
export { type HiLoOdds, hiloOdds } from './games/hilo/odds.ts';
export type { HiLoMove, HiLoView } from './games/hilo/rules.ts';
export { GAME_NAMES, GAMES, type GameName, gameNamed, openSave } from './games/index.ts';
export { type Growth, millionaire } from './games/millionaire/index.ts';
export { show } from './games/show/index.ts';
export type { Act, ShowMove, ShowSetup, ShowView } from './games/show/rules.ts';
export { type ShowStanding as Standing, showStandings, standings } from './games/show/standings.ts';
export type { Prospect } from './games/strikes/coach.ts';
export { type StrikesSetup, strikes } from './games/strikes/index.ts';
export { type StrikesOdds, strikesOdds } from './games/strikes/odds.ts';
export type { StrikesMove, StrikesView } from './games/strikes/rules.ts';
export { practice, tossup } from './games/tossup/index.ts';
export type { PracticeMove, PracticeSetup, PracticeView } from './games/tossup/practice.ts';
export type { TossUpAnswer, TossUpMove, TossUpOwn, TossUpSetup, TossUpView } from './games/tossup/types.ts';
export { wheel } from './games/wheel/index.ts';
export { type WheelOdds, wheelOdds } from './games/wheel/odds.ts';
export { RULE_SETS, type RuleSet, type RuleSetInput, type RuleSetName, type Wedge } from './games/wheel/rule-sets.ts';
export type { Player, WheelMove, WheelSetup, WheelView } from './games/wheel/types.ts';
export type { Message } from './messages/message.ts';
export { english } from './messages/wording.ts';
export { loadPack, PACKS, type PackId } from './packs/catalogue.ts';
export { type List, ListError, type ListOptions } from './packs/list.ts';
export { nextPuzzles } from './packs/queue.ts';
export { type Bot, BotError, type BotTools } from './simulation/bot.ts';
export { simulate } from './simulation/index.ts';
export type { Entrant, Policy, SimulationOptions } from './simulation/plan.ts';
export type { Average, Interval, PlayerResult, Rate, Simulation } from './simulation/results.ts';
export type { Analysis, Position, Solver, Step as SolverStep } from './solver/index.ts';
export { plainBoard } from './words/board.ts';
export { LANGUAGES, type Language, type LanguageCode } from './words/languages.ts';
export type { Tile } from './words/letters.ts';
export type { Puzzle } from './words/puzzle.ts';
export { type Report, reportOf } from './words/report.ts';

// Inside, a sentence is an id and values. The library gives each one in English.
export type Narration = games.Narration<string>;
export type Advice<M extends games.Move = games.Move> = coaching.Advice<M, string>;
export type Verdict = coaching.Verdict<string>;
export type Coach<V extends games.View = games.View, M extends games.Move = games.Move> = coaching.Coach<V, M, string>;
export type StrikesCoach = EnglishCoach<coaches.Coaches['strikes']>;
export type StrikesAdvice = ReturnType<StrikesCoach['advise']>;
export type Review = reviews.Review<string>;
export type ReviewedStep = reviews.ReviewedStep<string>;
export type SeatReview = reviews.SeatReview<string>;

/** A new coach for the game of that name, and the language of its puzzles. Keep it: it remembers what it has worked out. */
export async function loadCoach<Name extends keyof coaches.Coaches>(
  game: Name,
  language?: string,
): Promise<EnglishCoach<coaches.Coaches[Name]>>;
export async function loadCoach(game: string, language?: string): Promise<Coach>;
export async function loadCoach(game: string, language?: string): Promise<Coach> {
  return englishCoach(await coaches.loadCoach(game, language));
}

/** Reads a word list from its text or its file's bytes. The parsers load on first use. Rejects with a ListError. */
export async function readList(source: string | Uint8Array, options?: ListOptions): Promise<List> {
  return (await import('./packs/read.ts')).readList(source, options);
}

/** Loads a language's phrase solver, by default English. Keep it: it holds no state, and serves any number of games. */
export async function loadSolver(language?: LanguageCode): Promise<Solver> {
  return (await import('./solver/index.ts')).loadSolver(language);
}
