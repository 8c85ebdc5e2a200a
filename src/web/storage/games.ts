// Games kept in the browser. Each has a key of its own, and is a saved game with a few notes beside it.
import * as v from 'valibot';
import type { Session } from '../../core/session.ts';
import { listed } from '../../core/text.ts';
import { hintsByDefault } from '../../games/index.ts';
import { type BrowserStore, newId } from './store.ts';

/** Finished games beyond this many are dropped, oldest first. Unfinished ones stay until they are deleted. */
const FINISHED_KEPT = 20;

const notesSchema = v.object({
  hints: v.boolean(),
  /** The kept list that the puzzles come from. */
  list: v.optional(v.string()),
  updated: v.number(),
  over: v.boolean(),
  players: v.string(),
});

const keptSchema = v.object({ game: v.string(), browser: notesSchema });

export type Choices = Pick<v.InferOutput<typeof notesSchema>, 'hints' | 'list'>;
export type KeptGame = v.InferOutput<typeof notesSchema> & { readonly id: string; readonly game: string };

export const gameKey = (id: string) => `game:${id}`;

export function keptText(session: Session, { hints, list }: Choices): string {
  const players = listed(session.match?.seats.map(({ name }) => name) ?? []);
  const browser = { hints, list, updated: Date.now(), over: !!session.match?.view.over, players };
  return JSON.stringify({ ...session.toJSON(), browser });
}

export function keptGame(store: BrowserStore, id: string): KeptGame | undefined {
  const kept = store.json(gameKey(id));
  return v.is(keptSchema, kept) ? { ...kept.browser, id, game: kept.game } : undefined;
}

/** Every kept game, the latest first. */
export function keptGames(store: BrowserStore): KeptGame[] {
  const games = store.ids(gameKey('')).flatMap((id) => keptGame(store, id) ?? []);
  return games.sort((a, b) => b.updated - a.updated);
}

/** Keeps a session under a new id, and gives the id. */
export function keepNew(store: BrowserStore, session: Session, choices?: Choices): string {
  const finished = keptGames(store).filter(({ over }) => over);
  for (const { id } of finished.slice(FINISHED_KEPT)) store.remove(gameKey(id));
  const id = newId();
  const hints = hintsByDefault(session.game.name, session.match?.seats ?? []);
  store.write(gameKey(id), keptText(session, choices ?? { hints }));
  return id;
}
