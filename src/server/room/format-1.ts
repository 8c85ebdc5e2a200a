// Rooms that were stored in format 1. Their entries stay as they are, and are read as one entry of today's format.
import { Match } from '../../core/match.ts';
import { initialOptions, optionsOf } from '../../core/options.ts';
import type { StoredRecord, StoredStep } from '../../core/record.ts';
import { gameOf } from '../../rooms/plan.ts';
import type { Plan } from '../../rooms/protocol.ts';
import { enrolment } from './enrolment.ts';
import { type Entry, type Facts, type FullEntry, HOST } from './entries.ts';
import { defaultPlan } from './plan.ts';
import { withSeatNames } from './room.ts';

/** Its plan had every game's options beside the rest. */
type OldFacts = Omit<Facts, 'plan' | 'spareTeams' | 'admission' | 'departed'> & {
  readonly plan: Omit<Plan, 'options' | 'sharedSeat'>;
  readonly locked: boolean;
};

/** A step's mover was kept beside the record: a member's id, the host, or below zero for the room itself. */
type OldEntry = { readonly go: number | null } & (
  | {
      readonly kind: 'whole';
      readonly facts: OldFacts;
      readonly rota: readonly number[];
      readonly game: { readonly record: StoredRecord; readonly movers: readonly number[]; readonly at: number } | null;
    }
  | { readonly kind: 'change'; readonly facts?: Partial<OldFacts> }
  | {
      readonly kind: 'step';
      readonly step: StoredStep;
      readonly by: number;
      readonly spent?: number;
      readonly at: number;
    }
);

const isOld = (entry: Entry | OldEntry): entry is OldEntry => ['whole', 'change', 'step'].includes(entry.kind);

/** A log in today's format. Entries of format 1 come only at its start. Throws if they do not follow. */
export function upgraded(log: readonly (Entry | OldEntry)[]): readonly Entry[] {
  const old = log.filter(isOld);
  const recent = log.slice(old.length) as Entry[];
  if (recent.some(({ kind }) => kind !== 'full' && kind !== 'patch')) throw new TypeError('An entry is of no kind.');
  return old.length > 0 ? [folded(old), ...recent] : recent;
}

function folded([first, ...changes]: readonly OldEntry[]): FullEntry {
  if (first?.kind !== 'whole') throw new TypeError('The log does not start with the whole room.');
  const { game } = first;
  const match = game && Match.replay(gameOf(first.facts.plan), { ...game.record, steps: [] });
  for (const [i, step] of game?.record.steps.entries() ?? []) applyAs(match as Match, step, game?.movers[i] ?? HOST);
  let { facts: old, rota, go } = first;
  let at = game?.at ?? 0;
  for (const entry of changes) {
    go = entry.go;
    if (entry.kind !== 'step') {
      old = { ...old, ...entry.facts };
      continue;
    }
    applyAs(match as Match, entry.step, entry.by);
    at = entry.at;
    if (entry.spent !== undefined) rota = [...rota.filter((id) => id !== entry.spent), entry.spent];
  }
  const facts = match ? withSeatNames(factsFrom(old), match) : factsFrom(old);
  for (const step of match ? enrolment(match, facts, facts.members) : []) match?.apply(step);
  return { kind: 'full', facts, go, rota, record: match?.record ?? null, at, receipts: [] };
}

function applyAs(match: Match, step: StoredStep, mover: number): void {
  const member = { member: mover, seat: match.view.turn ?? undefined };
  match.apply({ ...step, by: mover > HOST ? member : mover === HOST ? 'host' : 'auto' });
}

function factsFrom({ plan: old, locked, ...rest }: OldFacts): Facts {
  const { game, teams, bots, level, hints, language, puzzles } = old;
  const options = { ...initialOptions(gameOf(old)), ...optionsOf(gameOf(old), old) };
  const plan = { ...defaultPlan(), game, options, teams, bots, level, hints, language, puzzles };
  return { ...rest, plan, spareTeams: [], admission: locked ? 'locked' : 'open', departed: [] };
}
