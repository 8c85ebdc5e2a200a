// Opens a room for the choices on a set-up screen.
import { SetupError } from '../../../core/errors.ts';
import { message } from '../../../messages/message.ts';
import type { Wording } from '../../../messages/wording.ts';
import { createRoom } from '../../../rooms/client.ts';
import { gameOf, sharesOneSeat } from '../../../rooms/plan.ts';
import type { Plan } from '../../../rooms/protocol.ts';
import { moveTo } from '../../route.ts';
import { openList } from '../../storage/lists.ts';
import { keepRoom } from '../../storage/rooms.ts';
import type { BrowserStore } from '../../storage/store.ts';
import { type Draft, defaultDraft } from '../setup/draft.ts';
import { hasDefaultName } from '../setup/seating.ts';
import { findServer } from './find-server.ts';
import { familyOf, listPlan, type PuzzlePlan, packPlan } from './plan.ts';
import { defaultTeamNames } from './roster.ts';

async function puzzlesFor(store: BrowserStore, game: string, draft: Draft): Promise<PuzzlePlan> {
  if (!gameOf({ game }).puzzles || draft.source === 'pack') return packPlan(draft.pack);
  if (draft.source === 'message') throw new SetupError(message('lobby.noSecretMessage'));
  const list = await openList(store, draft.list);
  if (!list) throw new SetupError(message('setup.noList'));
  return listPlan(list, draft.inOrder);
}

/** A game's default seats suit one person at a screen. A room starts with two teams, unless the host chose seats. */
function teamsFor(game: string, { seats }: Draft, wording: Wording): Partial<Plan> {
  const names = defaultTeamNames(wording);
  if (sharesOneSeat({ game })) return { teams: names.slice(0, 1) };
  if (JSON.stringify(seats) === JSON.stringify(defaultDraft(familyOf({ game }), wording).seats))
    return { teams: names.slice(0, 2) };
  const people = seats.filter(({ bot }) => !bot);
  const levels = seats.flatMap(({ bot }) => bot ?? []);
  const teams = people.map((seat, place) => (hasDefaultName(seat, wording) ? (names[place] as string) : seat.name));
  return { teams: teams.length > 0 ? teams : names.slice(0, 1), bots: levels.length, level: levels[0] ?? 'medium' };
}

/** `game` names the set-up screen's game, or another way to play it. */
export async function openRoom(store: BrowserStore, game: string, draft: Draft, wording: Wording): Promise<void> {
  const puzzles = await puzzlesFor(store, game, draft);
  if ((await findServer()) !== 'primetime') throw new SetupError(message('lobby.noServer'));
  const { code, hostToken } = await createRoom({
    game,
    options: draft.options,
    hints: !!draft.hints,
    sharedSeat: wording.text(message('room.sharedSeat')),
    ...teamsFor(game, draft, wording),
    ...puzzles,
  });
  await keepRoom(store, code, { host: hostToken });
  moveTo(`room/${code}`);
}
