// The show's coach, which hands each question to the coach of the act on stage.
import type { Coach } from '../../core/coach.ts';
import type { Act, ShowView } from './rules.ts';
import { forPrize } from './wording.ts';

export function showCoach(hilo: Coach, wheel: Coach, strikes: Coach): Coach<ShowView> {
  const coaches: Record<Act['name'], Coach> = { opener: hilo, wheel, tiebreak: hilo, finale: strikes, bonus: wheel };
  return {
    advise({ act, programme }) {
      const advice = coaches[act.name].advise(act.view);
      return { ...advice, goal: forPrize(advice.goal, programme) };
    },
    play: ({ act }, level, chance) => coaches[act.name].play(act.view, level, chance),
    judge({ act, programme }, move, after) {
      const verdict = coaches[act.name].judge(act.view, move, after.act.view);
      return { ...verdict, why: forPrize(verdict.why, programme) };
    },
  };
}
