// The puzzles that have been played from each list and pack, so that none repeats until it is used up.
// They are kept apart from the games, which may be deleted.
import * as v from 'valibot';
import type { BrowserStore } from './store.ts';

/** A kept list or a built-in pack, by its id. */
export interface Source {
  readonly list?: string | undefined;
  readonly pack?: string | undefined;
}

const playedSchema = v.object({ texts: v.array(v.string()), started: v.number() });

const prefixOf = ({ list, pack = '' }: Source) => (list ? `played:list:${list}:` : `played:pack:${pack}:`);

function entry(store: BrowserStore, key: string) {
  const played = store.get(key);
  return v.is(playedSchema, played) ? played : undefined;
}

/** The texts played from a source, oldest first, in every game but `except`. */
export function playedIn(store: BrowserStore, source: Source, except?: string): string[] {
  const prefix = prefixOf(source);
  const games = store.ids(prefix).flatMap((game) => (game !== except && entry(store, prefix + game)) || []);
  return games.sort((a, b) => a.started - b.started).flatMap(({ texts }) => texts);
}

/** Notes the texts that one game has dealt so far. One that is taken back has still been seen. */
export async function keepPlayed(store: BrowserStore, source: Source, game: string, texts: readonly string[]) {
  const key = prefixOf(source) + game;
  const { texts: known = [], started = Date.now() } = entry(store, key) ?? {};
  if ((source.list || source.pack) && texts.length > known.length) await store.set(key, { texts, started });
}

export async function forgetPlayed(store: BrowserStore, source: Source): Promise<void> {
  const prefix = prefixOf(source);
  await Promise.all(store.ids(prefix).map((game) => store.remove(prefix + game)));
}
