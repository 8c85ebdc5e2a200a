// The built-in packs. Their puzzles, all in English, are loaded only when asked for.
import type { Puzzle } from '../words/puzzle.ts';

export const PACKS = [
  { id: 'mix', title: 'A bit of everything', description: 'Every pack but the children’s', size: 780 },
  { id: 'animals', title: 'Animals', description: 'Creatures of land, sea and sky', size: 65 },
  { id: 'food', title: 'Food and drink', description: 'Meals, treats and the kitchen', size: 65 },
  { id: 'places', title: 'Around the world', description: 'Cities, landmarks and natural wonders', size: 65 },
  { id: 'sayings', title: 'Sayings', description: 'Proverbs and everyday expressions', size: 65 },
  { id: 'science', title: 'Science and space', description: 'The laboratory, the body and the night sky', size: 65 },
  { id: 'sports', title: 'Sports and games', description: 'The field, the pool and the games cupboard', size: 65 },
  { id: 'nature', title: 'Nature and weather', description: 'Wild places, plants and the seasons', size: 65 },
  { id: 'arts', title: 'Music and stories', description: 'Instruments, the stage and old tales', size: 65 },
  { id: 'everyday', title: 'Everyday life', description: 'Home, school and things to do', size: 65 },
  { id: 'people', title: 'People and inventions', description: 'Jobs, history and bright ideas', size: 65 },
  { id: 'wordplay', title: 'Wordplay', description: 'Rhymes, tongue twisters and very long words', size: 65 },
  { id: 'numbers', title: 'Numbers and machines', description: 'Shapes, sums, computers and transport', size: 65 },
  { id: 'kids', title: 'Young children', description: 'Short, easy words, each with a clue', size: 70 },
] as const;

export type Pack = (typeof PACKS)[number];
export type PackId = Pack['id'];

export const DEFAULT_PACK = 'mix' satisfies PackId;

/** The built-in pack with this id, in any case, if there is one. */
export function findPack(id: string): Pack | undefined {
  return PACKS.find((pack) => pack.id === id.toLowerCase());
}

/** The puzzles of a built-in pack. Rejects an id that is not in `PACKS`. */
export async function loadPack(id: string): Promise<readonly Puzzle[]> {
  const pack = findPack(id);
  if (!pack) throw new RangeError(`There is no built-in pack called "${id}".`);
  return (await import('./builtin/index.ts')).PUZZLES[pack.id];
}
