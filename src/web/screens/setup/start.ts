// Turns the choices on a set-up screen into a game, and a finished game into the next one.
import { SetupError } from '../../../core/errors.ts';
import type { Game, Setup } from '../../../core/game.ts';
import type { Match } from '../../../core/match.ts';
import { Session } from '../../../core/session.ts';
import { GAMES, type GameName, hintsByDefault } from '../../../games/index.ts';
import type { WheelSetup } from '../../../games/wheel/types.ts';
import { findPack, loadPack } from '../../../packs/catalogue.ts';
import { nextPuzzles, SPARES } from '../../../packs/queue.ts';
import type { Puzzle } from '../../../words/puzzle.ts';
import { moveTo } from '../../route.ts';
import { type GameNotes, keepNew } from '../../storage/games.ts';
import { type KeptList, openList } from '../../storage/lists.ts';
import { type BrowserStore, newId } from '../../storage/store.ts';
import { type Draft, hasPuzzles } from './draft.ts';

interface Extras {
  readonly seed?: string | undefined;
  readonly rig?: string | undefined;
  /** The first round's secret message. */
  readonly message?: string;
}

export async function chosenList(store: BrowserStore, draft: Draft): Promise<KeptList> {
  const list = await openList(store, draft.list);
  if (!list) throw new SetupError('Add a list first, or choose a built-in pack.');
  return list;
}

function pack(id: string): Promise<readonly Puzzle[]> {
  return loadPack(id).catch(() => {
    throw new SetupError('The puzzles could not be loaded. Check the connection, and reload.');
  });
}

async function puzzleSetup(store: BrowserStore, session: Session, draft: Draft, message = '') {
  const { rounds, source } = draft;
  if (source === 'message') return { rounds, language: draft.language, puzzles: [{ text: message }], typed: true };
  const { language, puzzles } =
    source === 'list' ? await chosenList(store, draft) : { language: 'en', puzzles: await pack(draft.pack) };
  return { rounds, language, puzzles: nextPuzzles(session, puzzles, rounds + SPARES) };
}

/** Starts a game, keeps it, and goes to it. Throws a SetupError. Every game has a seed, so that it can be shared. */
export async function startGame(
  store: BrowserStore,
  game: GameName,
  draft: Draft,
  { seed = newId(), rig, message }: Extras,
) {
  const source = hasPuzzles(game) ? draft.source : null;
  const from = source === 'pack' ? { pack: draft.pack } : source === 'list' ? { inOrder: draft.inOrder } : {};
  const session = new Session(GAMES[game] as Game, { seed, rig, ...from });
  const { seats, oneStrike } = draft;
  const setup = { seats, oneStrike, ...(source && (await puzzleSetup(store, session, draft, message))) };
  session.start(setup);
  const choices = {
    hints: draft.hints ?? hintsByDefault(game, seats),
    list: source === 'list' ? draft.list : undefined,
  };
  moveTo(`play/${await keepNew(store, session, choices)}`);
}

/** Fetches what the next game needs, and gives the function that starts it, with the same seats and turn clock. */
export async function startAgain(
  session: Session,
  choices: GameNotes,
  store: BrowserStore,
): Promise<() => string | null> {
  const finished = session.match as Match;
  const { record, seats } = finished;
  const { clock } = finished.snapshot();
  const { puzzles, rounds = 0, typed } = record.setup as Partial<WheelSetup>;
  const builtIn = findPack(session.options.pack ?? '');
  // If the list has gone, the last game's own puzzles and spares will do.
  const list = builtIn
    ? await pack(builtIn.id).catch(() => puzzles)
    : ((await openList(store, choices.list ?? ''))?.puzzles ?? puzzles);
  return () => {
    if (typed) {
      moveTo('wheel');
      return 'The next game needs a new message.';
    }
    const setup: Setup = {
      ...record.setup,
      seats,
      ...(list && { puzzles: nextPuzzles(session, list, rounds + SPARES) }),
    };
    const match = session.start(setup);
    return clock ? match.send({ type: 'clock', seconds: clock }) : null;
  };
}
