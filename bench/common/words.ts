// The words of the built-in puzzles, from which lists of any length are made.
import { loadPack } from '../../src/packs/catalogue.ts';

const puzzles = await loadPack('mix');

export const WORDS = [...new Set(puzzles.flatMap(({ text }) => text.toLowerCase().match(/[a-z]{3,}/g) ?? []))];
