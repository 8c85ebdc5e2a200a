// What follows from a room's plan, for the server and the screens alike.
import type { Game } from '../core/game.ts';
import { gameNamed } from '../games/index.ts';
import type { Plan } from './protocol.ts';

export const gameOf = ({ game }: Pick<Plan, 'game'>) => gameNamed(game) as Game;

/** In a game of one seat the whole room shares that seat. */
export const sharesOneSeat = (plan: Pick<Plan, 'game'>) => gameOf(plan).mostSeats === 1;
