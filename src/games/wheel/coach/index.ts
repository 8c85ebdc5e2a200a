// The coach and the computer players of the Wheel, which see only the public view.
import type { Coach } from '../../../core/coach.ts';
import type { Solver } from '../../../solver/index.ts';
import type { WheelMove, WheelPlay, WheelView } from '../types.ts';
import { decisionOf } from './choices.ts';
import { advise } from './hints.ts';
import { type Insight, readerFor } from './insight.ts';
import { botMove } from './levels.ts';
import { raceAdvice, raceMove, raceVerdict } from './races.ts';
import { judge } from './verdicts.ts';

/**
 * Sorts the letters by how they are had.
 * Pre: a round is in play. Post: where vowels are called after a spin, they are among the consonants.
 */
function byRules({ rules }: WheelView, insight: Insight): Insight {
  if (rules.vowelPrice !== null) return insight;
  return {
    ...insight,
    consonants: [...insight.consonants, ...insight.vowels].sort((a, b) => b.chance - a.chance),
    vowels: [],
  };
}

export function wheelCoach(solver: Solver): Coach<WheelView, WheelMove> {
  const read = readerFor(solver);
  const inRound = (view: WheelView) => byRules(view, read(view));
  const racing = ({ segment }: WheelView) => segment !== 'round';
  return {
    advise: (view) => (racing(view) ? raceAdvice(view, read(view)) : advise(decisionOf(view, inRound(view)))),
    play: (view, level, chance) =>
      racing(view) ? raceMove(view, read(view)) : botMove(inRound, view, level, chance, solver.commonest),
    judge: (before, move, after) =>
      racing(before)
        ? raceVerdict(before, read(before), move as WheelPlay)
        : judge(inRound(before), before, move as WheelPlay, after),
  };
}
