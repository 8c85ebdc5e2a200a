// What is stored of a room: a log whose first entry is the whole room, and whose others are changes to it.
import type { StoredRecord, StoredStep } from '../../core/record.ts';
import type { Admission, Plan } from '../../rooms/protocol.ts';

/** Who is connected, or who asked for a change: a member's id, or one of the two below. */
export type Who = number;
export const HOST = 0;
export const WATCHER = -1;

export interface Player {
  readonly id: number;
  readonly name: string;
  /** Null while they wait to be admitted. */
  readonly team: number | null;
  readonly key: string;
}

export type Departure = 'removed' | 'left';

/** All that changes seldom. It is replaced rather than changed, so a new object means that there is news. */
export interface Facts {
  readonly plan: Plan;
  /** The names of teams that were taken away. */
  readonly spareTeams: readonly string[];
  readonly hostKey: string;
  readonly admission: Admission;
  /** In the order that they joined. */
  readonly members: readonly Player[];
  /** The keys of the latest to go, oldest first, so that each can be told why their token no longer works. */
  readonly departed: readonly (readonly [key: string, how: Departure])[];
  /** How many have ever joined. */
  readonly joined: number;
  readonly gameNumber: number;
  /** Each team's seat in the game that is on. */
  readonly seats: readonly (number | null)[];
  /** The puzzles of earlier games, oldest first. */
  readonly played: readonly string[];
}

/** A request that has been granted, by which its repeat is known. */
export type Receipt = readonly [who: Who, id: string];

export type Entry = FullEntry | PatchEntry;

/** The whole room, which makes every earlier entry needless. */
export interface FullEntry {
  readonly kind: 'full';
  readonly facts: Facts;
  readonly go: number | null;
  readonly rota: readonly number[];
  readonly record: StoredRecord | null;
  /** When the latest step that everyone sees was made. */
  readonly at: number;
  readonly receipts: readonly Receipt[];
}

/** What it leaves out stays as it was. */
export interface PatchEntry {
  readonly kind: 'patch';
  readonly facts?: Partial<Facts> | undefined;
  /** Members who are new or changed, and those who go. */
  readonly put?: readonly Player[] | undefined;
  readonly drop?: { readonly ids: readonly number[]; readonly how: Departure } | undefined;
  readonly steps?: readonly StoredStep[] | undefined;
  readonly go?: number | null | undefined;
  /** The member whose go is used up. */
  readonly spent?: number | undefined;
  readonly at?: number | undefined;
  readonly receipts?: readonly Receipt[] | undefined;
}
