// What a backup holds.
import { expect, test } from 'vitest';
import { backUp, restore } from './backup.ts';

function storeOf(items) {
  const kept = new Map(Object.entries(items));
  return {
    kept,
    ids: () => [...kept.keys()],
    get: (key) => kept.get(key)?.summary,
    read: async (key) => kept.get(key) ?? {},
    set: async (key, summary, body) => void kept.set(key, { summary, body }),
  };
}

const game = (...numbers) => ({
  summary: { revision: numbers.length },
  body: JSON.stringify({ records: [{ steps: numbers.map((number) => ({ move: { type: 'guess', number } })) }] }),
});

test.each([
  ['an earlier stage of a game adds nothing', [50], 0],
  ['a later stage is added beside it', [50, 25, 12], 1],
  ['so is one that went another way', [50, 75], 1],
])('%s', async (_, guesses, games) => {
  const file = new Blob([await backUp(storeOf({ 'game:a': game(...guesses), sound: { summary: { muted: true } } }))]);
  const store = storeOf({ 'game:a': game(50, 25), sound: { summary: { muted: false } } });
  expect(await restore(store, file, String)).toEqual({ lists: 0, games });
  expect([store.kept.get('game:a'), store.get('sound')]).toEqual([game(50, 25), { muted: false }]);
});

test('a room’s tokens stay out of a backup', async () => {
  expect(await backUp(storeOf({ 'room:ABCD': { summary: { host: 'secret' } } }))).not.toContain('secret');
});
