// Reads a rig for Three Strikes: a price, then its chips, then the next game's price.

import { impossibleEntry, type Roll, rigEntry } from '../../core/chance.ts';
import { message } from '../../messages/message.ts';
import { PRICES } from './price.ts';
import { STRIKE, STRIKES } from './rules.ts';

const A_PRICE = message('strikes.rig.price');

/**
 * Reads a chip.
 * Pre: `game` is the price and the chips after it so far. Post: the chip is one that the bag could hold.
 */
function chipEntry(entry: string, game: readonly Roll[]): Roll {
  const price = String(game[0]?.face);
  const struckOut = game.filter(({ face }) => face === STRIKE).length === STRIKES;
  if (struckOut) throw impossibleEntry(entry, message('strikes.rig.over'));
  if (entry.toUpperCase() === STRIKE) return { die: 'chip', face: STRIKE };
  if (!price.includes(entry)) throw impossibleEntry(entry, message('strikes.rig.chip', { price }));
  return { die: 'chip', face: Number(entry) };
}

/**
 * Reads a rig.
 * Pre: none. Post: its rolls in order; an impossible entry throws a SetupError.
 */
export function readRig(entries: readonly string[]): Roll[] {
  const games: Roll[][] = [];
  for (const entry of entries) {
    const game = games.at(-1);
    if (game && entry.length === 1) game.push(chipEntry(entry, game));
    else games.push([rigEntry(entry, PRICES, A_PRICE)]);
  }
  return games.flat();
}
