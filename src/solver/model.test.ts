// The stored model, and the arithmetic that is done on it.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPack, PACKS } from '../packs/catalogue.ts';
import { candidatesFor } from './candidates.ts';
import { END, packNumbers, packWords, START, unpackNumbers, unpackWords } from './format.ts';
import { MODELS } from './generated/index.js';
import { Lattice } from './lattice.ts';
import { childFrom, unpackModel } from './model.ts';
import { readPosition } from './position.ts';
import { repeatableRandom } from './sampler.ts';

const { packed } = await MODELS.en();
const model = unpackModel(packed);

function slotsOf(text) {
  const { slots, open } = readPosition({ board: text }, model.alphabet);
  return slots.map((slot) => ({ ...candidatesFor(model, slot, open), unknown: null }));
}

/** Whether the model holds a text as a whole phrase, from its start to its end. */
function knowsByHeart(text) {
  let node = START;
  for (const word of [...slotsOf(text).map(({ words }) => words[0]), END]) {
    const child = childFrom(model, node, word);
    if (child === model.firstChild[node + 1] || model.word[child] !== word) return false;
    node = child;
  }
  return true;
}

test('numbers come back as they were packed, from text that needs no escapes', () => {
  const property = fc.property(fc.array(fc.nat(2 ** 30)), (numbers) => {
    const text = packNumbers(numbers);
    expect([...unpackNumbers(text)]).toEqual(numbers);
    expect(JSON.stringify(text)).toBe(`"${text}"`);
  });
  fc.assert(property);
});

test('words come back as they were packed, in sorted order', () => {
  const word = fc.string({ unit: fc.constantFrom(..."'ABÄЯß"), minLength: 1, maxLength: 25 });
  const property = fc.property(fc.uniqueArray(word), (words) => {
    expect(unpackWords(packWords(words))).toEqual([...words].sort());
  });
  fc.assert(property, { seed: 1 });
});

test('the English model is within 2.5 MB compressed', () => {
  expect(gzipSync(JSON.stringify(packed), { level: 1 }).length).toBeLessThan(2_500_000);
});

test('the model holds no built-in puzzle as a phrase', async () => {
  const puzzles = (
    await Promise.all(PACKS.flatMap(({ id, language }) => (language === 'en' ? loadPack(id) : [])))
  ).flat();
  expect(knowsByHeart('much obliged')).toBe(true);
  expect(puzzles.map(({ text }) => text).filter(knowsByHeart)).toEqual([]);
});

test('the lattice weighs and draws as a count of every reading does', () => {
  const slots = slotsOf('_OT _O_ _UN');
  const readings = slots.reduce(
    (heads, { words }) => heads.flatMap((head) => words.slice(0, 14).map((word) => [...head, word])),
    [[]],
  );
  const only = (pick) =>
    new Lattice(
      model,
      slots.map((slot, i) => ({ ...slot, words: pick(slot, i) })),
    );
  const chances = readings.map((words) => Math.exp(only((_, i) => [words[i]]).logChance));
  const total = chances.reduce((sum, chance) => sum + chance);
  const lattice = only(({ words }) => words.slice(0, 14));
  expect(lattice.logChance).toBeCloseTo(Math.log(total), 6);

  const random = repeatableRandom();
  const draws = Array.from({ length: 5000 }, () => lattice.draw(random).join());
  const top = chances.indexOf(Math.max(...chances));
  expect(draws.filter((draw) => draw === readings[top].join()).length / draws.length).toBeCloseTo(
    chances[top] / total,
    1,
  );
});
