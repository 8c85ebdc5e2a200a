// What the setup of every word game holds: its puzzles, their language and how many rounds are played.
import * as v from 'valibot';
import { countOption } from '../core/options.ts';
import { whole } from '../core/text.ts';
import { type Message, message } from '../messages/message.ts';
import { asIssue, issue } from '../messages/schema.ts';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from './languages.ts';
import { dealtPuzzleSchema, type Puzzle, puzzleRefusal } from './puzzle.ts';

export const MAX_ROUNDS = 200;
/** The most puzzles in one setup. */
export const MAX_PUZZLES = 1000;

export interface PuzzleSetup {
  /** English if left out. */
  readonly language?: LanguageCode;
  readonly puzzles: readonly Puzzle[];
}

export const roundsOption = (initial: number, label = message('rounds.label')) =>
  countOption(label, whole('rounds.range', 1, MAX_ROUNDS), { least: 1, most: MAX_ROUNDS, initial });

export const languageSchema = v.picklist(
  LANGUAGE_CODES,
  issue('puzzle.language', { codes: LANGUAGE_CODES.join(', ') }),
);

const PUZZLE_COUNT = issue('puzzle.count', { most: MAX_PUZZLES });

export const PUZZLE_FIELDS = {
  language: v.optional(languageSchema),
  puzzles: v.pipe(
    v.array(dealtPuzzleSchema, PUZZLE_COUNT),
    v.minLength(1, PUZZLE_COUNT),
    v.maxLength(MAX_PUZZLES, PUZZLE_COUNT),
  ),
};

/** Why one of a setup's puzzles cannot be played in its language, or null. */
export function puzzlesRefusal({ puzzles, language = 'en' }: PuzzleSetup): Message | null {
  return puzzles.map(({ text }) => puzzleRefusal(text, LANGUAGES[language])).find(Boolean) ?? null;
}

/** Adds to a setup's schema a check that its parts go together. */
export function checked<S>(
  schema: v.GenericSchema<unknown, S>,
  refusal: (setup: S) => Message | null,
): v.GenericSchema<unknown, S> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      const reason = dataset.typed && refusal(dataset.value);
      if (reason) addIssue({ message: asIssue(reason) });
    }),
  );
}
