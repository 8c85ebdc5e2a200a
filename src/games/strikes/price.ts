// The price of the car: five different digits with no leading zero.
import type { Die } from '../../core/chance.ts';

export const DIGITS = 5;
/** The positions as they stand on the panel, from the left. */
export const POSITIONS = [4, 3, 2, 1, 0] as const;

/** The lit digits in plain text: `5 _ _ 0 _`. */
export const plainPanel = (panel: readonly (number | null)[]) =>
  POSITIONS.map((position) => panel[position] ?? '_').join(' ');

/**
 * Counts through the prices in order.
 * Pre: `side` is below the number of prices. Post: each side gives a different price.
 */
function priceAt(side: number): number {
  const unused = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  let price = 0;
  let block = PRICES.sides / 9;
  let rest = side + block; // Passes over the block that would start with a zero.
  for (let place = 0; place < DIGITS; place++) {
    price = price * 10 + (unused.splice(Math.floor(rest / block), 1)[0] as number);
    rest %= block;
    block /= unused.length;
  }
  return price;
}

export const PRICES: Die<number> = {
  name: 'price',
  sides: 9 * 9 * 8 * 7 * 6,
  face: priceAt,
  has: (face) => typeof face === 'number' && /^[1-9]\d{4}$/.test(`${face}`) && new Set(`${face}`).size === DIGITS,
};

const PLACE_VALUES = [1, 10, 100, 1000, 10_000];

/**
 * Finds a digit of a price.
 * Pre: `position` is 0 to 4. Post: position 0 is the units.
 */
export function digitAt(price: number, position: number): number {
  return Math.floor(price / (PLACE_VALUES[position] as number)) % 10;
}
