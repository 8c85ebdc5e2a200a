// Where a game on this device gets its puzzles, and the game that Play again begins.
import { SetupError } from '../../core/errors.ts';
import type { Move } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { type OptionValues, optionsOf } from '../../core/options.ts';
import { Session } from '../../core/session.ts';
import { message } from '../../messages/message.ts';
import { findPack, loadPack } from '../../packs/catalogue.ts';
import { nextMove, nextPuzzles, SPARES } from '../../packs/queue.ts';
import type { PuzzleSetup } from '../../words/setup.ts';
import { openList } from '../storage/lists.ts';
import { playedIn, type Source } from '../storage/played.ts';
import { type BrowserStore, newId } from '../storage/store.ts';

/** All the puzzles of a list or a pack, if it is there. Rejects with a SetupError if a pack cannot be loaded. */
export async function puzzlesOf(store: BrowserStore, { list, pack = '' }: Source): Promise<PuzzleSetup | undefined> {
  if (list) return openList(store, list);
  const found = findPack(pack);
  if (!found) return undefined;
  const puzzles = await loadPack(found.id).catch((cause) => {
    throw new SetupError(message('setup.packNotLoaded'), { cause });
  });
  return { language: found.language, puzzles };
}

/** The puzzles of a session's next game, spares included, with none that was played `earlier`. */
export function deal(session: Session, from: PuzzleSetup, options: OptionValues, earlier: readonly string[] = []) {
  const count = (session.game.puzzles?.needed(options) ?? 0) + SPARES;
  return { language: from.language ?? 'en', puzzles: nextPuzzles(session, from.puzzles, count, earlier) };
}

export const isTyped = (setup: unknown): boolean => !!(setup as { typed?: boolean }).typed;

/** The host's `next`, with another puzzle from the source once skips have used up the spares. */
export async function supplied(store: BrowserStore, session: Session, source: Source, id: string, move: Move) {
  const match = session.match as Match;
  const { puzzles } = match.record.setup as Partial<PuzzleSetup>;
  if (move.type !== 'next' || !puzzles || match.dealt.length < puzzles.length) return move;
  const from = await puzzlesOf(store, source).catch(() => undefined);
  return from
    ? { ...nextMove(match, from.puzzles, playedIn(store, source, id), session.options.inOrder), ...move }
    : move;
}

/**
 * The next game, with the same seats, options and turn clock. It has a seed of its own, so that a link can give it.
 * A rig runs on from game to game, so a rigged session goes on instead. Rejects with a SetupError.
 */
export async function gameAfter(store: BrowserStore, finished: Session, source: Source): Promise<Session> {
  const { game, options } = finished;
  const match = finished.match as Match;
  const setup = { ...match.record.setup, seats: match.seats };
  const session = options.rig
    ? Session.restore(game, finished.toJSON())
    : new Session(game, { ...options, seed: newId() });
  if (game.puzzles) {
    const from = await puzzlesOf(store, source).catch(() => undefined);
    const earlier = options.rig ? [] : from ? playedIn(store, source) : match.dealt;
    // If the source has gone, the last game's own puzzles and spares will do.
    Object.assign(setup, deal(session, from ?? (setup as unknown as PuzzleSetup), optionsOf(game, setup), earlier));
  }
  const next = session.start(setup);
  const { clock } = match.snapshot();
  if (clock) next.play({ type: 'clock', seconds: clock });
  return session;
}
