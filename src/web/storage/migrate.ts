// Moves what version 1 kept in localStorage into the database. An original goes only once its copy is stored, and a
// copy never replaces anything later, so the move can be cut short at any point and run again.
import * as v from 'valibot';
import { openSave } from '../../games/index.ts';
import { LANGUAGE_CODES } from '../../words/languages.ts';
import type { Summary } from './database.ts';
import { earlierEntries, PREFIX } from './earlier.ts';
import { gameKey, gamesIn } from './games.ts';
import { listKey, validPuzzles } from './lists.ts';
import type { BrowserStore } from './store.ts';

interface Copy {
  readonly key: string;
  readonly summary: Summary;
  readonly body?: unknown;
}

const gameSchema = v.object({
  game: v.string(),
  browser: v.object({ hints: v.boolean(), list: v.optional(v.string()), updated: v.number(), over: v.boolean() }),
});
const listSchema = v.object({ name: v.string(), language: v.picklist(LANGUAGE_CODES), puzzles: v.array(v.unknown()) });
const datedSchema = v.object({ updated: v.number(), revision: v.optional(v.number()) });

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A game that does not open is copied as it is, so that it can still be downloaded. */
function gameCopies(key: string, text: string, data: unknown): Copy[] {
  const { game, browser } = v.is(gameSchema, data) ? data : { game: '', browser: undefined };
  const { hints = false, list, updated = 0, over = true } = browser ?? {};
  const games = attempt(() => gamesIn(openSave(text), key.slice(gameKey('').length), { hints, list }, updated));
  return games?.length
    ? games
    : [{ key, summary: { hints, game, players: [], over, updated, revision: 1 }, body: text }];
}

function listCopies(key: string, data: unknown): Copy[] {
  if (!v.is(listSchema, data)) return [];
  const { name, language, puzzles } = data;
  return [
    { key, summary: { name, language, size: validPuzzles(puzzles, language).length, updated: 0 }, body: puzzles },
  ];
}

/** None for what cannot be read at all, which stays where it is. */
function copiesOf(key: string, text: string): Copy[] {
  const data: unknown = attempt(() => JSON.parse(text));
  if (key.startsWith(gameKey(''))) return gameCopies(key, text, data);
  if (key.startsWith(listKey(''))) return listCopies(key, data);
  if (!v.is(v.looseObject({ version: v.literal(1) }), data)) return [];
  if (!key.startsWith('setup:')) return [{ key, summary: data }];
  const { version: _, rounds, oneStrike, ...choices } = data;
  return [{ key, summary: { ...choices, options: { rounds, oneStrike } } }];
}

/** A window of version 1 may have played on since an earlier move, and then its game is the later one. */
async function copy(store: BrowserStore, { key, summary, body }: Copy): Promise<boolean> {
  const kept = store.get(key);
  if (kept === undefined) await store.set(key, summary, body);
  else if (v.is(datedSchema, kept) && v.is(datedSchema, summary) && summary.updated > kept.updated)
    await store.set(key, { ...summary, ...(kept.revision && { revision: kept.revision + 1 }) }, body);
  return store.trouble(key) === null;
}

export async function migrate(store: BrowserStore): Promise<void> {
  const move = async ([key, text]: [string, string]) => {
    const copies = copiesOf(key.slice(PREFIX.length), text);
    const stored = await Promise.all(copies.map((each) => copy(store, each)));
    if (copies.length > 0 && stored.every(Boolean) && localStorage.getItem(key) === text) localStorage.removeItem(key);
  };
  await Promise.all(earlierEntries().map(move));
}
