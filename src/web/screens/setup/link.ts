// A game as a link: `#/wheel?seed=k3&seats=person,easy&rounds=3&pack=mix`.
import { SetupError } from '../../../core/errors.ts';
import type { Game, Setup } from '../../../core/game.ts';
import { optionsFromText, optionsOf, optionsToText, switchOption } from '../../../core/options.ts';
import { EDITION } from '../../../core/record.ts';
import { LEVELS, MAX_SEATS } from '../../../core/seats.ts';
import { type SavedGame, Session } from '../../../core/session.ts';
import { hasCoach } from '../../../games/coached.ts';
import { gameNamed } from '../../../games/index.ts';
import { message } from '../../../messages/message.ts';
import type { Wording } from '../../../messages/wording.ts';
import { DEFAULT_PACK, findPack, loadPack } from '../../../packs/catalogue.ts';
import type { Puzzle } from '../../../words/puzzle.ts';
import type { PuzzleSetup } from '../../../words/setup.ts';
import { addressOf } from '../../route.ts';
import { deal } from '../../tables/new-game.ts';
import { type Draft, defaultDraft } from './draft.ts';
import { type SeatKind, seatsOfKinds } from './seating.ts';
import type { Link } from './start.ts';

const HINTS = { options: { hints: switchOption('hints', message('setup.hints')) } };

const KINDS: readonly SeatKind[] = ['person', ...LEVELS];

/**
 * How a link names a game's puzzles; null if they are not a pack's. The seed alone gives them, unless this browser
 * passed over some that it had played.
 */
async function puzzlesQuery(game: Game, saved: SavedGame, setup: PuzzleSetup) {
  const pack = findPack(saved.pack ?? '');
  if (!pack) return null;
  const all = await loadPack(pack.id);
  const placesOf = (puzzles: readonly Puzzle[]) =>
    puzzles.map(({ text }) => all.findIndex((puzzle) => puzzle.text === text) + 1);
  const bySeed = deal(new Session(game, { seed: saved.seed }), { puzzles: all }, optionsOf(game, setup));
  const places = placesOf(setup.puzzles);
  if (places.includes(0)) return null;
  return { pack: pack.id, ...(`${places}` !== `${placesOf(bySeed.puzzles)}` && { puzzles: `${places}` }) };
}

/** Null if no link gives this game: its luck does not follow from a seed, or a friend would not have its puzzles. */
export async function linkTo(saved: SavedGame, hints: boolean): Promise<string | null> {
  const { seed, rig, records } = saved;
  const [game, record] = [gameNamed(saved.game), records[0]];
  if (!game || seed === undefined || rig || records.length > 1 || record?.edition !== EDITION) return null;
  const setup = record.setup as Setup & PuzzleSetup;
  const puzzles = game.puzzles ? await puzzlesQuery(game, saved, setup) : {};
  if (!puzzles) return null;
  const seats = `${setup.seats.map(({ bot }) => bot ?? 'person')}`;
  const query = new URLSearchParams({
    seed,
    seats,
    ...optionsToText(game, setup),
    hints: hints ? '1' : '0',
    ...puzzles,
  });
  return addressOf(`${game.name}?${`${query}`.replaceAll('%2C', ',')}`);
}

function kindsIn(text: string, game: string): SeatKind[] {
  const kinds = text.split(',');
  if (kinds.length > MAX_SEATS) throw new SetupError(message('seat.count', { most: MAX_SEATS }));
  if (!kinds.every((kind): kind is SeatKind => KINDS.includes(kind as SeatKind)))
    throw new SetupError(message('link.seats'));
  if (!hasCoach(game) && kinds.some((kind) => kind !== 'person')) throw new SetupError(message('link.noBots'));
  return kinds;
}

/** Throws a SetupError. A link with no pack has the English one, so that it gives the same game in every language. */
export function readLink(game: string, query: URLSearchParams, wording: Wording): { draft: Draft; link: Link } {
  const draft = defaultDraft(game, wording);
  const [seats, pack] = [query.get('seats'), findPack(query.get('pack') ?? DEFAULT_PACK)];
  if (!pack) throw new SetupError(message('link.pack'));
  const textOf = (name: string) => query.get(name);
  return {
    draft: {
      ...draft,
      seats: seats ? seatsOfKinds(kindsIn(seats, game), wording) : draft.seats,
      options: { ...draft.options, ...optionsFromText(gameNamed(game) as Game, textOf) },
      pack: pack.id,
      ...optionsFromText(HINTS, textOf),
    },
    link: {
      seed: query.get('seed') ?? undefined,
      rig: query.get('rig') ?? undefined,
      places: query.get('puzzles')?.split(',').map(Number),
    },
  };
}
