// The puzzles of every English pack, by its subject.

import { puzzles as animals } from './animals.ts';
import { puzzles as arts } from './arts.ts';
import { puzzles as baby } from './baby.ts';
import { puzzles as birthday } from './birthday.ts';
import { puzzles as everyday } from './everyday.ts';
import { puzzles as food } from './food.ts';
import { puzzles as halloween } from './halloween.ts';
import { puzzles as kids } from './kids.ts';
import { puzzles as nature } from './nature.ts';
import { puzzles as numbers } from './numbers.ts';
import { puzzles as people } from './people.ts';
import { puzzles as places } from './places.ts';
import { puzzles as sayings } from './sayings.ts';
import { puzzles as science } from './science.ts';
import { puzzles as sports } from './sports.ts';
import { puzzles as wedding } from './wedding.ts';
import { puzzles as winter } from './winter.ts';
import { puzzles as wordplay } from './wordplay.ts';

/** Shared links and seeds deal from `mix` by position, so these packs and their order must not change. */
const general = { animals, food, places, sayings, science, sports, nature, arts, everyday, people, wordplay, numbers };

export const PUZZLES = {
  mix: Object.values(general).flat(),
  ...general,
  kids,
  winter,
  halloween,
  birthday,
  wedding,
  baby,
};
