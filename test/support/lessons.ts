// A class's Toss-up as a saved game, played through the real rules.
import { Session } from '../../src/core/session.ts';
import { tossup } from '../../src/games/tossup/index.ts';
import { people } from './saved-games.ts';

const NAMES =
  'Otter Comet Maple Pixel Falcon Mango Robin Tango Willow Ziggy Pebble Nova Badger Juniper Echo Clover'.split(' ');
const WORDS =
  'habitat,photosynthesis,predator,food chain,chlorophyll,nectar,pollination,herbivore,root hairs,germinate,stomata,decomposer'.split(
    ',',
  );

/** Past the end of a list, its entries come again with a letter added. */
const nth = (texts, n) =>
  texts[n % texts.length] + (n < texts.length ? '' : ` ${(Math.floor(n / texts.length) + 9).toString(36)}`);

/** Some words are harder than others and some pupils weaker, and the last pupil types nothing. */
function typed(text, word, pupil) {
  const trouble = ((word * 7) % 5) + ((pupil * 3) % 7) + ((pupil * word) % 3);
  const slips = [text.replace(/[aeiou]/, 'y'), text.slice(0, -1)];
  if (trouble < 6) return [text];
  if (trouble === 6) return [slips[pupil % 2], text];
  return trouble === 8 ? [] : slips.slice(pupil % 2);
}

export function savedLesson(pupils, words) {
  const puzzles = Array.from({ length: words }, (_, i) => ({ text: nth(WORDS, i), category: 'Biology' }));
  const members = Array.from({ length: pupils }, (_, i) => ({ id: i + 1, name: nth(NAMES, i), seat: i % 2 }));
  const session = new Session(tossup, { seed: 'test' });
  const match = session.start({ seats: people('Red Team', 'Blue Team'), puzzles });
  match.play({ type: 'enrol', members }, 'auto');
  for (const [word, puzzle] of puzzles.entries()) {
    if (word > 0) match.play({ type: 'next' });
    for (const { id } of members.slice(0, -1))
      for (const text of typed(puzzle.text, word, id))
        match.play({ type: 'answer', round: word + 1, text }, { member: id });
    match.play({ type: 'reveal' });
  }
  return session.toJSON();
}
