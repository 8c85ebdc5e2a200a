// What a game's dialogue is, and what it has to work with.
import type { Game, Move, Setup, View } from '../../core/game.ts';
import type { Level, Seat } from '../../core/seats.ts';
import type { Session } from '../../core/session.ts';
import type { LanguageCode } from '../../words/languages.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import type { Scene } from '../scene.ts';
import type { News, Terminal } from '../terminal.ts';

/** What was asked for before the game. A dialogue asks for whatever it needs that is left open. */
export interface GameOptions {
  readonly players?: number | undefined;
  /** `ask` puts the question. */
  readonly bots?: number | 'ask' | undefined;
  readonly level?: Level | undefined;
  readonly rounds?: number | undefined;
  readonly language?: LanguageCode | undefined;
  readonly oneStrike?: boolean | undefined;
  /** The Wheel's messages are typed in, rather than dealt from a list. */
  readonly typed?: boolean | undefined;
  readonly anyText?: boolean | undefined;
  readonly coach?: boolean | undefined;
  readonly reveal?: boolean | undefined;
}

/** One sitting at a game, which may be played many times. */
export interface PlayContext {
  readonly terminal: Terminal;
  readonly session: Session;
  readonly options: GameOptions;
  /** The puzzles to deal from. */
  list(): Promise<readonly Puzzle[]>;
  /** Called after every move, before anything of it is shown. */
  save(): void;
}

/** The contestant's end of a game in play. */
export interface TurnPrompt<M extends Move = Move> {
  /** The next answer, trimmed. Requests for help are dealt with on the way. */
  ask(prompt: string, keys?: readonly string[]): Promise<string>;
  confirm(question: string): Promise<boolean>;
  say(lines: readonly string[]): void;
  refuse(reason: string): void;
  /** Makes a move and shows what came of it; or says why it is refused, and gives false. */
  play(move: M): Promise<boolean>;
}

export interface Dialogue<S extends Setup = Setup, V extends View = View, M extends Move = Move> {
  readonly game: Game<S, V, M>;
  /** Asks whatever the next game needs. */
  setup(context: PlayContext): Promise<S>;
  scene(view: V, seats: readonly Seat[]): Scene;
  /** What a new game opens with. */
  welcome?(view: V): Pick<News, 'lines' | 'words'>;
  /** The whole of what a transcript prints after a move, given the game's own `lines` on it. */
  words(view: V, seats: readonly Seat[], lines: readonly string[], resumed: boolean): string[];
  /** Asks a person for a move. It may give up without one, and is then called again. */
  turn(prompt: TurnPrompt<M>, view: V, seats: readonly Seat[]): Promise<unknown>;
  /** The move that goes on when it is nobody's turn. */
  interval?(context: PlayContext, view: V): Promise<M>;
  /** The rules as they stand now, where they differ from the game's own. */
  rules?(view: V): readonly string[];
  /** What `--reveal` says. */
  reveal?(answer: string): string[];
  /** Piped input plays one game, and is not asked for another. */
  readonly once?: boolean;
}
