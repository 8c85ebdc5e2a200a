// The games that can be simulated.
import { hilo } from './hilo.ts';
import { show } from './show.ts';
import type { SimulatedGame } from './simulated-game.ts';
import { strikes } from './strikes.ts';
import { wheel } from './wheel.ts';

const TABLE = { show, wheel, strikes, hilo };

export type SimulatedName = keyof typeof TABLE;
export const SIMULATED: Readonly<Record<SimulatedName, SimulatedGame>> = TABLE;
export const SIMULATED_NAMES = Object.keys(TABLE) as SimulatedName[];
