// Every game, by the name that commands, links, rooms and saved games use.

import { SaveError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Seat } from '../core/seats.ts';
import { readSave, Session } from '../core/session.ts';
import { message } from '../messages/message.ts';
import { hilo } from './hilo/index.ts';
import { show } from './show/index.ts';
import { strikes } from './strikes/index.ts';
import { wheel } from './wheel/index.ts';

export const GAMES = { show, wheel, strikes, hilo } as const;
export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function gameNamed(name: string): Game | undefined {
  return Object.hasOwn(GAMES, name) ? GAMES[name as GameName] : undefined;
}

/** Opens the text of a saved game, whichever game it is of. Throws a SaveError. */
export function openSave(text: string): Session {
  const saved = readSave(text);
  const game = gameNamed(saved.game);
  if (!game) throw new SaveError(message('save.unknownGame'));
  return Session.restore(game, saved);
}

/** Whether hints are on unless the host says otherwise. */
export function hintsByDefault(game: string, seats: readonly Seat[]): boolean {
  return !!gameNamed(game)?.hintsInContest || seats.filter(({ bot }) => !bot).length < 2;
}
