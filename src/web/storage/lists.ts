// The host's word lists, kept for next time.
import * as v from 'valibot';
import { LANGUAGE_CODES, type LanguageCode } from '../../words/languages.ts';
import { type Puzzle, puzzleSchema } from '../../words/puzzle.ts';
import type { BrowserStore, Trouble } from './store.ts';

export interface KeptList {
  readonly id: string;
  readonly name: string;
  readonly language: LanguageCode;
  readonly puzzles: readonly Puzzle[];
}

const listSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  language: v.picklist(LANGUAGE_CODES),
  puzzles: v.array(puzzleSchema),
});

const listKey = (id: string) => `list:${id}`;

export function keptList(store: BrowserStore, id: string): KeptList | undefined {
  const list = store.json(listKey(id));
  return v.is(listSchema, list) ? { ...list, id } : undefined;
}

export function keptLists(store: BrowserStore): KeptList[] {
  const lists = store.ids(listKey('')).flatMap((id) => keptList(store, id) ?? []);
  return lists.sort((a, b) => a.name.localeCompare(b.name));
}

export function keepList(store: BrowserStore, { id, name, language, puzzles }: KeptList): Trouble | null {
  return store.write(listKey(id), JSON.stringify({ version: 1, name, language, puzzles }));
}

export function forgetList(store: BrowserStore, id: string): void {
  store.remove(listKey(id));
}
