// Spells words that are in no dictionary, letter by letter, each from the two before it.
import { EDGE, SYMBOLS } from './format.ts';
import type { Random } from './lottery.ts';

export interface Speller {
  /** The chance that an unknown word fits the pattern. */
  readonly chance: number;
  draw(random: Random): string;
}

const PAIRS = SYMBOLS * SYMBOLS;

/** Past this the chance of a long run of nonsense would round to nothing, though it is the only explanation. */
const LEAST_CHANCE = 1e-30;

export function spellerFor(table: Float32Array, pattern: string, called: number): Speller {
  const open = Array.from({ length: EDGE }, (_, letter) => letter).filter((letter) => !((called >> letter) & 1));
  const tiles = Array.from(pattern, (tile) => (tile === '_' ? open : [tile.charCodeAt(0) - 65]));
  const options = [[EDGE], [EDGE], ...tiles, [EDGE]];
  // For each tile and the two symbols before it, the chance of all that is known from that tile on.
  const rest = new Float64Array((pattern.length + 2) * PAIRS).fill(1, (pattern.length + 1) * PAIRS);
  const weight = (tile: number, first: number, second: number, third: number) =>
    (table[first * PAIRS + second * SYMBOLS + third] ?? 0) * (rest[(tile + 1) * PAIRS + second * SYMBOLS + third] ?? 0);

  for (let tile = pattern.length; tile >= 0; tile--) weighTile(table, rest, tile, options.slice(tile, tile + 3));

  function draw(random: Random): string {
    let word = '';
    for (let tile = 0, first = EDGE, second = EDGE; tile < tiles.length; tile++) {
      const thirds = tiles[tile] ?? [];
      let left = random() * (rest[tile * PAIRS + first * SYMBOLS + second] ?? 0);
      let third = 0;
      for (let i = 0; i < thirds.length && left >= 0; i++) {
        third = thirds[i] ?? 0;
        left -= weight(tile, first, second, third);
      }
      word += String.fromCharCode(65 + third);
      first = second;
      second = third;
    }
    return word;
  }

  return { chance: Math.max(rest[PAIRS - 1] ?? 0, LEAST_CHANCE), draw };
}

/** Fills in `rest` for one tile from the tile after it, given the symbols possible two before, one before, and there. */
function weighTile(table: Float32Array, rest: Float64Array, tile: number, options: readonly number[][]): void {
  const [firsts = [], seconds = [], thirds = []] = options;
  for (const second of seconds) {
    const later = (tile + 1) * PAIRS + second * SYMBOLS;
    for (const first of firsts) {
      const row = first * PAIRS + second * SYMBOLS;
      let sum = 0;
      for (let i = 0; i < thirds.length; i++) {
        const third = thirds[i] ?? 0;
        sum += (table[row + third] ?? 0) * (rest[later + third] ?? 0);
      }
      rest[tile * PAIRS + first * SYMBOLS + second] = sum;
    }
  }
}
