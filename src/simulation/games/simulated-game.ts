// What a game needs in order to be simulated.
import type { Move, View } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Level } from '../../core/seats.ts';
import type { Unit } from '../../messages/message.ts';

/** What can happen to a player in a game. A tie for first place is not a win. */
export type Feat = 'wins' | 'ties' | 'cars';

export type Score = { readonly value: number } & { readonly [F in Feat]?: boolean };

export interface Measure {
  /** What a score's value counts: `guesses`. */
  readonly name: string;
  /** The same, to head a column. */
  readonly heading: string;
  /** Set when it is an amount won. */
  readonly unit?: Unit;
}

export interface SimulatedGame<V extends View = View> {
  /** The game's options that a simulation takes, each with its value unless it is given. */
  readonly options: OptionValues;
  readonly usualGames: number;
  readonly usualPlayers: readonly Level[];
  /** Named ways to play besides the levels: the level that plays each, or a player who is shown the secret. */
  readonly policies?: Readonly<Record<string, Level | ((match: Match) => Move)>>;
  measure(options: OptionValues): Measure;
  /** The feats worth reporting for this many players. */
  feats(players: number, options: OptionValues): readonly Feat[];
  score(view: V, seat: number): Score;
}
