// Spells words that are in no dictionary, letter by letter, each from the two before it.
import type { Model } from './model.ts';
import type { Random } from './sampler.ts';

export interface Speller {
  /** The chance that an unknown word fits the pattern. */
  readonly chance: number;
  draw(random: Random): string;
}

/** Past this the chance of a long run of nonsense would round to nothing, though it is the only explanation. */
const LEAST_CHANCE = 1e-30;

export function spellerFor({ spelling: table, alphabet: { keys } }: Model, pattern: string, open: string): Speller {
  const [edge, symbols, pairs] = [keys.length, keys.length + 1, (keys.length + 1) ** 2];
  const tiles = Array.from(pattern, (tile) => Array.from(tile === '_' ? open : tile, (key) => keys.indexOf(key)));
  const options = [[edge], [edge], ...tiles, [edge]];
  // For each tile and the two symbols before it, the chance of all that is known from that tile on.
  const rest = new Float64Array((pattern.length + 2) * pairs).fill(1, (pattern.length + 1) * pairs);
  const weight = (tile: number, first: number, second: number, third: number) =>
    (table[first * pairs + second * symbols + third] ?? 0) * (rest[(tile + 1) * pairs + second * symbols + third] ?? 0);

  for (let tile = pattern.length; tile >= 0; tile--)
    weighTile(table, symbols, rest, tile, options.slice(tile, tile + 3));

  function draw(random: Random): string {
    let word = '';
    for (let tile = 0, first = edge, second = edge; tile < tiles.length; tile++) {
      const thirds = tiles[tile] ?? [];
      let left = random() * (rest[tile * pairs + first * symbols + second] ?? 0);
      let third = 0;
      for (let i = 0; i < thirds.length && left >= 0; i++) {
        third = thirds[i] ?? 0;
        left -= weight(tile, first, second, third);
      }
      word += keys.charAt(third);
      first = second;
      second = third;
    }
    return word;
  }

  return { chance: Math.max(rest[pairs - 1] ?? 0, LEAST_CHANCE), draw };
}

/** Fills in `rest` for one tile from the tile after it, given the symbols possible two before, one before, and there. */
function weighTile(
  table: Float32Array,
  symbols: number,
  rest: Float64Array,
  tile: number,
  options: readonly number[][],
): void {
  const [firsts = [], seconds = [], thirds = []] = options;
  const pairs = symbols * symbols;
  for (const second of seconds) {
    const later = (tile + 1) * pairs + second * symbols;
    for (const first of firsts) {
      const row = first * pairs + second * symbols;
      let sum = 0;
      for (let i = 0; i < thirds.length; i++) {
        const third = thirds[i] ?? 0;
        sum += (table[row + third] ?? 0) * (rest[later + third] ?? 0);
      }
      rest[tile * pairs + first * symbols + second] = sum;
    }
  }
}
