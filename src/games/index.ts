// Every game, by the name that commands, links, rooms and saved games use.

import { SaveError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Seat } from '../core/seats.ts';
import { readSave, Session } from '../core/session.ts';
import { message } from '../messages/message.ts';
import { everyone } from './everyone/index.ts';
import { hilo } from './hilo/index.ts';
import { show } from './show/index.ts';
import { strikes } from './strikes/index.ts';
import { practice, tossup } from './tossup/index.ts';
import { wheel } from './wheel/index.ts';

export const GAMES = { show, wheel, strikes, hilo, tossup } as const;
export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** Hi-Lo's histogram ends in one bar for this many guesses or more. */
export const LAST_BAR = 12;

/** The other ways to play those games. */
const VARIANTS: readonly Game[] = [
  practice,
  everyone(practice, { progress: ({ got }) => got }),
  everyone(hilo, { outcome: ({ count }) => Math.min(count, LAST_BAR) }),
  everyone(strikes, { outcome: ({ placed }) => placed }),
];

/** Every game and variant. */
export const ALL_GAMES: readonly Game[] = [...Object.values(GAMES), ...VARIANTS];

export const gameNamed = (name: string): Game | undefined => ALL_GAMES.find((game) => game.name === name);

export const variantsOf = (name: string): Game[] => VARIANTS.filter(({ variantOf }) => variantOf === name);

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
