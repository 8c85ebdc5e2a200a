// Asks for the Wheel's secret message.
import { cleanText, listed } from '../../../core/text.ts';
import { ListError } from '../../../packs/list.ts';
import { LANGUAGES, type Language } from '../../../words/languages.ts';
import { characters, keyOf } from '../../../words/letters.ts';
import { PUZZLE_LIMITS, type Puzzle, puzzleRefusal } from '../../../words/puzzle.ts';
import { askUntil, Unfit } from '../../questions.ts';
import type { PlayContext } from '../terminal-game.ts';

const MOST_NAMED = 5;

/** `"!"`, or `U+001B` for a character that cannot be shown. */
function named(character: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return cleanText(character) === character ? `"${character}"` : `U+${code}`;
}

/** Names what a message holds besides spaces and letters, which in English are those without accents. */
function strangers(message: string, language: Language): string | null {
  const english = language.code === 'en';
  const others = characters(message.replace(/[A-Za-z ]/g, '').slice(0, PUZZLE_LIMITS.text));
  const names = [...new Set(others.filter((other) => english || !keyOf(other, language)))].slice(0, MOST_NAMED);
  if (names.length === 0) return null;
  const allowed = english ? 'the letters A-Z and a-z' : `${language.name} letters`;
  return `A message may hold only ${allowed} and spaces, not ${listed(names.map(named), 'or')}. Start with --any-text to allow more.`;
}

/** A built-in puzzle will do only if the language can play it. */
async function builtIn(context: PlayContext): Promise<null | Unfit> {
  try {
    await context.list();
    return null;
  } catch (error) {
    if (error instanceof ListError) return new Unfit('The built-in puzzles are in English, so type a message.');
    throw error;
  }
}

/** The message, or null for a built-in puzzle. */
export function askMessage(context: PlayContext): Promise<Puzzle | null> {
  const { terminal, session, options } = context;
  const language = LANGUAGES[options.language ?? 'en'];
  terminal.say(['Leave the message empty for a built-in puzzle.'], 'hint');
  return askUntil<Puzzle | null>(
    terminal,
    { prompt: 'Enter a message: ', secret: true, emptyMoves: true },
    session.game.rules,
    (answer) => {
      if (answer === '') return builtIn(context);
      const text = cleanText(answer);
      const refusal =
        (options.anyText ? null : strangers(answer.normalize('NFC'), language)) ?? puzzleRefusal(text, language);
      return refusal ? new Unfit(refusal) : { text };
    },
  );
}
