// The host's own rule sets for the Wheel, kept by name. Each is whole, so it stays as it is whatever the named sets become.
import * as v from 'valibot';
import type { RuleSet } from '../../games/wheel/rule-sets.ts';
import { RULES_OPTION } from '../../games/wheel/rules-option.ts';
import { type BrowserStore, idFrom } from './store.ts';

const VERSION = 1;

const keptSchema = v.object({ version: v.literal(VERSION), name: v.string(), rules: RULES_OPTION.schema });

export interface KeptRules {
  readonly id: string;
  readonly name: string;
  readonly rules: RuleSet;
}

export const rulesKey = (id: string) => `rules:${id}`;

/** One that cannot be read, such as a later version's, is left out and left alone. */
export function keptRuleSets(store: Pick<BrowserStore, 'ids' | 'get'>): KeptRules[] {
  const sets = store.ids(rulesKey('')).flatMap((id) => {
    const kept = v.safeParse(keptSchema, store.get(rulesKey(id)));
    return kept.success ? { id, name: kept.output.name, rules: kept.output.rules } : [];
  });
  return sets.sort((a, b) => a.name.localeCompare(b.name));
}

/** The key follows from the contents, so a backup brings back every set that differs from those here, once. */
export async function keepRules(store: BrowserStore, name: string, rules: RuleSet, replaced?: string): Promise<void> {
  const id = idFrom(JSON.stringify([name, rules]));
  const trouble = await store.set(rulesKey(id), { version: VERSION, name, rules });
  if (!trouble && replaced !== undefined && replaced !== id) await forgetRules(store, replaced);
}

export const forgetRules = (store: BrowserStore, id: string) => store.remove(rulesKey(id));
