// A room as its log of entries leaves it. Every server that reads the same log has the same room.
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import type { StoredRecord, StoredStep } from '../../core/record.ts';
import { GAMES } from '../../games/index.ts';
import type { Plan } from '../../rooms/protocol.ts';

/** Who is connected, or who made a move: a member's id, or one of the three below. */
export type Who = number;
export const HOST = 0;
export const WATCHER = -1;
/** The room itself, for a bot, the clock or an absent host. */
export const ROOM = -2;

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly team: number;
  readonly key: string;
}

/** All that changes seldom. It is replaced rather than changed, so a new object means that there is news. */
export interface Facts {
  readonly plan: Plan;
  readonly hostKey: string;
  readonly locked: boolean;
  /** In the order that they joined. */
  readonly members: readonly Player[];
  /** How many have ever joined. */
  readonly joined: number;
  readonly gameNumber: number;
  /** Each team's seat in the game that is on. */
  readonly seats: readonly (number | null)[];
  /** The puzzles of earlier games, oldest first. */
  readonly played: readonly string[];
}

/** Each entry also says whose go it leaves. */
export type Entry = WholeEntry | ChangeEntry | StepEntry;

/** The whole room, which makes every earlier entry needless. */
export interface WholeEntry {
  readonly kind: 'whole';
  readonly go: number | null;
  readonly facts: Facts;
  readonly rota: readonly number[];
  readonly game: { readonly record: StoredRecord; readonly movers: readonly Who[]; readonly at: number } | null;
}

export interface ChangeEntry {
  readonly kind: 'change';
  readonly go: number | null;
  readonly facts?: Partial<Facts>;
}

export interface StepEntry {
  readonly kind: 'step';
  readonly go: number | null;
  readonly step: StoredStep;
  readonly by: Who;
  /** The member whose go this step used up. */
  readonly spent?: number | undefined;
  readonly at: number;
}

export class Room {
  facts: Facts;
  go: number | null;
  /** The members who have had a go, the most recent last. */
  readonly rota: Set<number>;
  /** Null in the lobby. */
  readonly match: Match | null;
  /** Who made each of the match's steps. */
  readonly movers: Who[];
  /** When the latest step was made. */
  at: number;
  /** How many changes the log holds since it was last whole. */
  changes = 0;

  constructor({ facts, go, rota, game }: WholeEntry) {
    this.facts = facts;
    this.go = go;
    this.rota = new Set(rota);
    this.match = game && Match.replay(GAMES[facts.plan.game] as Game, game.record);
    this.movers = [...(game?.movers ?? [])];
    this.at = game?.at ?? 0;
  }

  member(id: number | null): Player | undefined {
    return this.facts.members.find((member) => member.id === id);
  }

  /** The room after an entry: this one changed, or a new one. Throws if the entry does not follow. */
  after(entry: Entry): Room {
    if (entry.kind === 'whole') return new Room(entry);
    this.go = entry.go;
    if (entry.kind === 'step') this.#step(entry);
    else {
      if (entry.facts) this.facts = { ...this.facts, ...entry.facts };
      this.changes++;
    }
    return this;
  }

  whole(): WholeEntry {
    const { facts, go, match, movers, at } = this;
    const rota = [...this.rota].filter((id) => this.member(id));
    return { kind: 'whole', go, facts, rota, game: match && { record: match.record, movers, at } };
  }

  #step({ step, by, spent, at }: StepEntry): void {
    const match = this.match as Match;
    // The server that wrote the entry has made the move already, which is how it knew the outcome.
    if (match.step === this.movers.length) match.apply(step);
    this.movers.push(by);
    this.at = at;
    if (spent !== undefined) {
      this.rota.delete(spent);
      this.rota.add(spent);
    }
    if (match.record.steps.at(-1)?.move.type === 'rename') this.#nameTeams(match);
  }

  /** A seat that the host has renamed keeps its name for the next game. */
  #nameTeams(match: Match): void {
    const { plan, seats } = this.facts;
    if (plan.game === 'strikes') return;
    const teams = plan.teams.map((name, team) => match.seats[seats[team] ?? -1]?.name ?? name);
    this.facts = { ...this.facts, plan: { ...plan, teams } };
  }
}
