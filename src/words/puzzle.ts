// What a puzzle is, and its limits.
import * as v from 'valibot';
import { line } from '../core/text.ts';
import type { Language } from './languages.ts';
import { hidesSomething } from './letters.ts';

/** The most characters in each part of a puzzle. */
export const PUZZLE_LIMITS = { text: 120, category: 60, clue: 300 } as const;

export interface Puzzle {
  readonly text: string;
  readonly category?: string;
  readonly clue?: string;
}

export const puzzleSchema = v.object(
  {
    text: line('A puzzle', PUZZLE_LIMITS.text),
    category: v.optional(line('A category', PUZZLE_LIMITS.category)),
    clue: v.optional(line('A clue', PUZZLE_LIMITS.clue)),
  },
  'A puzzle must be an object with a text.',
);

/**
 * Checks that a text can be played.
 * Pre: `text` is clean. Post: the reason that it cannot, or null.
 */
export function puzzleRefusal(text: string, language: Language): string | null {
  if (text.length > PUZZLE_LIMITS.text) return `A puzzle can be at most ${PUZZLE_LIMITS.text} characters long.`;
  return hidesSomething(text, language) ? null : `That puzzle has no ${language.name} letters to hide.`;
}
