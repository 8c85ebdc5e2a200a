// Turns what a solver types into letters for the blank tiles.
import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { characters, keyOf } from '../../../words/letters.ts';

/**
 * The typed letters that could be hidden, in order. No blank holds a letter that has been called, so typing the
 * whole phrase and typing only its missing letters come to the same thing.
 */
export function fillers(view: WheelView, typed: string): string[] {
  return characters(typed.normalize()).filter((character) => {
    const key = keyOf(character, languageOf(view));
    return key !== null && !view.called.includes(key);
  });
}

/** The board's text with its blanks filled in. */
export function filledIn({ board }: WheelView, letters: readonly string[]): string {
  const rest = [...letters];
  return board.map((tile) => tile ?? rest.shift() ?? '').join('');
}
