// Games kept in the browser. The body of each is the text of a saved game, and the game is the last one in it.
import * as v from 'valibot';
import type { Match } from '../../core/match.ts';
import type { SavedGame, Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { hintsByDefault } from '../../games/index.ts';
import { keepPlayed, type Source } from './played.ts';
import { type BrowserStore, newId } from './store.ts';

const notesSchema = v.object({
  hints: v.boolean(),
  /** The kept list that the puzzles come from. */
  list: v.optional(v.string()),
  /** The code of the room that it was played in. */
  room: v.optional(v.string()),
  /** The game that Play again began, which this game's other windows go on to. */
  next: v.optional(v.string()),
  /** When the latest step was made, which is what the turn clock counts from. */
  moved: v.optional(v.number()),
});

const summarySchema = v.object({
  ...notesSchema.entries,
  game: v.string(),
  players: v.array(v.string()),
  over: v.boolean(),
  updated: v.number(),
  revision: v.number(),
});

/** What is kept with a game and is no part of its record. */
export type GameNotes = v.InferOutput<typeof notesSchema>;
type GameSummary = v.InferOutput<typeof summarySchema>;
export type KeptGame = GameSummary & { readonly id: string };

export const gameKey = (id: string) => `game:${id}`;

export function keptGame(store: BrowserStore, id: string): KeptGame | undefined {
  const summary = store.get(gameKey(id));
  return v.is(summarySchema, summary) ? { ...summary, id } : undefined;
}

/** Every kept game, the latest first. */
export function keptGames(store: BrowserStore): KeptGame[] {
  const games = store.ids(gameKey('')).flatMap((id) => keptGame(store, id) ?? []);
  return games.sort((a, b) => b.updated - a.updated);
}

/** A game with its text, which `openSave` opens. */
export async function readGame(store: BrowserStore, id: string): Promise<(KeptGame & { text: string }) | undefined> {
  const { summary, body } = await store.read(gameKey(id));
  return v.is(summarySchema, summary) && typeof body === 'string' ? { ...summary, id, text: body } : undefined;
}

function summaryOf({ game, seats, view }: Match, notes: GameNotes, revision: number, updated: number): GameSummary {
  const players = seats.map(({ name }) => name);
  return { ...v.parse(notesSchema, notes), game: game.name, players, over: view.over, updated, revision };
}

export const sourceOf = ({ options }: Session, { list }: GameNotes): Source => ({ list, pack: options.pack });

/** Keeps a session's latest game, and notes the puzzles that it has dealt. Gives `stale` if another window has kept that `revision` first. */
export async function keepGame(
  store: BrowserStore,
  id: string,
  session: Session,
  notes: GameNotes,
  revision = (keptGame(store, id)?.revision ?? 0) + 1,
) {
  const match = session.match as Match;
  const [outcome] = await Promise.all([
    store.set(gameKey(id), summaryOf(match, notes, revision, notes.moved ?? Date.now()), JSON.stringify(session)),
    keepPlayed(store, sourceOf(session, notes), id, match.dealt),
  ]);
  return outcome;
}

/**
 * A saved game may hold several games, and each is kept by itself. The latest has the whole session, so that its luck
 * goes on as it would have. The seed and the rig describe no earlier one but the first.
 */
export function gamesIn(session: Session, id: string, notes: GameNotes, updated: number) {
  const saved = session.toJSON();
  return session.matches.map((match, i) => {
    const later = session.matches.length - 1 - i;
    const alone = { ...saved, ...(i > 0 && { seed: undefined, rig: undefined }), records: [saved.records[i]] };
    return {
      key: gameKey(later ? `${id}-${i + 1}` : id),
      summary: summaryOf(match, notes, 1, updated - later),
      body: JSON.stringify(later ? alone : saved),
    };
  });
}

/** Keeps every game of a session that is new to this browser, and gives the id of the latest. */
export async function keepNew(store: BrowserStore, session: Session, notes?: GameNotes): Promise<string> {
  const id = newId();
  const hints = hintsByDefault(session.game.name, session.match?.seats ?? []);
  const earlier = gamesIn(session, id, notes ?? { hints }, Date.now()).slice(0, -1);
  await Promise.all(earlier.map(({ key, summary, body }) => store.set(key, summary, body)));
  if (session.match) await keepGame(store, id, session, { hints, moved: Date.now(), ...notes });
  return id;
}

/** Keeps a room's game as its server gave it. A longer record replaces a shorter, and never the other way round. */
export async function keepRoomGame(
  store: BrowserStore,
  id: string,
  saved: SavedGame,
  { game, seats, view }: Snapshot,
  notes: GameNotes,
): Promise<void> {
  const revision = 1 + (saved.records[0]?.steps.length ?? 0);
  if (revision <= (keptGame(store, id)?.revision ?? 0)) return;
  const players = seats.map(({ name }) => name);
  const summary: GameSummary = { ...notes, game, players, over: view.over, updated: Date.now(), revision };
  await store.set(gameKey(id), summary, JSON.stringify(saved));
}

export const forgetGame = (store: BrowserStore, id: string) => store.remove(gameKey(id));
