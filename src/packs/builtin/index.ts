// The puzzles of every built-in pack, by its id.

import { puzzles as animals } from './animals.ts';
import { puzzles as arts } from './arts.ts';
import { puzzles as everyday } from './everyday.ts';
import { puzzles as food } from './food.ts';
import { puzzles as kids } from './kids.ts';
import { puzzles as nature } from './nature.ts';
import { puzzles as numbers } from './numbers.ts';
import { puzzles as people } from './people.ts';
import { puzzles as places } from './places.ts';
import { puzzles as sayings } from './sayings.ts';
import { puzzles as science } from './science.ts';
import { puzzles as sports } from './sports.ts';
import { puzzles as wordplay } from './wordplay.ts';

const general = { animals, food, places, sayings, science, sports, nature, arts, everyday, people, wordplay, numbers };

export const PUZZLES = { mix: Object.values(general).flat(), ...general, kids };
