// Plays a plan's games through the real rules. Each game has its own seed, so any thread can play any game.
import { below, type Chance, seededChance } from '../core/chance.ts';
import type { Coach } from '../core/coach.ts';
import type { Game, Move } from '../core/game.ts';
import { Match } from '../core/match.ts';
import { MAX_STEPS } from '../core/record.ts';
import { LEVELS, type Level, type Seat, seatsFor } from '../core/seats.ts';
import { GAMES } from '../games/index.ts';
import { list } from '../messages/message.ts';
import { english } from '../messages/wording.ts';
import { dealPuzzles } from '../packs/deal.ts';
import { BotError, botMoves, nameOfBot } from './bot.ts';
import { SIMULATED } from './games/index.ts';
import type { Entrant, Plan } from './plan.ts';
import { addScore, emptyTally, type PlayerTally, type Tally } from './tally.ts';

/** A game, or a puzzle, that takes more moves than this is going nowhere. */
const PATIENCE = 2000;

const NEXT = { type: 'next' } as const;

function builtInMove(plan: Plan, entrant: Extract<Entrant, string>, match: Match, coach: Coach, chance: Chance): Move {
  const player = SIMULATED[plan.game].policies?.[entrant] ?? (entrant as Level);
  return typeof player === 'function' ? player(match) : coach.play(match.view, player, chance);
}

const levelOf = (entrant: Entrant | undefined) => LEVELS.find((level) => level === entrant) ?? 'medium';

function neverEnded({ players }: Plan, number: number, moves: number): BotError {
  const bots = english(list(players.flatMap((entrant) => (typeof entrant === 'function' ? [nameOfBot(entrant)] : []))));
  const remedy = bots ? `; check that ${bots} does not repeat a move that gets nowhere` : '';
  return new BotError(`Game ${number} had not ended after ${moves.toLocaleString('en')} moves${remedy}.`);
}

/** Plays one game to its end, with player `(seat + index) % players` in each seat. */
function playOut(plan: Plan, match: Match, coach: Coach, chance: Chance, index: number): void {
  const limit = Math.min(MAX_STEPS, PATIENCE * (match.game.puzzles?.needed(plan.options) ?? 1));
  while (!match.view.over) {
    if (match.step >= limit) throw neverEnded(plan, index + 1, limit);
    const { turn } = match.view;
    const entrant = turn === null ? undefined : plan.players[(turn + index) % plan.players.length];
    if (typeof entrant === 'function') botMoves(entrant, match, coach, chance, index + 1);
    else {
      const refusal = match.send(
        entrant ? builtInMove(plan, entrant, match, coach, chance) : (match.game.timer?.(match.view)?.move ?? NEXT),
      );
      if (refusal !== null) throw new Error(`In game ${index + 1}, a move of ${entrant} was refused: ${refusal}`);
    }
  }
}

/** Plays the games numbered from `first` up to `end`. Throws a BotError. */
export function playGames(plan: Plan, coach: Coach, first: number, end: number): Tally {
  const { seed, options, language, players } = plan;
  const game: Game = GAMES[plan.game];
  const bots = seatsFor(0, players.length);
  // The rules time a computer player's buzz by its seat's level.
  const seatings = players.map((_, shift) =>
    bots.map((bot, seat) => ({ ...bot, bot: levelOf(players[(seat + shift) % players.length]) })),
  );
  const tally = emptyTally(players.length);
  for (let index = first; index < end; index++) {
    const chance = seededChance(`${seed}/${index}/players`);
    const seats = seatings[index % seatings.length] as Seat[];
    const deal = game.puzzles && { count: game.puzzles.needed(options), below: (n: number) => below(chance, n) };
    const setup = { ...options, seats, ...(deal && { language, puzzles: dealPuzzles(plan.puzzles, deal) }) };
    const match = new Match(game, setup, seededChance(`${seed}/${index}`));
    playOut(plan, match, coach, chance, index);
    for (let seat = 0; seat < seats.length; seat++) {
      addScore(
        tally.players[(seat + index) % seats.length] as PlayerTally,
        SIMULATED[plan.game].score(match.view, seat),
      );
    }
    tally.games++;
    tally.moves += match.step;
  }
  return tally;
}
