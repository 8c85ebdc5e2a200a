// The show's coach, which hands each question to the coach of the act on stage.
import type { Coach } from '../../core/coach.ts';
import type { Act, ShowView } from './rules.ts';

export function showCoach(hilo: Coach, wheel: Coach, strikes: Coach): Coach<ShowView> {
  const coaches: Record<Act['name'], Coach> = { opener: hilo, wheel, tiebreak: hilo, finale: strikes, bonus: wheel };
  return {
    advise: ({ act }) => coaches[act.name].advise(act.view),
    play: ({ act }, level, chance) => coaches[act.name].play(act.view, level, chance),
    judge: ({ act }, move, after) => coaches[act.name].judge(act.view, move, after.act.view),
  };
}
