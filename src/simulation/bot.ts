// A user's own computer player, and the guard around it.
import { below, type Chance } from '../core/chance.ts';
import type { Coach } from '../core/coach.ts';
import type { Move, View } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { isContestantMove, isMove, readMove } from '../core/moves.ts';
import type { Level } from '../core/seats.ts';
import { message } from '../messages/message.ts';
import { english } from '../messages/wording.ts';

export interface BotTools<M extends Move = Move> {
  /** The name of the game: `strikes`, `hilo`, `wheel` or `show`. */
  readonly game: string;
  /** Like `Math.random`, but it follows the seed. */
  random(): number;
  /** Why a move would be refused now, or null. */
  refusal(move: M): string | null;
  /** The move that a built-in player would make; `hard` unless given. */
  coach(level?: Level): M;
}

/** Gives the move of the seat whose turn it is. Its name is the function's. */
export type Bot<V extends View = View, M extends Move = Move> = {
  // A method's parameters are compared both ways, so a bot typed for one game can enter a simulation.
  choose(view: V, tools: BotTools<M>): M;
}['choose'];

/** A bot threw, never finished a game, or made a move that was refused. */
export class BotError extends Error {
  override name = 'BotError';
}

export const nameOfBot = (bot: Bot) => bot.name || 'your bot';

/** What was thrown, as the end of a sentence. */
export function thrown(cause: unknown): string {
  return `${String(cause).slice(0, 200).replace(/\.$/, '')}.`;
}

/** Freezes a view, which is the game's own, so that a bot cannot change the game by accident. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

function toolsFor({ game, view }: Match, coach: Coach, chance: Chance): BotTools {
  return {
    game: game.name,
    random: () => below(chance, 2 ** 31) / 2 ** 31,
    refusal(input) {
      const move = readMove({ ...game, hostMoves: {} }, input);
      if (!isMove(move)) return english(move);
      const refusal = isContestantMove(game, move)
        ? game.refusal(view, move)
        : message('move.unknown', { game: game.title });
      return refusal && english(refusal);
    },
    coach: (level = 'hard') => coach.play(view, level, chance),
  };
}

function shown(move: unknown): string {
  try {
    return (JSON.stringify(move) ?? 'nothing').slice(0, 80);
  } catch {
    return 'something that is not plain data';
  }
}

/** Makes a bot's move, or throws a BotError that says what went wrong in game `number`. */
export function botMoves(bot: Bot, match: Match, coach: Coach, chance: Chance, number: number): void {
  const where = () => `In game ${number}, ${nameOfBot(bot)}`;
  let move: Move;
  try {
    move = bot(frozen(match.view), toolsFor(match, coach, chance));
  } catch (cause) {
    throw new BotError(`${where()} threw ${thrown(cause)}`, { cause });
  }
  if (move instanceof Promise) {
    move.catch(() => {});
    throw new BotError(`${where()} returned a promise; it must return its move at once, so it cannot be async.`);
  }
  const refusal = match.send(move, match.view.turn as number);
  if (refusal !== null) throw new BotError(`${where()} returned ${shown(move)}, which was refused: ${refusal}`);
}
