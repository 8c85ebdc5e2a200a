// What a puzzle is, and its limits.
import * as v from 'valibot';
import { flag, line } from '../core/text.ts';
import { type Message, message } from '../messages/message.ts';
import { issue } from '../messages/schema.ts';
import { type Language, languageName } from './languages.ts';
import { hidesSomething } from './letters.ts';

/** The most characters in each part of a puzzle. */
export const PUZZLE_LIMITS = { text: 120, category: 60, clue: 300 } as const;

export interface Puzzle {
  readonly text: string;
  readonly category?: string;
  readonly clue?: string;
  /** It was dealt because its list is used up, which the game then says. */
  readonly again?: boolean;
}

const { text, category, clue } = PUZZLE_LIMITS;
const TOO_LONG = message('puzzle.tooLong', { most: text });

export const puzzleSchema = v.object(
  {
    text: line(TOO_LONG, text),
    category: v.optional(line(message('puzzle.categoryTooLong', { most: category }), category)),
    clue: v.optional(line(message('puzzle.clueTooLong', { most: clue }), clue)),
  },
  issue('puzzle.needsText'),
);

export const dealtPuzzleSchema = v.object(
  { ...puzzleSchema.entries, again: v.optional(flag('again')) },
  puzzleSchema.message,
);

/** Why a clean text cannot be played, or null. */
export function puzzleRefusal(text: string, language: Language): Message | null {
  if (text.length > PUZZLE_LIMITS.text) return TOO_LONG;
  return hidesSomething(text, language) ? null : message('puzzle.nothingHidden', { language: languageName(language) });
}
