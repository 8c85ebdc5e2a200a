// What a game needs to be played in a terminal, and what it has to work with.
import type { Game, Move, Setup, View } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Level, Seat } from '../../core/seats.ts';
import type { Session } from '../../core/session.ts';
import type { Message } from '../../messages/message.ts';
import type { Entrant } from '../../simulation/plan.ts';
import type { LanguageCode } from '../../words/languages.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import type { MenuItem } from '../menu/scene.ts';
import type { Block } from '../report.ts';
import type { Scene } from '../scene.ts';
import type { Style } from '../style.ts';
import type { News, Question, Terminal } from '../terminal.ts';
import type { Words } from '../wording.ts';

/** What was asked for before the game. A dialogue asks for whatever it needs that is left open. */
export interface GameOptions {
  readonly players?: number | undefined;
  /** `ask` puts the question. */
  readonly bots?: number | 'ask' | undefined;
  readonly level?: Level | undefined;
  readonly language?: LanguageCode | undefined;
  /** The puzzles are typed in, rather than dealt from a list. */
  readonly typed?: boolean | undefined;
  readonly anyText?: boolean | undefined;
  readonly coach?: boolean | undefined;
  readonly reveal?: boolean | undefined;
}

export interface PuzzleList {
  readonly puzzles: readonly Puzzle[];
  readonly language: LanguageCode;
}

/** What a session is played with. */
export interface PlayContext {
  readonly terminal: Terminal;
  readonly session: Session;
  readonly options: GameOptions;
  /** Those of the game's own options that were given. */
  readonly given: OptionValues;
  /** The puzzles to deal from. */
  list(): Promise<PuzzleList>;
  /** Called after every move, before anything of it is shown. */
  save(): void;
}

/** A game as it stands, and the words to tell of it in. */
export interface Position<V extends View = View> {
  readonly view: V;
  readonly seats: readonly Seat[];
  readonly t: Words;
  /** What a show's host has put up to be won, if anything. */
  readonly prize?: string;
}

/** How a dialogue asks people for a move. */
export interface TurnPrompt<M extends Move = Move> {
  /** The next answer, trimmed. Requests for help are dealt with on the way. */
  ask(question: Question): Promise<string>;
  confirm(question: string): Promise<boolean>;
  say(lines: readonly string[]): void;
  refuse(reason: string): void;
  /** Makes a move and shows what came of it; or says why it is refused, and gives false. */
  play(move: M): Promise<boolean>;
}

export interface FlagHelp {
  readonly help: string;
  /** Its value can also be kept in a JSON file. */
  readonly file?: boolean;
}

/** What the help says of a game's command. The flags come from the game's own declaration. */
export interface CommandHelp {
  readonly description: string;
  /** What follows `primetime`. */
  readonly examples: readonly string[];
  /** What `--rig` takes, in a game that can be rigged. */
  readonly rig?: string;
  /** More to say of some of the game's own options than their labels do. */
  readonly flags?: Readonly<Record<string, FlagHelp>>;
  /** The program's author is named when it ends. */
  readonly credit?: boolean;
}

/** One of a game's entries in the menu. */
export interface MenuEntry extends MenuItem {
  /** Where it is listed, if not at the top: among the further ways to play, or last, among the tools. */
  readonly section?: 'further' | 'tools';
  /** It starts by asking for a word list. */
  readonly asksForList?: boolean;
  readonly flags?: GameOptions & { readonly pack?: string };
  /** The arguments of a command that it runs in place of a game. */
  readonly command?: readonly string[];
}

export interface OddsReport {
  /** The odds as data, and as they are read. */
  report(style: Style, options: OptionValues): { readonly figures: unknown; readonly blocks: readonly Block[] };
  /** The exact figure that a simulation of this player among `players` should agree with, where there is one. */
  exactly?(entrant: Entrant, players: number, options: OptionValues): string | null;
}

export interface TerminalGame<S extends Setup = Setup, V extends View = View, M extends Move = Move> {
  readonly game: Game<S, V, M>;
  readonly command: CommandHelp;
  readonly menu: readonly MenuEntry[];
  /** For a game with exact odds: the options that change them, and their report. */
  readonly odds?: { readonly options: readonly string[]; load(): Promise<OddsReport> };
  /** Piped input plays one game, and is not asked for another. */
  readonly once?: boolean;

  /** Asks whatever the next game needs. */
  setup(context: PlayContext): Promise<S>;
  scene(position: Position<V>): Scene;
  /** What a new game opens with, given its rules. */
  welcome?(rules: readonly string[], view: V): Pick<News, 'lines' | 'words'>;
  /** The whole of what a transcript prints after a move, given the game's own `lines` on it. */
  words(position: Position<V>, lines: readonly string[], resumed: boolean): string[];
  /** Asks a person for a move. It may give up without one, and is then called again. */
  turn(prompt: TurnPrompt<M>, position: Position<V>): Promise<unknown>;
  /** The same, when it is nobody's turn. Without it, the game goes on once people have read the last result. */
  interval?(prompt: TurnPrompt<M>, position: Position<V>, context: PlayContext): Promise<unknown>;
  /** The rules as they stand now, where they differ from the game's own. */
  rulesNow?(view: V, options: OptionValues): readonly Message[];
  /** What `--reveal` says. */
  reveal?(answer: string): string[];
}
