// The exact odds of each of the show's games.
import { report as hilo } from '../hilo/odds.ts';
import { report as strikes } from '../strikes/odds.ts';
import type { OddsReport } from '../terminal-game.ts';
import { report as wheel } from '../wheel/odds.ts';

export const report: OddsReport['report'] = (style, options) => {
  const acts = Object.entries({ hilo, wheel, strikes }).map(([name, act]) => ({ name, ...act(style, options) }));
  return {
    figures: Object.fromEntries(acts.map(({ name, figures }) => [name, figures])),
    blocks: acts.flatMap(({ blocks }) => blocks),
  };
};
