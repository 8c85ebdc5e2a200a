// A room as its log of entries leaves it. Every server that reads the same log has the same room.
import { Match } from '../../core/match.ts';
import { gameOf, sharesOneSeat } from '../../rooms/plan.ts';
import {
  type Departure,
  type Facts,
  type FullEntry,
  HOST,
  type PatchEntry,
  type Player,
  type Receipt,
  type Who,
} from './entries.ts';

/** How many who have gone a room remembers: three times a full room. */
const DEPARTED = 900;
/** How many of each sender's requests are known again if they are repeated. */
const RECEIPTS = 8;

/** The facts as an entry would leave them. */
export function patched(old: Facts, { facts, put, drop }: PatchEntry): Facts {
  if (!facts && !put && !drop) return old;
  if (!put && !drop) return { ...old, ...facts };
  const members = new Map([...old.members, ...(put ?? [])].map((member) => [member.id, member]));
  const gone = old.members.filter(({ id }) => drop?.ids.includes(id) && members.delete(id));
  const departed = drop ? [...old.departed, ...gone.map(({ key }) => [key, drop.how] as const)] : old.departed;
  return { ...old, ...facts, members: [...members.values()], departed: departed.slice(-DEPARTED) };
}

/** A seat that the host has renamed keeps its name for the next game. */
export function withSeatNames(facts: Facts, match: Match): Facts {
  const { plan, seats } = facts;
  if (sharesOneSeat(plan)) return facts;
  const teams = plan.teams.map((name, team) => match.seats[seats[team] ?? -1]?.name ?? name);
  return { ...facts, plan: { ...plan, teams } };
}

export class Room {
  facts: Facts;
  /** The one member who may move now, if any. */
  go: number | null;
  /** The members who have had a go, the most recent last. */
  readonly rota: Set<number>;
  /** Null in the lobby. */
  readonly match: Match | null;
  /** When the latest step that everyone sees was made. */
  at: number;
  /** How many entries without a step the log holds since it was last whole. */
  changes = 0;
  readonly #receipts = new Map<Who, readonly string[]>();
  #byId = { members: [] as readonly Player[], index: new Map<number | null, Player>() };

  constructor({ facts, go, rota, record, at, receipts }: FullEntry) {
    this.facts = facts;
    this.go = go;
    this.rota = new Set(rota);
    this.match = record && Match.replay(gameOf(facts.plan), record);
    this.at = at;
    this.#keep(receipts);
  }

  member(id: number | null): Player | undefined {
    const { members } = this.facts;
    if (members !== this.#byId.members) this.#byId = { members, index: new Map(members.map((one) => [one.id, one])) };
    return this.#byId.index.get(id);
  }

  holderOf(key: string): Who | undefined {
    return key === this.facts.hostKey ? HOST : this.facts.members.find((member) => member.key === key)?.id;
  }

  /** Why a key that has no holder has none. */
  fateOf(key: string): Departure | 'unrecognised' {
    return this.facts.departed.findLast(([old]) => old === key)?.[1] ?? 'unrecognised';
  }

  granted([who, id]: Receipt): boolean {
    return this.#receipts.get(who)?.includes(id) ?? false;
  }

  /** Throws if the entry does not follow. */
  apply(entry: PatchEntry): void {
    const { steps = [], go = this.go, spent, at = this.at, receipts = [] } = entry;
    const seats = this.match?.seats;
    this.facts = patched(this.facts, entry);
    for (const step of steps) (this.match as Match).apply(step);
    if (this.match && this.match.seats !== seats) this.facts = withSeatNames(this.facts, this.match);
    if (steps.length === 0) this.changes++;
    this.go = go;
    this.at = at;
    if (spent !== undefined) {
      this.rota.delete(spent);
      this.rota.add(spent);
    }
    this.#keep(receipts);
  }

  full(): FullEntry {
    const { facts, go, match, at } = this;
    const rota = [...this.rota].filter((id) => this.member(id));
    const kept = [...this.#receipts].filter(([who]) => who === HOST || this.member(who));
    const receipts = kept.flatMap(([who, ids]) => ids.map((id) => [who, id] as const));
    return { kind: 'full', facts, go, rota, record: match?.record ?? null, at, receipts };
  }

  #keep(receipts: readonly Receipt[]): void {
    for (const [who, id] of receipts)
      this.#receipts.set(who, [...(this.#receipts.get(who) ?? []), id].slice(-RECEIPTS));
  }
}
