// Plays a plan's games through the real rules. Each game has its own seed, so any thread can play any game.
import { below, type Chance, seededChance } from '../core/chance.ts';
import type { Coach } from '../core/coach.ts';
import type { Game, Move } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { MAX_STEPS } from '../core/record.ts';
import { type Level, seatsFor } from '../core/seats.ts';
import { count, listed } from '../core/text.ts';
import { GAMES } from '../games/index.ts';
import { digitAt, POSITIONS } from '../games/strikes/price.ts';
import type { StrikesMove, StrikesView } from '../games/strikes/rules.ts';
import { dealPuzzles } from '../packs/deal.ts';
import { BotError, botMoves, nameOfBot } from './bot.ts';
import { type Entrant, hasWheel, type Plan, POLICY_LEVELS } from './plan.ts';
import { SCORING } from './scoring.ts';
import { addScore, emptyTally, type PlayerTally, type Tally } from './tally.ts';

/** A game, or a round of the Wheel, that takes more moves than this is going nowhere. */
const PATIENCE = 2000;

const NEXT = { type: 'next' } as const;

/** The one player who is shown the secret, to measure how much of Three Strikes is luck alone. */
function knowingThePrice(match: Match): StrikesMove {
  const { hand } = match.view as StrikesView;
  if (hand === null) return { type: 'pick' };
  const price = Number(match.backstage().answer.slice(1));
  return { type: 'place', position: POSITIONS.find((position) => digitAt(price, position) === hand) as number };
}

function builtInMove(entrant: Extract<Entrant, string>, match: Match, coach: Coach, chance: Chance): Move {
  if (entrant === 'knowsPrice') return knowingThePrice(match);
  const level = entrant in POLICY_LEVELS ? POLICY_LEVELS[entrant as keyof typeof POLICY_LEVELS] : (entrant as Level);
  return coach.play(match.view, level, chance);
}

function neverEnded({ players }: Plan, number: number, moves: number): BotError {
  const bots = listed(players.flatMap((entrant) => (typeof entrant === 'function' ? [nameOfBot(entrant)] : [])));
  const remedy = bots ? `; check that ${bots} does not repeat a move that gets nowhere` : '';
  return new BotError(`Game ${number} had not ended after ${count(moves, 'move')}${remedy}.`);
}

/** Plays one game to its end, with player `(seat + index) % players` in each seat. */
function playOut(plan: Plan, match: Match, coach: Coach, chance: Chance, index: number): void {
  const limit = Math.min(MAX_STEPS, PATIENCE * (hasWheel(plan.game) ? plan.rounds : 1));
  while (!match.view.over) {
    if (match.step >= limit) throw neverEnded(plan, index + 1, limit);
    const { turn } = match.view;
    const entrant = turn === null ? undefined : plan.players[(turn + index) % plan.players.length];
    if (typeof entrant === 'function') botMoves(entrant, match, coach, chance, index + 1);
    else {
      const refusal = match.send(entrant ? builtInMove(entrant, match, coach, chance) : NEXT);
      if (refusal !== null) throw new Error(`In game ${index + 1}, a move of ${entrant} was refused: ${refusal}`);
    }
  }
}

/** Plays the games numbered from `first` up to `end`. Throws a BotError. */
export function playGames(plan: Plan, coach: Coach, first: number, end: number): Tally {
  const { seed, rounds, oneStrike, players } = plan;
  const game: Game = GAMES[plan.game];
  const seats = seatsFor(0, players.length);
  const tally = emptyTally(players.length);
  for (let index = first; index < end; index++) {
    const chance = seededChance(`${seed}/${index}/players`);
    const deal = { count: rounds, below: (n: number) => below(chance, n) };
    const setup = { seats, rounds, oneStrike, puzzles: hasWheel(plan.game) ? dealPuzzles(plan.puzzles, deal) : [] };
    const match = new Match(game, setup, seededChance(`${seed}/${index}`));
    playOut(plan, match, coach, chance, index);
    for (let seat = 0; seat < seats.length; seat++) {
      addScore(tally.players[(seat + index) % seats.length] as PlayerTally, SCORING[plan.game].score(match.view, seat));
    }
    tally.games++;
    tally.moves += match.step;
  }
  return tally;
}
