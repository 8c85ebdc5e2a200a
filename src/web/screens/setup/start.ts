// Turns the choices on a set-up screen, or a link, into a game.
import { SetupError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { Session } from '../../../core/session.ts';
import { gameNamed, hintsByDefault } from '../../../games/index.ts';
import { message } from '../../../messages/message.ts';
import type { PuzzleSetup } from '../../../words/setup.ts';
import { moveTo } from '../../route.ts';
import { keepNew } from '../../storage/games.ts';
import { playedIn } from '../../storage/played.ts';
import { type BrowserStore, newId } from '../../storage/store.ts';
import { missingModel } from '../../tables/coach-client.ts';
import { deal, puzzlesOf } from '../../tables/new-game.ts';
import type { Draft } from './draft.ts';

/** What makes a link's game the same for everyone, whatever they have played before. */
export interface Link {
  readonly seed: string | undefined;
  readonly rig: string | undefined;
  /** The places of its puzzles in the pack, counting from 1, where the seed does not give them. */
  readonly places: readonly number[] | undefined;
}

interface Extras {
  readonly link?: Link;
  /** The first round's secret message. */
  readonly secret?: string;
}

function picked(from: PuzzleSetup, places: readonly number[]): PuzzleSetup {
  const puzzles = places.flatMap((place) => from.puzzles[place - 1] ?? []);
  if (puzzles.length < places.length) throw new SetupError(message('link.pack'));
  return { ...from, puzzles };
}

async function puzzleSetup(store: BrowserStore, session: Session, draft: Draft, { link, secret = '' }: Extras) {
  if (draft.source === 'message') return { language: draft.language, puzzles: [{ text: secret }], typed: true };
  const source = draft.source === 'list' ? { list: draft.list } : { pack: draft.pack };
  const from = await puzzlesOf(store, source);
  if (!from) throw new SetupError(message('setup.noList'));
  if (link?.places) return picked(from, link.places);
  return deal(session, from, draft.options, link ? [] : playedIn(store, source));
}

/** Starts a game, keeps it, and goes to it. Rejects with a SetupError. Every game has a seed, so that it can be shared. */
export async function startGame(store: BrowserStore, name: string, draft: Draft, extras: Extras): Promise<void> {
  const game = gameNamed(name) as Game;
  const source = game.puzzles && draft.source;
  const from = source === 'pack' ? { pack: draft.pack } : source === 'list' ? { inOrder: draft.inOrder } : {};
  const session = new Session(game, { seed: extras.link?.seed ?? newId(), rig: extras.link?.rig, ...from });
  const { options } = draft;
  // A variant is started from its game's choices, which may seat more than it does.
  const seats = game.variantOf ? draft.seats.slice(0, game.mostSeats) : draft.seats;
  const { view } = session.start({
    ...options,
    seats,
    ...(source && (await puzzleSetup(store, session, draft, extras))),
  });
  const missing = seats.some(({ bot }) => bot) && missingModel(view.language);
  if (missing) throw new SetupError(missing);
  const notes = { hints: draft.hints ?? hintsByDefault(name, seats), list: source === 'list' ? draft.list : undefined };
  moveTo(`play/${await keepNew(store, session, notes)}`);
}
