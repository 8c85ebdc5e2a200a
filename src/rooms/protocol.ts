// What a room's server and its screens say to each other.
import type { Move } from '../core/game.ts';
import type { Level } from '../core/seats.ts';
import type { SavedGame } from '../core/session.ts';
import type { Backstage, OwnView, Snapshot } from '../core/snapshot.ts';
import type { Message } from '../messages/message.ts';
import type { PackId } from '../packs/catalogue.ts';
import type { LanguageCode } from '../words/languages.ts';
import type { Puzzle } from '../words/puzzle.ts';

export const MAX_MEMBERS = 300;
/** The most puzzles in a host's list. */
export const MAX_LIST = 1000;
/** The most rooms that one `check` asks about. */
export const MAX_CHECKED = 50;
/** A phone is told the names in its own team while there are at most this many. */
export const MAX_TEAMMATES = 12;
export const CODE_LENGTH = 5;

/** A room's code as the server knows it, however it was typed. */
export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

/** What a room plays. */
export interface Plan {
  /** The name of a game, or of another way to play one. */
  readonly game: string;
  /** By the game's own table of options. One that a change leaves out stays as it was, unless the game changes. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The names of 1 to 6 teams. A team's place here is its colour. Teams and bots together take at most 6 seats. */
  readonly teams: readonly string[];
  /** The name of the seat in a game of one seat, which the whole room shares. Such a game leaves bots out. */
  readonly sharedSeat: string;
  readonly bots: number;
  readonly level: Level;
  readonly hints: boolean;
  /** The alphabet of the puzzles. A built-in pack has its own. */
  readonly language: LanguageCode;
  readonly puzzles: { readonly pack: PackId } | { readonly list: readonly Puzzle[]; readonly inOrder?: boolean };
}

/** A plan as everyone may see it: of the host's list, only the size. */
export interface PublicPlan extends Omit<Plan, 'puzzles'> {
  readonly puzzles: { readonly pack: PackId } | { readonly size: number; readonly inOrder: boolean };
  /** The names of teams that were taken away, in order: the next team to be added had the first. */
  readonly spareTeams: readonly string[];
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
  /** Null in the lobby, and for a team that was empty at the start. In a game of one seat every team holds seat 0. */
  readonly seat: number | null;
  /** How many it has, and how many of them are connected. */
  readonly size: number;
  readonly present: number;
  /** Whole for a host or a watcher. A phone gets only its own team's, and none beyond `MAX_TEAMMATES`. */
  readonly members: readonly Member[];
}

export type You =
  | { readonly role: 'host' | 'watcher' }
  /** `team` is a place in `teams`. */
  | { readonly role: 'player'; readonly id: number; readonly name: string; readonly team: number }
  /** Has asked to join, and waits for the host to admit them. */
  | { readonly role: 'applicant'; readonly id: number; readonly name: string };

/** Who can join: anyone, those whom the host admits, or nobody. */
export type Admission = 'open' | 'ask' | 'locked';

/** Whom play waits for. */
export type Waiting =
  /** The one member who may move now. The host always may. */
  | { readonly for: 'member'; readonly seat: number; readonly id: number; readonly name: string }
  /** A `team` has the turn and no phone present: the host can play for it, skip it, or move somebody into it. */
  | { readonly for: 'team' | 'bot'; readonly seat: number }
  /** The `host` is to bring on what is next or end a pause; with `everyone`, all may answer at once. */
  | { readonly for: 'host' | 'everyone' };

/** What will happen by itself if nobody moves. */
export interface Countdown {
  /**
   * `timer` is the game's own. `room` is the room standing in for an absent host: it brings on the next round, or
   * skips a team that has gone.
   */
  readonly by: 'bot' | 'clock' | 'timer' | 'room';
  /** Counted from when this state arrived. */
  readonly ms: number;
}

export interface RoomState {
  readonly code: string;
  readonly admission: Admission;
  readonly plan: PublicPlan;
  readonly teams: readonly Team[];
  /** Those who wait to be admitted, oldest first. Empty for all but the host. */
  readonly applicants: readonly Member[];
  readonly hostPresent: boolean;
  /** Null in the lobby, and once the game is over. */
  readonly waiting: Waiting | null;
  /** How many games the room has started. */
  readonly gameNumber: number;
  /** Null in the lobby. */
  readonly snapshot: Snapshot | null;
  readonly due: Countdown | null;
  readonly you: You;
  /** A player's private view, in a game that has them. Null for everyone else. */
  readonly own: OwnView | null;
  /** The counts of private moves, for a host or a watcher, a few times a second. Null for a phone. */
  readonly tally: unknown;
  /** Null unless this is a host who asked for it and a game is on. */
  readonly backstage: Backstage | null;
  /** Where phones can reach the app, likeliest first, each ending in a slash. Empty if only this machine can. */
  readonly addresses: readonly string[];
}

