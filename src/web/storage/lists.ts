// The host's word lists, kept for next time. The body of each is its puzzles.
import * as v from 'valibot';
import { checkEntries, entryOf } from '../../packs/entries.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../../words/languages.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { forgetPlayed } from './played.ts';
import type { BrowserStore, Trouble } from './store.ts';

export interface KeptList {
  readonly id: string;
  readonly name: string;
  readonly language: LanguageCode;
  readonly puzzles: readonly Puzzle[];
}

const summarySchema = v.object({
  name: v.string(),
  language: v.picklist(LANGUAGE_CODES),
  /** How many of its puzzles can be played. */
  size: v.number(),
  updated: v.number(),
});

type ListSummary = v.InferOutput<typeof summarySchema> & { readonly id: string };

/** The most characters that can be typed as a list's name. */
export const NAME_LENGTH = 40;

export const listKey = (id: string) => `list:${id}`;

export function validPuzzles(rows: readonly unknown[], language: LanguageCode): readonly Puzzle[] {
  return checkEntries(rows.map(entryOf), language).puzzles;
}

/** Every list by name, without its puzzles. */
export function keptLists(store: BrowserStore): ListSummary[] {
  const lists = store.ids(listKey('')).flatMap((id) => {
    const summary = store.get(listKey(id));
    return v.is(summarySchema, summary) ? { ...summary, id } : [];
  });
  return lists.sort((a, b) => a.name.localeCompare(b.name));
}

/** A list with the puzzles that can be played. `rows` is all that is kept, valid or not. */
export async function openList(
  store: BrowserStore,
  id: string,
): Promise<(KeptList & { readonly rows: readonly unknown[] }) | undefined> {
  const { summary, body } = await store.read(listKey(id));
  if (!v.is(summarySchema, summary) || !Array.isArray(body)) return undefined;
  return {
    id,
    name: summary.name,
    language: summary.language,
    puzzles: validPuzzles(body, summary.language),
    rows: body,
  };
}

/** Adds a list, or replaces the one of that id. */
export async function keepList(
  store: BrowserStore,
  { id, name, language, puzzles }: KeptList,
  size = validPuzzles(puzzles, language).length,
): Promise<Trouble | null> {
  await store.set(listKey(id), { name, language, size, updated: Date.now() }, puzzles);
  return store.trouble(listKey(id));
}

export async function forgetList(store: BrowserStore, id: string): Promise<void> {
  await Promise.all([store.remove(listKey(id)), forgetPlayed(store, { list: id })]);
}
