// Opens a room for the choices on a set-up screen.
import { below, secureChance } from '../../../core/chance.ts';
import { SetupError } from '../../../core/errors.ts';
import { type Seat, seatsFor } from '../../../core/seats.ts';
import { GAMES, type GameName } from '../../../games/index.ts';
import { dealPuzzles } from '../../../packs/deal.ts';
import { createRoom } from '../../../rooms/client.ts';
import { type Health, MAX_LIST, type Plan } from '../../../rooms/protocol.ts';
import { moveTo } from '../../route.ts';
import type { KeptList } from '../../storage/lists.ts';
import { keepRoom } from '../../storage/rooms.ts';
import type { BrowserStore } from '../../storage/store.ts';
import { type Draft, defaultDraft } from '../setup/draft.ts';
import { hasDefaultName } from '../setup/seating.ts';
import { chosenList } from '../setup/start.ts';

/** The colours of the six podiums. */
export const TEAM_NAMES = ['Red', 'Blue', 'Green', 'Gold', 'Purple', 'Orange'].map((colour) => `${colour} Team`);

const NO_SERVER = 'Phones need a Primetime server. Run “primetime serve --lan”, and open the address that it prints.';

/** Rejects unless this page comes from a Primetime server: a plain web host has no rooms. */
export async function needServer(): Promise<void> {
  const health: Health | null = await fetch('./health')
    .then((response) => response.json())
    .catch(() => null);
  if (health?.app !== 'primetime') throw new SetupError(NO_SERVER);
}

/** As much of a kept list as a room takes, chosen by chance unless the host wants it in order. */
export function listPlan({ puzzles, language }: KeptList, inOrder: boolean): Pick<Plan, 'puzzles' | 'language'> {
  const chance = secureChance();
  const list = dealPuzzles(puzzles, { count: MAX_LIST, inOrder, below: (n) => below(chance, n) });
  return { puzzles: { list, inOrder }, language };
}

async function puzzlesFor(
  store: BrowserStore,
  game: GameName,
  draft: Draft,
): Promise<Pick<Plan, 'puzzles' | 'language'>> {
  if (!GAMES[game].puzzles || draft.source === 'pack') return { puzzles: { pack: draft.pack }, language: 'en' };
  if (draft.source === 'message')
    throw new SetupError('With phones, the puzzles come from a built-in pack or your list.');
  return listPlan(await chosenList(store, draft), draft.inOrder);
}

/** A game's default seats suit one person at a screen. A room starts with two teams, unless the host chose seats. */
function seatsOf(game: GameName, { seats }: Draft): readonly Seat[] {
  const untouched = JSON.stringify(seats) === JSON.stringify(defaultDraft(game).seats);
  return untouched && game !== 'strikes' ? seatsFor(2) : seats;
}

export async function openRoom(store: BrowserStore, game: GameName, draft: Draft): Promise<void> {
  const { rounds, oneStrike, hints } = draft;
  const seats = seatsOf(game, draft);
  const puzzles = await puzzlesFor(store, game, draft);
  await needServer();
  const people = seats.filter(({ bot }) => !bot);
  const levels = seats.flatMap(({ bot }) => bot ?? []);
  const named = people.map((seat, i) => (hasDefaultName(seat) ? (TEAM_NAMES[i] as string) : seat.name));
  const teams = named.length > 0 ? named : TEAM_NAMES.slice(0, 1);
  const plan = { game, teams, bots: levels.length, level: levels[0] ?? 'medium', rounds, oneStrike, hints: !!hints };
  const { code, hostToken } = await createRoom({ ...plan, ...puzzles });
  await keepRoom(store, code, { host: hostToken });
  moveTo(`room/${code}`);
}