/** `team` is a place in `teams`, and a member is named by id. */
export type HostAction =
  /** Starts the next game, or goes back to the lobby; either one ends a game that is on. */
  | { readonly type: 'start' | 'lobby'; readonly plan?: Partial<Plan> }
  | { readonly type: 'hints'; readonly on: boolean }
  /** Opening the room admits all who wait. */
  | { readonly type: 'admission'; readonly admission: Admission }
  /** Removing an applicant turns them down. */
  | { readonly type: 'admit' | 'remove'; readonly members: readonly number[] }
  | { readonly type: 'rename'; readonly member: number; readonly name: string }
  /** Refused for a team that has no seat in the game that is on. */
  | { readonly type: 'assign'; readonly member: number; readonly team: number }
  /** Removes all whose phones are not connected. */
  | { readonly type: 'clearAway' }
  /** Removes everyone, goes back to the lobby, unlocks it, and starts the list afresh. */
  | { readonly type: 'newClass' }
  | { readonly type: 'close' };

/**
 * Why a ticket does not let its holder in. After the first three its token is of no more use. The others say only that
 * this server cannot use it now, as when it runs on another data folder or a link was cut short: keep the token.
 */
export type Ending =
  | 'closed' // by the host, while this connection was in it
  | 'removed' // by the host
  | 'left'
  | 'gone' // the server has no room with that code
  | 'unrecognised' // the room is there, and does not know the token
  | 'damaged';

/** An ending is final: the connection does not try again. */
export type Status = 'connecting' | 'live' | 'offline' | Ending;

/** What a screen is told on every change. */
export interface Feed {
  readonly status: Status;
  /** The latest state, which is kept while offline. Null until the first one arrives. */
  readonly state: RoomState | null;
  /** Why the status is `offline` or an ending. */
  readonly why: Message | null;
}

/** What a connection shows to enter a room. With no token it watches. */
export interface Ticket {
  readonly code: string;
  readonly token?: string | undefined;
  /** Asks for the secrets, which only a host is given. */
  readonly backstage?: boolean | undefined;
}

/** How a kept ticket stands. A room that does not know the token is `gone`, so that checks cannot search for rooms. */
export type TicketCheck =
  | { readonly status: Ending }
  | {
      readonly status: 'live';
      readonly you: You;
      readonly game: string;
      /** Whether a game is on and not over. */
      readonly playing: boolean;
      readonly members: number;
    };

/** The state that a move's maker saw. */
export interface Seen {
  readonly gameNumber: number;
  readonly step: number;
}

/** The answer to a request: what it asked for, or why not. Only `room.unsure` leaves open whether it was done. */
export type Reply<T> = T | { readonly refusal: Message };

/** The parts of a room's state that have changed. The first on each connection is the whole of it. */
export type Update = Partial<RoomState>;

/** What a client can ask, and what each request gives. A repeat has the same `id` or `token`, and counts once. */
export interface Requests {
  create(plan: Partial<Plan>): { readonly code: string; readonly hostToken: string };
  join(request: { code: string; name: string; token: string }): { readonly code: string; readonly token: string };
  check(tickets: readonly Ticket[]): { readonly checks: readonly TicketCheck[] };
  move(request: Seen & { id: string; move: Move }): { readonly update?: Update };
  act(request: { gameNumber: number; id: string; action: HostAction }): object;
  leave(request: null): object;
  save(request: null): { readonly saved: SavedGame };
  /** Does nothing but show each end that the other is there. */
  awake(request: null): object;
}

export interface ServerEvents {
  update(update: Update): void;
  /** The server is about to close the connection. After `offline` it is worth trying again. */
  end(status: 'offline' | Ending, why: Message): void;
  /** Asks whether the phone is awake. Any message says that it is. */
  ping(): void;
}

/** The answer to `GET ./health`. Its HTTP status is 503 while the store cannot be written to. */
export interface Health {
  readonly app: 'primetime';
  readonly rooms: boolean;
  readonly addresses: readonly string[];
  /** Whether other machines can connect. If it is `offered`, a host here may turn it on: `POST ./lan` with a Ticket. */
  readonly lan: 'on' | 'offered' | 'off';
}
