// The coach and the computer players of the Wheel, which see only the public view.
import type { Coach } from '../../../core/coach.ts';
import type { Solver } from '../../../solver/index.ts';
import type { WheelMove, WheelPlay, WheelView } from '../types.ts';
import { decisionOf } from './choices.ts';
import { advise } from './hints.ts';
import { readerFor } from './insight.ts';
import { botMove } from './levels.ts';
import { judge } from './verdicts.ts';

export function wheelCoach(solver: Solver): Coach<WheelView, WheelMove> {
  const read = readerFor(solver);
  return {
    advise: (view) => advise(decisionOf(view, read(view))),
    play: (view, level, chance) => botMove(read, view, level, chance),
    judge: (before, move, after) => judge(read(before), before, move as WheelPlay, after),
  };
}
