// One file with all that this browser keeps, but for the tokens of rooms, which are secrets.
import * as v from 'valibot';
import { formatOf } from '../../../core/own-files.ts';
import { MessageError } from '../../../messages/error.ts';
import { message } from '../../../messages/message.ts';
import { kindOf, misplaced } from '../../own-files.ts';
import { collectionKey } from '../../storage/collections.ts';
import { gameKey } from '../../storage/games.ts';
import { listKey } from '../../storage/lists.ts';
import { roomKey } from '../../storage/rooms.ts';
import { type BrowserStore, idFrom } from '../../storage/store.ts';

const FORMAT = formatOf('backup');
const VERSION = 1;
const MOST_MEGABYTES = 400;

const itemSchema = v.object({
  key: v.string(),
  summary: v.looseObject({ name: v.optional(v.string()), revision: v.optional(v.number()) }),
  body: v.optional(v.unknown()),
});
const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const backupSchema = v.object({ items: v.array(itemSchema) });
const savedSchema = v.object({ records: v.array(v.looseObject({ steps: v.array(v.unknown()) })) });

type Item = v.InferOutput<typeof itemSchema>;
type Store = Pick<BrowserStore, 'ids' | 'get' | 'read' | 'set'>;

const isList = (key: string) => key.startsWith(listKey(''));
const isGame = (key: string) => key.startsWith(gameKey(''));
const isCollection = (key: string) => key.startsWith(collectionKey(''));
const isSecret = (key: string) => key.startsWith(roomKey(''));

export async function backUp(store: Store): Promise<string> {
  const keys = store.ids('').filter((key) => !isSecret(key));
  const items = await Promise.all(keys.sort().map(async (key) => ({ key, ...(await store.read(key)) })));
  // A backup with a gap in it would be trusted all the same.
  if (items.some(({ summary }) => !summary)) throw new MessageError(message('backup.unread'));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    items: items.map(({ key, summary, body }) => ({ key, summary, body })),
  });
}

function parsed(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

async function itemsIn(file: Blob): Promise<Item[]> {
  const way = await misplaced(file, 'backup');
  if (way) throw new MessageError(way);
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new MessageError(message('backup.tooLarge', { megabytes: MOST_MEGABYTES }));
  }
  const data = (await kindOf(file)) === 'backup' && parsed(await file.text());
  if (v.is(headSchema, data) && data.version > VERSION) throw new MessageError(message('backup.newer'));
  if (!v.is(headSchema, data) || !v.is(backupSchema, data)) throw new MessageError(message('backup.foreign'));
  return data.items.filter(({ key }) => !isSecret(key));
}

/** A saved game's steps as text that a later stage of the same game begins with. */
function progressOf(body: unknown): string {
  const saved = parsed(body);
  return v.is(savedSchema, saved) ? JSON.stringify(saved.records.map(({ steps }) => steps)).slice(0, -2) : String(body);
}

/** Where an item goes: under its own key if that is free, beside a list or a game that differs, or nowhere. */
async function placed(store: Store, item: Item, rename: (name: string) => string): Promise<Item | null> {
  if (store.get(item.key) === undefined) return item;
  if (![isList, isGame, isCollection].some((is) => is(item.key))) return null;
  const [theirs, { body }] = [JSON.stringify(item.body ?? null), await store.read(item.key)];
  if (isGame(item.key) ? progressOf(body).startsWith(progressOf(item.body)) : JSON.stringify(body) === theirs)
    return null;
  // The key follows from the contents, so restoring twice makes one copy.
  const key = `${item.key}-${idFrom(theirs)}`;
  const { name } = item.summary;
  const summary = name === undefined ? item.summary : { ...item.summary, name: rename(name) };
  return store.get(key) === undefined ? { ...item, key, summary } : null;
}

/** Adds what a backup has and this browser lacks, and counts it. Nothing that is here is replaced. */
export async function restore(store: Store, file: Blob, rename: (name: string) => string) {
  const added: string[] = [];
  for (const item of await itemsIn(file)) {
    const copy = await placed(store, item, rename);
    if (!copy) continue;
    await store.set(copy.key, copy.summary as Parameters<Store['set']>[1], copy.body);
    added.push(copy.key);
  }
  return { lists: added.filter(isList).length, games: added.filter((key) => isGame(key) || isCollection(key)).length };
}
