// Shows a solution on the board as it is typed. It judges nothing: the rules get the text as it stands.
import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { characters, keyOf } from '../../../words/letters.ts';

/** The typed letters that fall on blank tiles. No blank holds a called letter, so one of those means the whole phrase. */
export function fillers(view: WheelView, typed: string): string[] {
  const key = (character: string) => keyOf(character, languageOf(view));
  const letters = characters(typed.normalize()).filter(key);
  if (!letters.some((letter) => view.called.includes(key(letter) as string))) return letters;
  const tiles = view.board.filter((tile) => tile === null || key(tile));
  return letters.filter((_, place) => tiles[place] === null);
}
