// Where chance comes from: a seed, a rig, or the system's cryptographic source.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Message, message } from '../messages/message.ts';
import { SetupError } from './errors.ts';
import { hash } from './hash.ts';
import { isWhole } from './text.ts';

declare const crypto: { getRandomValues(array: Int32Array): Int32Array };

/** What chance did: a price, a chip, a spin or a number. */
export type Outcome = number | string;

/** Something to draw from, whose sides are equally likely. Several sides may show the same face. */
export interface Die<T extends Outcome = Outcome> {
  readonly name: string;
  readonly sides: number;
  face(side: number): T;
  has(face: Outcome): boolean;
}

export interface Roll {
  readonly die: string;
  readonly face: Outcome;
}

export interface Chance {
  roll<T extends Outcome>(die: Die<T>): T;
}

/** A die with each whole number from `least` to `most`. */
export function range(name: string, least: number, most: number): Die<number> {
  return {
    name,
    sides: most - least + 1,
    face: (side) => least + side,
    has: (face) => isWhole(face, least, most),
  };
}

/** A whole number from 0 to `n - 1`, evenly. */
export function below(chance: Chance, n: number): number {
  return chance.roll(range('choice', 0, n - 1));
}

/** One of the items, evenly. There must be at least one. */
export function anyOf<T>(chance: Chance, items: readonly T[]): T {
  return items[below(chance, items.length)] as T;
}

function drawingFrom(generator: Parameters<typeof uniformInt>[0]): Chance {
  return { roll: (die) => die.face(uniformInt(generator, 0, die.sides - 1)) };
}

/** Chance that does the same whenever it has the same seed. */
export function seededChance(seed: string): Chance {
  return drawingFrom(
    xoroshiro128plusFromState([hash(`a${seed}`), hash(`b${seed}`), hash(`c${seed}`), hash(`d${seed}`)]),
  );
}

/** Chance that nobody can predict from what it has done. */
export function secureChance(): Chance {
  const next = () => crypto.getRandomValues(new Int32Array(1))[0] as number;
  const generator = { next, clone: () => generator, getState: () => [] };
  return drawingFrom(generator);
}

/** Seeded chance if there is a seed, and otherwise secure. */
export function chanceFrom(seed: string | undefined): Chance {
  return seed === undefined ? secureChance() : seededChance(seed);
}

/**
 * Chance that does as `rig` says, in order, and then as `rest` does.
 * The first entry's die opens a game, so rolling it passes over entries that the last game left unused.
 */
export function riggedChance(rig: readonly Roll[], rest: Chance): Chance {
  let at = 0;
  return {
    roll<T extends Outcome>(die: Die<T>) {
      while (die.name === rig[0]?.die && at < rig.length && rig[at]?.die !== die.name) at++;
      const entry = rig[at];
      if (entry?.die !== die.name) return rest.roll(die);
      if (!die.has(entry.face)) throw impossibleEntry(entry.face, message('rig.outOfPlace', { die: die.name }));
      at++;
      return entry.face as T;
    },
  };
}

export function impossibleEntry(entry: Outcome, why: Message): SetupError {
  return new SetupError(message('rig.impossible', { entry: String(entry).slice(0, 20), why }));
}

/** Reads one entry of a rig as a face of a numbered die. */
export function rigEntry(entry: string, die: Die<number>, rule: Message): Roll {
  if (!/^\d+$/.test(entry) || !die.has(Number(entry))) throw impossibleEntry(entry, rule);
  return { die: die.name, face: Number(entry) };
}

/** The `readRig` of a game that cannot be rigged. */
export function noRig(game: Message): () => never {
  return () => {
    throw new SetupError(message('rig.unsupported', { game }));
  };
}
