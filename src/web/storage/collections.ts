// The homework that classes have handed in. The body of each collection is its pupils' files.
import * as v from 'valibot';
import type { BrowserStore } from './store.ts';

const summarySchema = v.object({
  /** The list's name, and its fingerprint. */
  name: v.string(),
  list: v.string(),
  pupils: v.number(),
  updated: v.number(),
});

type KeptCollection = v.InferOutput<typeof summarySchema> & { readonly id: string };

export const collectionKey = (id: string) => `hand-ins:${id}`;

export function keptCollection(store: BrowserStore, id: string): KeptCollection | undefined {
  const summary = store.get(collectionKey(id));
  return v.is(summarySchema, summary) ? { ...summary, id } : undefined;
}

/** The latest first. */
export function keptCollections(store: BrowserStore): KeptCollection[] {
  const collections = store.ids(collectionKey('')).flatMap((id) => keptCollection(store, id) ?? []);
  return collections.sort((a, b) => b.updated - a.updated);
}

export function keepCollection(
  store: BrowserStore,
  id: string,
  about: Pick<KeptCollection, 'name' | 'list'>,
  handIns: readonly unknown[],
) {
  return store.set(collectionKey(id), { ...about, pupils: handIns.length, updated: Date.now() }, handIns);
}

export const forgetCollection = (store: BrowserStore, id: string) => store.remove(collectionKey(id));
