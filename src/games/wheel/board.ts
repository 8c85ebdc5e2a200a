// The board, which follows from two strings: the message and the letters called.
import { hash } from '../../core/hash.ts';
import { hiddenTiles } from '../../words/board.ts';
import { LANGUAGES, type Language } from '../../words/languages.ts';
import { characters, keyOf, lettersAndDigits } from '../../words/letters.ts';
import type { WheelView } from './types.ts';

export function languageOf({ language, edition }: Pick<WheelView, 'language' | 'edition'>): Language {
  return edition === 1 ? { ...LANGUAGES[language], ligaturesShow: true } : LANGUAGES[language];
}

export const isVowel = (view: WheelView, key: string) => languageOf(view).vowels.includes(key);

type Board = Pick<WheelView, 'board' | 'called' | 'consonantsLeft' | 'vowelsLeft'>;

/**
 * Lays a message out.
 * Pre: none. Post: a tile is hidden while its key is uncalled; whatever has no key shows from the start.
 */
export function lay(message: string, called: string, language: Language): Board {
  let consonantsLeft = false;
  let vowelsLeft = false;
  const board = characters(message).map((character) => {
    const key = keyOf(character, language);
    if (key === null || called.includes(key)) return character;
    if (language.vowels.includes(key)) vowelsLeft = true;
    else consonantsLeft = true;
    return null;
  });
  return { board, called, consonantsLeft, vowelsLeft };
}

/**
 * Measures how much of the puzzle shows.
 * Pre: none. Post: the share of its letters that are up, from 0 to 1.
 */
export function shareUp(view: WheelView): number {
  const letters = view.board.filter((tile) => tile === null || keyOf(tile, languageOf(view)));
  return 1 - hiddenTiles(letters) / letters.length;
}

/**
 * Reduces a solution to a number, so that a computer player can avoid a wrong one without its text being public.
 * Pre: none. Post: the same whatever the case, spacing and punctuation.
 */
export function fingerprint(solution: string): number {
  return hash(lettersAndDigits(solution).toUpperCase());
}
