// Dealing puzzles from a list.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPuzzles } from './deal.ts';

const listOf = (size) => Array.from({ length: size }, (_, index) => ({ text: `p${index}` }));
const texts = (puzzles) => puzzles.map(({ text }) => text);
const first = () => 0;

test('five puzzles over five rounds come once each', () => {
  const dealt = dealPuzzles(listOf(5), { count: 5, played: [], below: (n) => n >> 1 });
  expect(texts(dealt).sort()).toEqual(texts(listOf(5)));
});

test('in order, a game carries on where the last stopped and wraps round', () => {
  const dealt = dealPuzzles(listOf(4), { count: 3, played: ['p0', 'typed', 'p1', 'p2'], inOrder: true, below: first });
  expect(dealt).toEqual([{ text: 'p3' }, { text: 'p0', again: true }, { text: 'p1', again: true }]);
});

test('every order of a shuffle is equally likely', () => {
  const orders = [0, 1, 2].flatMap((a) =>
    [0, 1].map((b) => {
      const rolls = [a, b, 0];
      return texts(dealPuzzles(listOf(3), { count: 3, below: () => rolls.shift() })).join();
    }),
  );
  expect(new Set(orders).size).toBe(6);
});

test('an empty list deals nothing, and a list of one deals it again', () => {
  expect(dealPuzzles([], { count: 3, below: first })).toEqual([]);
  expect(texts(dealPuzzles(listOf(1), { count: 3, played: ['p0'], below: first }))).toEqual(['p0']);
});

test('across games, left early or not, each pass holds every puzzle once and none comes twice running', () => {
  const games = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 })), { minLength: 6 });
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 7 }),
      games,
      fc.boolean(),
      fc.infiniteStream(fc.nat()),
      (size, games, inOrder, rolls) => {
        const list = Object.freeze(listOf(size));
        const played = [];
        for (const [count, reached] of games) {
          const dealt = texts(dealPuzzles(list, { count, played, inOrder, below: (n) => rolls.next().value % n }));
          expect(new Set(dealt).size).toBe(Math.min(count, size));
          played.push(...dealt.slice(0, reached));
        }
        for (let at = 0; at < played.length; at += size) {
          const pass = played.slice(at, at + size);
          expect(new Set(pass).size).toBe(pass.length);
        }
        expect(played.filter((text, index) => text === played[index - 1])).toEqual([]);
        if (inOrder) expect(played).toEqual(played.map((_, index) => `p${index % size}`));
      },
    ),
  );
});
