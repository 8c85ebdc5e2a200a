// Asks for the Wheel's secret message.
import { cleanText } from '../../../core/text.ts';
import { ListError } from '../../../packs/list.ts';
import { LANGUAGES, type Language, languageName } from '../../../words/languages.ts';
import { characters, keyOf } from '../../../words/letters.ts';
import { PUZZLE_LIMITS, type Puzzle, puzzleRefusal } from '../../../words/puzzle.ts';
import { askUntil, rulesOf, Unfit } from '../../questions.ts';
import { listed } from '../../text.ts';
import { wordsFor } from '../../wording.ts';
import type { GameOptions, PlayContext } from '../terminal-game.ts';

const MOST_NAMED = 5;

/**
 * Names a character.
 * Pre: none. Post: `"!"`, or `U+001B` for one that cannot be shown.
 */
function named(character: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return cleanText(character) === character ? `"${character}"` : `U+${code}`;
}

/**
 * Names what a message holds besides spaces and letters, which in English are those without accents.
 * Pre: its accents are composed. Post: null if there is nothing else.
 */
function strangers(message: string, language: Language): string | null {
  const english = language.code === 'en';
  const others = characters(message.replace(/[A-Za-z ]/g, '').slice(0, PUZZLE_LIMITS.text));
  const names = [...new Set(others.filter((other) => english || !keyOf(other, language)))].slice(0, MOST_NAMED);
  if (names.length === 0) return null;
  const allowed = english ? 'the letters A-Z and a-z' : `${wordsFor()(languageName(language))} letters`;
  return `A message may hold only ${allowed} and spaces, not ${listed(names.map(named), 'or')}. Start with --any-text to allow more.`;
}

/**
 * Takes an empty answer.
 * Pre: none. Post: null, for a built-in puzzle, only if the language can play one.
 */
async function builtIn(context: PlayContext): Promise<null | Unfit> {
  try {
    await context.list();
    return null;
  } catch (error) {
    if (error instanceof ListError)
      return new Unfit('There are no built-in puzzles in this language, so type a message.');
    throw error;
  }
}

/**
 * Reads a typed message.
 * Pre: it is not empty. Post: a puzzle that the language can play, or why it is not one.
 */
function puzzleOf(answer: string, { language: code = 'en', anyText }: GameOptions): Puzzle | Unfit {
  const text = cleanText(answer);
  const stranger = !anyText && strangers(answer.normalize('NFC'), LANGUAGES[code]);
  const refusal = stranger || puzzleRefusal(text, LANGUAGES[code]);
  return refusal ? new Unfit(wordsFor()(refusal)) : { text };
}

/**
 * Asks for a message, which is masked.
 * Pre: none. Post: the message, or null for a built-in puzzle.
 */
export function askMessage(context: PlayContext): Promise<Puzzle | null> {
  const question = { prompt: 'Enter a message: ', secret: true, emptyMoves: true };
  context.terminal.say(['Leave the message empty for a built-in puzzle.'], 'hint');
  return askUntil<Puzzle | null>(context.terminal, question, rulesOf(context), (answer) =>
    answer === '' ? builtIn(context) : puzzleOf(answer, context.options),
  );
}
