// Draws a fair sample of the texts that a board could be hiding, leaving out the solutions known to be wrong.
import { type Candidates, candidatesFor } from './candidates.ts';
import { UNKNOWN } from './format.ts';
import { Lattice } from './lattice.ts';
import { type Model, spell } from './model.ts';
import { type Board, fillIn } from './position.ts';
import { repeatableRandom } from './sampler.ts';

/** One way to fill the board, with a word for each slot. */
export interface Reading {
  readonly words: readonly string[];
  /** The slots whose hidden letters were made up by the letter model. Such a word is never shown to anyone. */
  readonly invented: readonly number[];
  /** Its share of the sample. */
  chance: number;
}

/** Some of the ways to fill the board. */
interface Region {
  readonly slots: readonly Candidates[];
  readonly lattice: Lattice;
}

/** A long board gets fewer draws, so that every decision takes about as long. */
const DRAWS = { most: 600, tiles: 16_000 } as const;

/** The most times that a likely but wrong solution is cut out of the lattice, rather than just thrown back. */
const MOST_CUTS = 4;

/** The likeliest first. Empty only if every reading that was drawn is known to be wrong. */
export function sampleReadings(model: Model, board: Board): Reading[] {
  const slots = board.slots.map((slot) => candidatesFor(model, slot, board.open));
  const isWrong = ({ words }: Reading) =>
    board.wrong.length > 0 && board.wrong.includes(model.alphabet.gist(fillIn(board, words).join('')));
  let regions: Region[] = [{ slots, lattice: new Lattice(model, slots) }];
  for (let cuts = 0; ; cuts++) {
    const readings = mergeSpellings(model, board, draw(board, regions));
    const right = readings.filter((reading) => !isWrong(reading));
    const share = right.reduce((sum, reading) => sum + reading.chance, 0);
    const wrong = share < 0.3 && readings.find((reading) => reading.invented.length === 0 && isWrong(reading));
    if (!wrong || cuts === MOST_CUTS) return right.map((reading) => ({ ...reading, chance: reading.chance / share }));
    regions = regions.flatMap((region) => without(model, region, wrong.words));
  }
}

function draw(board: Board, regions: readonly Region[]): Reading[] {
  const random = repeatableRandom();
  const draws = Math.min(DRAWS.most, DRAWS.tiles / board.characters.length);
  const top = Math.max(...regions.map(({ lattice }) => lattice.logChance));
  const total = regions.reduce((sum, { lattice }) => sum + Math.exp(lattice.logChance - top), 0);
  const readings = new Map<string, Reading>();
  for (const { slots, lattice } of regions) {
    const share = Math.exp(lattice.logChance - top) / total;
    const count = Math.ceil(draws * share);
    for (let i = 0; i < count; i++) {
      const ids = lattice.draw(random);
      const words = slots.map(({ bucket, unknown }, slot) =>
        unknown && ids[slot] === UNKNOWN ? unknown.draw(random) : spell(bucket, ids[slot] ?? 0),
      );
      const key = words.join(' ');
      const invented = inventedSlots(board, ids);
      const seen = readings.get(key);
      const chance = (seen?.chance ?? 0) + share / count;
      if (seen && seen.invented.length <= invented.length) seen.chance = chance;
      else readings.set(key, { words, invented, chance });
    }
  }
  return [...readings.values()].sort((a, b) => b.chance - a.chance);
}

/** ÉLÈVE and ÉLEVÉ are one solution, which is written in the likelier way. */
function mergeSpellings({ alphabet }: Model, board: Board, readings: readonly Reading[]): Reading[] {
  const shown = board.slots.map(({ pattern }) => pattern).join(' ');
  const asJudged = (letter: string, at: number) => (shown[at] === '_' ? alphabet.spelled(letter) : shown.charAt(at));
  const merged = new Map<string, Reading>();
  for (const reading of readings) {
    const keys = reading.words.join(' ').replace(/[^ -~]/g, asJudged);
    const known = merged.get(keys);
    merged.set(keys, known ? { ...known, chance: known.chance + reading.chance } : reading);
  }
  return [...merged.values()].sort((a, b) => b.chance - a.chance);
}

function inventedSlots(board: Board, ids: readonly number[]): number[] {
  if (!ids.includes(UNKNOWN)) return [];
  return board.slots.flatMap(({ pattern }, slot) => (ids[slot] === UNKNOWN && pattern.includes('_') ? [slot] : []));
}

/** Splits a region by the first slot that differs from `wrong`, which leaves out just that reading. */
function without(model: Model, region: Region, wrong: readonly string[]): Region[] {
  const only = region.slots.map((candidates, slot) => {
    const words = candidates.words.filter((word) => spell(candidates.bucket, word) === wrong[slot]);
    return words.length > 0 ? { ...candidates, words, unknown: null } : { ...candidates, words };
  });
  if (only.some(({ words, unknown }) => words.length === 0 && !unknown)) return [region];
  return region.slots.flatMap((candidates, slot) => {
    const [word] = only[slot]?.words ?? [];
    const words = candidates.words.filter((other) => other !== word);
    if (word === undefined || (words.length === 0 && !candidates.unknown)) return [];
    const slots = [...only.slice(0, slot), { ...candidates, words }, ...region.slots.slice(slot + 1)];
    return [{ slots, lattice: new Lattice(model, slots) }];
  });
}
