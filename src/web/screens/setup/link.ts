// A game as a link: `#/wheel?seed=k3&seats=person,easy&rounds=3&pack=mix`.
import { SetupError } from '../../../core/errors.ts';
import { LEVELS, MAX_SEATS, type Seat } from '../../../core/seats.ts';
import type { SavedGame } from '../../../core/session.ts';
import type { GameName } from '../../../games/index.ts';
import type { ShowSetup } from '../../../games/show/rules.ts';
import type { WheelSetup } from '../../../games/wheel/types.ts';
import { findPack } from '../../../packs/catalogue.ts';
import { addressOf } from '../../route.ts';
import { type Draft, defaultDraft } from './draft.ts';
import { newSeat } from './seating.ts';

/** Null if the game has no seed, or has puzzles that a friend would not have. */
export function linkTo({ game, seed, rig, pack = '', records }: SavedGame): string | null {
  const { seats = [], rounds, oneStrike, typed } = (records[0]?.setup ?? {}) as Partial<ShowSetup & WheelSetup>;
  if (seed === undefined || rig || typed || (rounds && !findPack(pack))) return null;
  const query = new URLSearchParams({
    seed,
    ...(rounds && { rounds: `${rounds}`, pack }),
    ...(oneStrike && { 'one-strike': '1' }),
  });
  return addressOf(`${game}?${query}&seats=${seats.map(({ bot }) => bot ?? 'person')}`);
}

function seatsIn(kinds: string): Seat[] {
  const seats: Seat[] = [];
  for (const kind of kinds.split(',', MAX_SEATS + 1)) {
    const level = LEVELS.find((name) => name === kind);
    if (!level && kind !== 'person')
      throw new SetupError('Each seat in the link must be person, easy, medium or hard.');
    seats.push(newSeat(seats, level));
  }
  return seats;
}

/** Throws a SetupError. */
export function draftIn(game: GameName, query: URLSearchParams): Draft {
  const draft = defaultDraft(game);
  const [seats, pack] = [query.get('seats'), findPack(query.get('pack') ?? draft.pack)];
  if (!pack) throw new SetupError('The link names a pack of puzzles that this version of Primetime does not have.');
  const rounds = Number(query.get('rounds') ?? draft.rounds);
  return {
    ...draft,
    seats: seats ? seatsIn(seats) : draft.seats,
    rounds,
    pack: pack.id,
    oneStrike: query.has('one-strike'),
  };
}
