// The host's word lists, kept for next time.
import * as v from 'valibot';
import { LANGUAGE_CODES, type LanguageCode } from '../../games/wheel/languages.ts';
import { type Puzzle, puzzleSchema } from '../../games/wheel/puzzle.ts';
import type { Shelf, Trouble } from './shelf.ts';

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

export function keptList(shelf: Shelf, id: string): KeptList | undefined {
  const list = shelf.json(listKey(id));
  return v.is(listSchema, list) ? { ...list, id } : undefined;
}

export function keptLists(shelf: Shelf): KeptList[] {
  const lists = shelf.ids(listKey('')).flatMap((id) => keptList(shelf, id) ?? []);
  return lists.sort((a, b) => a.name.localeCompare(b.name));
}

export function keepList(shelf: Shelf, { id, name, language, puzzles }: KeptList): Trouble | null {
  return shelf.write(listKey(id), JSON.stringify({ version: 1, name, language, puzzles }));
}

export function forgetList(shelf: Shelf, id: string): void {
  shelf.remove(listKey(id));
}
