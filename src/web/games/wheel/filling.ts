// Shows a solution on the board as it is typed. It judges nothing: the rules get the text as it stands.
import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { missingLetters } from '../../../words/judge.ts';
import { characters, keyOf } from '../../../words/letters.ts';

/** The typed letters that fall on blank tiles: all of them, unless it is the whole phrase that is being typed. */
export function fillers(view: WheelView, typed: string): string[] {
  const language = languageOf(view);
  const isLetter = (character: string) => keyOf(character, language) !== null;
  const tiles = view.board.filter((tile) => tile === null || isLetter(tile));
  const letters = characters(typed.normalize()).filter(isLetter);
  return missingLetters(typed, view.called, language) ?? letters.filter((_, place) => tiles[place] === null);
}
