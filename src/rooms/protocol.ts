// What a room's server and its screens say to each other.
import type { Move } from '../core/game.ts';
import type { Level } from '../core/seats.ts';
import type { SavedGame } from '../core/session.ts';
import type { Backstage, Snapshot } from '../core/snapshot.ts';
import type { GameName } from '../games/index.ts';
import type { PackId } from '../packs/catalogue.ts';
import type { LanguageCode } from '../words/languages.ts';
import type { Puzzle } from '../words/puzzle.ts';

export const MAX_MEMBERS = 60;
/** The most puzzles in a host's list. */
export const MAX_LIST = 1000;
export const CODE_LENGTH = 5;

/** A room's code as the server knows it, however it was typed. */
export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

/** What a room plays. */
export interface Plan {
  readonly game: GameName;
  /** The names of 1 to 6 teams. Teams and bots together take at most 6 seats. */
  readonly teams: readonly string[];
  /** Three Strikes has one seat, which the whole room shares, so it leaves bots out. */
  readonly bots: number;
  readonly level: Level;
  readonly rounds: number;
  readonly language: LanguageCode;
  readonly oneStrike: boolean;
  readonly hints: boolean;
  readonly puzzles: { readonly pack: PackId } | { readonly list: readonly Puzzle[]; readonly inOrder?: boolean };
}

/** A plan as everyone may see it: of the host's list, only the size. */
export interface PublicPlan extends Omit<Plan, 'puzzles'> {
  readonly puzzles: { readonly pack: PackId } | { readonly size: number; readonly inOrder: boolean };
}

export interface Member {
  /** From 1, and never used twice in a room. */
  readonly id: number;
  readonly name: string;
  /** Whether their phone is connected. */
  readonly present: boolean;
}

export interface Team {
  readonly name: string;
  /** Null in the lobby, and for a team that was empty at the start. In Three Strikes every team holds seat 0. */
  readonly seat: number | null;
  readonly members: readonly Member[];
}

export type You = { readonly role: 'host' | 'watcher' } | { readonly role: 'player'; readonly id: number };

/** What will happen by itself if nobody moves. */
export interface Countdown {
  /** `room` is the room standing in for an absent host: it brings on the next round, or skips a team that has gone. */
  readonly by: 'bot' | 'clock' | 'room';
  /** Counted from when this state arrived. */
  readonly ms: number;
}

export interface RoomState {
  readonly code: string;
  /** Nobody new can join. */
  readonly locked: boolean;
  readonly plan: PublicPlan;
  readonly teams: readonly Team[];
  readonly hostPresent: boolean;
  /** The id of the one member who may move now, if any. The host always may. */
  readonly go: number | null;
  /** How many games the room has started. */
  readonly gameNumber: number;
  /** Null in the lobby. */
  readonly snapshot: Snapshot | null;
  readonly due: Countdown | null;
  readonly you: You;
  /** Null unless this is a host who asked for it and a game is on. */
  readonly backstage: Backstage | null;
  /** Where phones can reach the app, likeliest first, each ending in a slash. Empty if only this machine can. */
  readonly addresses: readonly string[];
}

/** `team` is a place in `teams`, and `member` is an id. */
export type HostAction =
  /** Starts the next game, or goes back to the lobby; either one ends a game that is on. */
  | { readonly type: 'start' | 'lobby'; readonly plan?: Partial<Plan> }
  | { readonly type: 'lock' | 'hints'; readonly on: boolean }
  | { readonly type: 'remove'; readonly member: number }
  | { readonly type: 'rename'; readonly member: number; readonly name: string }
  | { readonly type: 'assign'; readonly member: number; readonly team: number }
  | { readonly type: 'close' };

/** `removed` (by the host) and `gone` (there is no such room, or no longer) are final. */
export type Status = 'connecting' | 'live' | 'offline' | 'removed' | 'gone';

/** What a screen is told on every change. */
export interface Feed {
  readonly status: Status;
  /** The latest state, which is kept while offline. Null until the first one arrives. */
  readonly state: RoomState | null;
  /** One sentence on why the status is `offline`, `removed` or `gone`. */
  readonly why: string | null;
}

/** What a connection shows to enter a room. With no token it watches. */
export interface Ticket {
  readonly code: string;
  readonly token?: string | undefined;
  /** Asks for the secrets, which only a host is given. */
  readonly backstage?: boolean | undefined;
}

/** The answer to a request: what it asked for, or one sentence on why not. */
export type Reply<T> = T | { readonly refusal: string };

/** The parts of a room's state that have changed. The first on each connection is the whole of it. */
export type Update = Partial<RoomState>;

/** What a client can ask, and what each request gives. */
export interface Requests {
  create(plan: Partial<Plan>): { readonly code: string; readonly hostToken: string };
  join(request: { code: string; name: string }): { readonly code: string; readonly token: string };
  /** `gameNumber` and `step` name the state that the move answers, so that a repeat counts once. */
  move(request: { gameNumber: number; step: number; move: Move }): { readonly update?: Update };
  act(request: { gameNumber: number; action: HostAction }): object;
  save(request: null): { readonly saved: SavedGame };
  /** Does nothing but show each end that the other is there. */
  awake(request: null): object;
}

export interface ServerEvents {
  update(update: Update): void;
  /** The server is about to close the connection. After `offline` it is worth trying again. */
  end(status: 'offline' | 'removed' | 'gone', why: string): void;
  /** Asks whether the phone is awake. Any message says that it is. */
  knock(): void;
}

/** The answer to `GET ./health`. Its HTTP status is 503 while the store is unreachable. */
export interface Health {
  readonly app: 'primetime';
  readonly rooms: boolean;
  readonly addresses: readonly string[];
}
