// The thread on which a server's computer players think.
import { secureChance } from '../core/chance.ts';
import { CoachCache } from '../games/coaches.ts';
import type { Bots } from './bots.ts';

function thinker(): Bots['move'] {
  const coaches = new CoachCache();
  return async ({ game, view, level }) => (await coaches.get(game, view.language)).play(view, level, secureChance());
}

export default thinker();
